//! Looks through a stream of deals for one that can be won.

use yukon_core::Deal;
use yukon_solver::{Limits, Search, Verdict};

use super::slice;
use crate::daily::Dice;
use crate::date::Day;

/// A fresh deal that takes longer to prove is passed over, so that nobody waits for it.
const FRESH_DEAL_NODES: u64 = 200_000;

pub(crate) struct Dealer {
    pub day: Option<Day>,
    dice: Dice,
    limits: Limits,
    deal: Deal,
    search: Search,
}

impl Dealer {
    pub fn fresh(seed: u64) -> Dealer {
        Dealer::new(None, Dice(seed), FRESH_DEAL_NODES)
    }

    /// With no limit on the search, the day's deal depends on the truth and not on the solver.
    pub fn daily(day: Day) -> Dealer {
        Dealer::new(Some(day), Dice::of(day), u64::MAX)
    }

    fn new(day: Option<Day>, mut dice: Dice, nodes: u64) -> Dealer {
        let limits = Limits { nodes, ..Limits::default() };
        let deal = dice.deal();
        Dealer { day, dice, limits, deal, search: Search::new(&deal.layout().start(), limits) }
    }

    pub fn advance(&mut self) -> Option<Deal> {
        if let Verdict::Winnable(_) = slice(&mut self.search)? {
            return Some(self.deal);
        }
        *self = Dealer::new(self.day, self.dice.clone(), self.limits.nodes);
        None
    }
}
