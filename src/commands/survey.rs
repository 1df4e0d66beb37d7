//! `yukon survey`.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;
use yukon_coach::{Difficulty, follow_hints};
use yukon_core::{Deal, Position};
use yukon_game::say;
use yukon_solver::{Verdict, solve};

use super::solve::{read_range, word};
use crate::batch::Batch;
use crate::cli::{Effort, Surveyor};
use crate::local_player::LocalPlayer;

/// The normal distribution's two-sided 95% point.
const Z: f64 = 1.959_964;

#[derive(Default)]
struct Counts {
    won: u64,
    lost: u64,
    unknown: u64,
}

pub fn run(range: &str, player: Surveyor, effort: &Effort, json: bool) -> Result<()> {
    let range = read_range(range)?;
    let limits = effort.limits();
    let is_won = move |deal: Deal| {
        let start = deal.layout().start();
        match player {
            Surveyor::Coach => Some(coach_wins(&start)),
            Surveyor::Solver => match solve(&start, limits) {
                Verdict::Winnable(_) => Some(true),
                Verdict::Unwinnable => Some(false),
                Verdict::Unknown => None,
            },
        }
    };
    let (name, chunk) = match player {
        Surveyor::Solver => ("solver", 16),
        Surveyor::Coach => ("coach", 1),
    };
    let mut counts = Counts::default();
    let batch = Batch { jobs: effort.jobs, total: range.count(), chunk };
    let outcome = batch.run(range.iter(), is_won, |results| {
        results.into_iter().for_each(|result| counts.add(result));
        Ok(())
    });
    // After Ctrl-C, these are the counts for the start of the range.
    let Counts { won, lost, unknown } = counts;
    let deals = won + lost + unknown;
    let share = won as f64 / deals.max(1) as f64;
    // An undecided deal may be either, so it widens the interval upward.
    let (low, high) = (wilson(won, deals).0, wilson(won + unknown, deals).1);
    let line = if json {
        json!({
            "deals": deals, "won": won, "lost": lost, "unknown": unknown,
            "share": share, "interval": [low, high],
            "range": range.to_string(), "player": name, "complete": outcome.is_ok(),
        })
        .to_string()
    } else {
        let [share, low, high] = [share, low, high].map(|share| format!("{:.2}", share * 100.0));
        let player = LocalPlayer::in_memory();
        let counts = say!(
            player.words(),
            "survey-counts",
            deals = deals,
            won = won,
            lost = lost,
            unknown = unknown
        );
        format!(
            "{counts}\n{}",
            say!(player.words(), "survey-share", share = share, low = low, high = high)
        )
    };
    super::print([line]).and(outcome)
}

/// `survey --each`: a line for each deal.
pub fn list(range: &str, effort: &Effort, json: bool) -> Result<()> {
    let range = read_range(range)?;
    let limits = effort.limits();
    let row = move |deal: Deal| {
        let start = deal.layout().start();
        let verdict = word(&solve(&start, limits));
        let level = match Difficulty::of(&start) {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        };
        let coach = if coach_wins(&start) { "won" } else { "lost" };
        if json {
            let deal = deal.to_string();
            format!(
                "{}\n",
                json!({ "deal": deal, "verdict": verdict, "level": level, "coach": coach })
            )
        } else {
            format!("{deal} {verdict} {level} {coach}\n")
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
    fn add(&mut self, is_won: Option<bool>) {
        match is_won {
            Some(true) => self.won += 1,
            Some(false) => self.lost += 1,
            None => self.unknown += 1,
        }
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
    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |(low, high): (f64, f64)| format!("{low:.4} {high:.4}");
        assert_eq!(rounded(super::wilson(81, 263)), "0.2553 0.3662");
        assert_eq!(rounded(super::wilson(0, 20)), "0.0000 0.1611");
        assert_eq!(rounded(super::wilson(0, 0)), "0.0000 1.0000");
    }
}
