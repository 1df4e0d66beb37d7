//! `yukon survey`.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;
use yukon_checker::{Proved, check};
use yukon_coach::{Difficulty, follow_hints, is_fair};
use yukon_core::{Deal, Position};
use yukon_session::say;
use yukon_solver::{Limits, Verdict, prove, solve};

use super::solve::{misuse, read_range, word};
use crate::batch::Batch;
use crate::cli::{Effort, Surveyor};
use crate::local_session::LocalSession;

/// The normal distribution's two-sided 95% point.
const Z: f64 = 1.959_964;

/// What became of one deal.
struct Finding {
    verdict: Verdict,
    /// The size of a proof that was checked.
    proof_bytes: u64,
    /// Whether the proof was missing or refused, which leaves the verdict unknown.
    is_uncertified: bool,
}

#[derive(Default)]
struct Counts {
    won: u64,
    lost: u64,
    unknown: u64,
    uncertified: u64,
    bytes_of_wins: u64,
    bytes_of_losses: u64,
    most_bytes: u64,
}

pub fn run(range: &str, player: Surveyor, verify: bool, effort: &Effort, json: bool) -> Result<()> {
    let (name, chunk) = match player {
        Surveyor::Solver => ("solver", 16),
        Surveyor::Coach if verify => misuse("survey", "--verify checks the solver, not the coach"),
        Surveyor::Coach => ("coach", 1),
    };
    let range = read_range(range)?;
    let limits = effort.limits();
    let batch = Batch { jobs: effort.jobs, total: range.count(), chunk };
    let mut counts = Counts::default();
    let outcome = match player {
        Surveyor::Solver => {
            let work = move |deal: Deal| study(deal, &deal.layout().start(), verify, limits);
            batch.run(range.iter(), work, |findings| {
                findings.iter().for_each(|finding| counts.add(finding));
                Ok(())
            })
        }
        Surveyor::Coach => batch.run(
            range.iter(),
            |deal| coach_wins(&deal.layout().start()),
            |wins| {
                wins.iter()
                    .for_each(|&won| *if won { &mut counts.won } else { &mut counts.lost } += 1);
                Ok(())
            },
        ),
    };
    // After Ctrl-C, these are the counts for the start of the range.
    let Counts { won, lost, unknown, uncertified, bytes_of_wins, bytes_of_losses, most_bytes } =
        counts;
    let deals = won + lost + unknown;
    let share = won as f64 / deals.max(1) as f64;
    // An undecided deal may be either, so it widens the interval upward.
    let (low, high) = (wilson(won, deals).0, wilson(won + unknown, deals).1);
    if json {
        let mut report = json!({
            "deals": deals, "won": won, "lost": lost, "unknown": unknown,
            "share": share, "interval": [low, high],
            "range": range.to_string(), "player": name, "complete": outcome.is_ok(),
        });
        if verify {
            report["certified"] = (won + lost).into();
            report["uncertified"] = uncertified.into();
            report["proof_bytes"] =
                json!({ "won": bytes_of_wins, "lost": bytes_of_losses, "largest": most_bytes });
        }
        return super::print([report]).and(outcome);
    }
    let session = LocalSession::in_memory();
    let words = session.words();
    let [share, low, high] = [share, low, high].map(|share| words.decimal(share * 100.0));
    let lines = [
        say!(words, "survey-counts", deals = deals, won = won, lost = lost, unknown = unknown),
        say!(words, "survey-share", share = share, low = low, high = high),
    ];
    let proofs = verify
        .then(|| say!(words, "survey-proofs", certified = won + lost, uncertified = uncertified));
    super::print(lines.into_iter().chain(proofs)).and(outcome)
}

fn study(deal: Deal, start: &Position, verify: bool, limits: Limits) -> Finding {
    if !verify {
        return Finding { verdict: solve(start, limits), proof_bytes: 0, is_uncertified: false };
    }
    let (verdict, proof) = prove(start, limits);
    let finding = Finding::checked(start, verdict, proof.as_deref());
    if finding.is_uncertified {
        let session = LocalSession::in_memory();
        crate::complain(&say!(session.words(), "survey-uncertified", deal = deal.to_string()));
    }
    finding
}

