//! Looks through a stream of deals for one that can be won, and is as hard as the player wants.

use yukon_coach::{Difficulty, DifficultyRating};
use yukon_core::{Deal, Rules};
use yukon_solver::{Limits, Search, Verdict};

use super::slice;
use crate::Level;
use crate::daily::{Daily, Dice};
use crate::date::Day;

/// A fresh deal that takes longer to prove is passed over, so that nobody waits for it.
const FRESH_DEAL_NODES: u64 = 200_000;

pub(crate) struct Dealer {
    pub day: Option<Day>,
    wanted: Option<Difficulty>,
    dice: Dice,
    limits: Limits,
    deal: Deal,
    search: Search,
    rating: DifficultyRating,
}

impl Dealer {
    pub fn fresh(rules: Rules, seed: u64, level: Level) -> Dealer {
        let wanted = match level {
            Level::Any => None,
            Level::Easy => Some(Difficulty::Easy),
            Level::Medium => Some(Difficulty::Medium),
            Level::Hard => Some(Difficulty::Hard),
        };
        Dealer::new(rules, None, wanted, Dice(seed), FRESH_DEAL_NODES)
    }

    /// With no limit on the search, the day's deal depends on the truth and not on the solver.
    pub fn daily(daily: Daily) -> Dealer {
        Dealer::new(daily.rules, Some(daily.day), None, daily.dice(), u64::MAX)
    }

    fn new(
        rules: Rules,
        day: Option<Day>,
        wanted: Option<Difficulty>,
        mut dice: Dice,
        nodes: u64,
    ) -> Dealer {
        let limits = Limits { nodes, ..Limits::default() };
        let deal = dice.deal().under(rules);
        let start = deal.layout().start();
        Dealer {
            day,
            wanted,
            dice,
            limits,
            deal,
            search: Search::new(&start, limits),
            rating: DifficultyRating::new(&start),
        }
    }

    pub fn advance(&mut self) -> Option<Deal> {
        let verdict = slice(&mut self.search)?;
        if verdict == Verdict::Unknown && self.day.is_some() {
            // Only memory can have run out, and no daily may be passed over for that.
            self.limits.memory = self.limits.memory.saturating_mul(2);
            self.search = Search::new(&self.deal.layout().start(), self.limits);
            return None;
        }
        let is_winnable = matches!(verdict, Verdict::Winnable(_));
        if is_winnable && (self.wanted.is_none() || self.wanted == Some(self.rating.advance()?)) {
            return Some(self.deal);
        }
        *self = Dealer::new(
            self.deal.rules(),
            self.day,
            self.wanted,
            self.dice.clone(),
            self.limits.nodes,
        );
        None
    }
}
