//! Looks through a stream of deals for one that can be won, and is as hard as the player wants.

use yukon_coach::DifficultyRating;
use yukon_core::{Deal, Rules};
use yukon_library::daily::Daily;
use yukon_library::date::Day;
use yukon_library::{Level, Random};
use yukon_solver::{Limits, Search, Verdict};

use super::rating::level_of;
use crate::work::{Work, slice};

/// A fresh deal that takes longer to prove is passed over, so that nobody waits for it.
const FRESH_DEAL_NODES: u64 = 200_000;

pub(crate) struct DealSearch {
    pub day: Option<Day>,
    wanted: Level,
    random: Random,
    limits: Limits,
    deal: Deal,
    search: Search,
    rating: DifficultyRating,
}

impl DealSearch {
    pub fn fresh(rules: Rules, seed: u64, level: Level) -> DealSearch {
        DealSearch::new(rules, None, level, Random(seed), FRESH_DEAL_NODES)
    }

    /// With no limit on the search, the day's deal depends on the truth and not on the solver.
    pub fn daily(daily: Daily) -> DealSearch {
        DealSearch::new(daily.rules, Some(daily.day), Level::Any, daily.deals(), u64::MAX)
    }

    fn new(
        rules: Rules,
        day: Option<Day>,
        wanted: Level,
        mut random: Random,
        nodes: u64,
    ) -> DealSearch {
        let limits = Limits { nodes, ..Limits::default() };
        let deal = random.deal().under(rules);
        let start = deal.layout().start();
        let (search, rating) = (Search::new(&start, limits), DifficultyRating::new(&start));
        DealSearch { day, wanted, random, limits, deal, search, rating }
    }
}

impl Work for DealSearch {
    type Found = Deal;

    fn advance(&mut self) -> Option<Deal> {
        let verdict = slice(&mut self.search)?;
        if verdict == Verdict::Unknown && self.day.is_some() {
            // Only memory can have run out, and no daily may be passed over for that.
            self.limits.memory = self.limits.memory.saturating_mul(2);
            self.search = Search::new(&self.deal.layout().start(), self.limits);
            return None;
        }
        if matches!(verdict, Verdict::Winnable(_))
            && (self.wanted == Level::Any || self.wanted == level_of(self.rating.advance()?))
        {
            return Some(self.deal);
        }
        let (rules, random) = (self.deal.rules(), self.random.clone());
        *self = DealSearch::new(rules, self.day, self.wanted, random, self.limits.nodes);
        None
    }
}