impl Finding {
    fn checked(start: &Position, verdict: Verdict, proof: Option<&str>) -> Finding {
        let claimed =
            if verdict == Verdict::Unwinnable { Proved::Unwinnable } else { Proved::Winnable };
        if verdict != Verdict::Unknown && check(start, proof.unwrap_or_default()) != Ok(claimed) {
            return Finding { verdict: Verdict::Unknown, proof_bytes: 0, is_uncertified: true };
        }
        Finding { verdict, proof_bytes: proof.map_or(0, str::len) as u64, is_uncertified: false }
    }
}

/// `survey --each`: a line for each deal.
pub fn list(range: &str, verify: bool, effort: &Effort, json: bool) -> Result<()> {
    let range = read_range(range)?;
    let limits = effort.limits();
    let row = move |deal: Deal| {
        let start = deal.layout().start();
        let verdict = study(deal, &start, verify, limits).verdict;
        let is_unwinnable = verdict == Verdict::Unwinnable;
        let level =
            Difficulty::applies(start.table(), is_unwinnable).then(|| {
                match Difficulty::of(&start) {
                    Difficulty::Easy => "easy",
                    Difficulty::Medium => "medium",
                    Difficulty::Hard => "hard",
                }
            });
        let coach = if coach_wins(&start) { "won" } else { "lost" };
        let fair = !is_unwinnable && is_fair(&start);
        let (deal, verdict) = (deal.to_string(), word(&verdict));
        if json {
            let row = json!({
                "deal": deal, "verdict": verdict, "level": level, "coach": coach, "fair": fair,
            });
            format!("{row}\n")
        } else {
            let (level, fair) = (level.unwrap_or("none"), if fair { "fair" } else { "unfair" });
            format!("{deal} {verdict} {level} {coach} {fair}\n")
        }
    };
    let batch = Batch { jobs: effort.jobs, total: range.count(), chunk: 1 };
    batch.run(range.iter(), row, |rows| io::stdout().write_all(rows.concat().as_bytes()))
}

fn coach_wins(start: &Position) -> bool {
    let mut position = start.clone();
    let is_legal = follow_hints(start).into_iter().all(|step| position.play(step).is_ok());
    is_legal && position.table().is_won()
}

impl Counts {
    fn add(&mut self, finding: &Finding) {
        match finding.verdict {
            Verdict::Winnable(_) => {
                self.won += 1;
                self.bytes_of_wins += finding.proof_bytes;
            }
            Verdict::Unwinnable => {
                self.lost += 1;
                self.bytes_of_losses += finding.proof_bytes;
            }
            Verdict::Unknown => self.unknown += 1,
        }
        self.uncertified += u64::from(finding.is_uncertified);
        self.most_bytes = self.most_bytes.max(finding.proof_bytes);
    }
}

/// Wilson's 95% interval for a share.
fn wilson(successes: u64, trials: u64) -> (f64, f64) {
    let (successes, trials) = (successes as f64, trials as f64);
    let variance = successes * (trials - successes) / trials.max(1.0);
    let (centre, spread) = (successes + Z * Z / 2.0, Z * (variance + Z * Z / 4.0).sqrt());
    let scale = trials + Z * Z;
    (((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_whose_proof_fails_or_is_missing_counts_as_unknown() {
        let start = Deal::kpat(1).unwrap().layout().start();
        let (win, proof) = prove(&start, Limits::default());
        let mut counts = Counts::default();
        for (verdict, proof) in [
            (&win, proof.as_deref()),
            (&win, Some("")),
            (&Verdict::Unwinnable, proof.as_deref()),
            (&Verdict::Unwinnable, None),
            (&Verdict::Unknown, None),
        ] {
            counts.add(&Finding::checked(&start, verdict.clone(), proof));
        }
        assert_eq!([counts.won, counts.lost, counts.unknown, counts.uncertified], [1, 0, 4, 3]);
    }

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |(low, high): (f64, f64)| format!("{low:.4} {high:.4}");
        assert_eq!(rounded(wilson(81, 263)), "0.2553 0.3662");
        assert_eq!(rounded(wilson(0, 20)), "0.0000 0.1611");
        assert_eq!(rounded(wilson(0, 0)), "0.0000 1.0000");
    }
}
