//! Notes why each dead end is lost, and writes the evidence for a verdict.

use std::fmt::Write;

use yukon_core::{Move, Position, Rules};

use crate::Verdict;
use crate::bits::{Cards, card_at, each};
use crate::loosening::Glance;
use crate::pattern::{Ban, Pattern, UNSTORED};
use crate::start::Start;

/// What a claim and a citation may cost, in lists that hold three times their size as they grow.
const CLAIM_BYTES: usize = 3 * (64 + 4) + 16;
const CITATION_BYTES: usize = 4;

/// A lost pattern, and the earlier claims that show it.
struct Claim {
    pattern: Pattern,
    cites: Box<[u32]>,
    /// In games built in suit, the cards that the rule of footing bars from a step.
    trapped: Cards,
}

#[derive(Default)]
pub struct Notes {
    claims: Vec<Claim>,
    /// The claim that each dead end is.
    dead_ends: Vec<u32>,
    bytes: usize,
    is_all_in_place: bool,
}

impl Notes {
    /// Notes for a search from [`Start::all_in_place`].
    pub fn all_in_place() -> Notes {
        Notes { is_all_in_place: true, ..Notes::default() }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Notes a pattern that these bans show to be lost, and cites only those that it needs.
    pub fn deadlock(&mut self, start: &Start, pattern: Pattern, bans: &[Ban]) {
        let (mut glance, mut bans) = (Glance::new(start), bans.to_vec());
        // Leaving bans out in ever shorter runs finds the few that matter among many.
        let mut run = bans.len();
        while run > 0 {
            let mut end = bans.len();
            while end > 0 {
                let from = end.saturating_sub(run);
                let rest = [&bans[..from], &bans[end..]].concat();
                if glance.is_lost(pattern, &rest) {
                    bans = rest;
                }
                end = from;
            }
            run = if run == 1 { 0 } else { run.div_ceil(3) };
        }
        let numbers = bans.iter().flat_map(|ban| ban.dead_ends).filter(|&number| number != 0);
        let mut cites: Vec<_> = numbers.map(|number| self.claim_of(number)).collect();
        cites.sort_unstable();
        cites.dedup();
        let traps = bans.iter().filter(|ban| ban.dead_ends[0] == 0 && start.builds_in_suit());
        let trapped = traps.fold(0, |cards, ban| cards | ban.leaving | ban.going_home);
        self.add(Claim { pattern, cites: cites.into(), trapped });
    }

    /// Notes a pattern each of whose states is in one of the last two.
    pub fn union(&mut self, pattern: Pattern) {
        let count = self.claims.len() as u32;
        self.add(Claim { pattern, cites: [count - 2, count - 1].into(), trapped: 0 });
    }

    /// Notes that the last pattern is the next dead end.
    pub fn dead_end(&mut self) {
        self.dead_ends.push(self.claims.len() as u32 - 1);
    }

    fn claim_of(&self, dead_end: u32) -> u32 {
        match dead_end {
            UNSTORED => self.claims.len() as u32 - 1,
            _ => self.dead_ends[dead_end as usize - 1],
        }
    }

    fn add(&mut self, claim: Claim) {
        self.bytes += CLAIM_BYTES + CITATION_BYTES * claim.cites.len();
        self.claims.push(claim);
    }

    /// The proof's text, unless the verdict is unknown. A search of every position gives its `tour`.
    pub fn write(
        &self,
        position: &Position,
        verdict: &Verdict,
        tour: &[Option<Move>],
    ) -> Option<String> {
        let (word, evidence) = match verdict {
            Verdict::Winnable(line) => {
                ("winnable", line.iter().map(|step| format!("{step}\n")).collect())
            }
            Verdict::Unwinnable if !tour.is_empty() => {
                let line = |step: &Option<Move>| {
                    step.map_or("back\n".to_owned(), |step| format!("{step}\n"))
                };
                (
                    "unwinnable",
                    "Every position\n".to_owned() + &String::from_iter(tour.iter().map(line)),
                )
            }
            Verdict::Unwinnable => {
                let terms = if self.is_all_in_place { "All in place\n" } else { "" };
                ("unwinnable", terms.to_owned() + &self.needed_claims())
            }
            Verdict::Unknown => return None,
        };
        // Board text names any other rules itself.
        let rules =
            if position.table().rules() == Rules::default() { "Rules: Yukon\n" } else { "" };
        Some(format!("Proof: 1\n{rules}{position}Verdict: {word}\n{evidence}End\n"))
    }

    /// The first claim that is true of the start and all that it rests on, numbered afresh.
    fn needed_claims(&self) -> String {
        let conclusion = self.claims.iter().position(|claim| claim.pattern.done.is_empty());
        let mut is_needed = vec![false; self.claims.len()];
        for (at, claim) in self.claims.iter().enumerate().rev() {
            is_needed[at] |= Some(at) == conclusion;
            if is_needed[at] {
                claim.cites.iter().for_each(|&cited| is_needed[cited as usize] = true);
            }
        }
        let (mut text, mut numbers, mut count) = (String::new(), Vec::new(), 0);
        for (Claim { pattern, cites, trapped }, is_needed) in self.claims.iter().zip(is_needed) {
            count += usize::from(is_needed);
            numbers.push(count);
            if is_needed {
                text += &count.to_string();
                write_list(&mut text, "left", names(pattern.done.gone));
                write_list(&mut text, "home", names(pattern.done.home));
                write_list(&mut text, "seated", each(pattern.done.seatings).filter_map(seat));
                write_list(&mut text, "not-left", names(pattern.in_place));
                write_list(&mut text, "not-home", names(pattern.not_home));
                write_list(&mut text, "trapped", names(*trapped));
                write_list(&mut text, "by", cites.iter().map(|&cited| numbers[cited as usize]));
                text.push('\n');
            }
        }
        text
    }
}

fn names(cards: Cards) -> impl Iterator<Item = yukon_core::Card> {
    each(cards).filter_map(card_at)
}

/// A seating, as the first of the twins on its host.
fn seat(seating: usize) -> Option<String> {
    Some(format!("{}-{}", card_at(seating & !1)?, card_at(seating + 4)?))
}

/// Writes nothing for an empty list.
fn write_list(text: &mut String, name: &str, items: impl Iterator<Item = impl std::fmt::Display>) {
    for (at, item) in items.enumerate() {
        let _ = if at == 0 { write!(text, " {name} {item}") } else { write!(text, " {item}") };
    }
}
