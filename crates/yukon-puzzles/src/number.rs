//! A puzzle's name, and what follows from it with no search.

use std::fmt;
use std::ops::RangeInclusive;

use yukon_core::{Deal, Rules};

/// How many moves a puzzle may take. The numbers run through these in turn.
pub const LENGTHS: RangeInclusive<usize> = 3..=7;
const CYCLE: u64 = (*LENGTHS.end() - *LENGTHS.start() + 1) as u64;

/// How many deals KPat numbers. It is a prime, so any stride visits them all.
const DEALS: u128 = (1 << 31) - 1;
/// That count over the golden ratio, which keeps successive deals far apart.
const STRIDE: u128 = 1_327_217_884;
/// Each puzzle has a run of deals to itself, far longer than it needs.
const RUN: u128 = 10_007;

/// Names a puzzle: `puzzle:17`, or `russian:puzzle:17`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number {
    rules: Rules,
    count: u64,
}

impl Number {
    /// A game's puzzle of this number, from 1.
    pub fn new(rules: Rules, count: u64) -> Option<Number> {
        (count > 0).then_some(Number { rules, count })
    }

    /// Reads a puzzle's name, in any case.
    pub fn read(name: &str) -> Option<Number> {
        let name = name.to_ascii_lowercase();
        let (rules, rest) = Rules::split_prefix(&name);
        let digits = rest.trim().strip_prefix("puzzle")?.trim_start_matches([':', ' ', '#']);
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        Number::new(rules.unwrap_or_default(), digits.parse().ok().filter(|_| is_plain)?)
    }

    /// A game's puzzles of one of the [`LENGTHS`], in order.
    pub fn of_length(rules: Rules, length: usize) -> impl Iterator<Item = Number> {
        let first = length.clamp(*LENGTHS.start(), *LENGTHS.end()) - LENGTHS.start() + 1;
        (first as u64..=u64::MAX).step_by(CYCLE as usize).map(move |count| Number { rules, count })
    }

    /// The game.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The number alone.
    pub fn count(self) -> u64 {
        self.count
    }

    /// The fewest moves that turn up a card in its puzzle.
    pub fn length(self) -> usize {
        LENGTHS.start() + ((self.count - 1) % CYCLE) as usize
    }

    /// The deal that is searched after `tried` others held no puzzle.
    pub(crate) fn deal(self, tried: u32) -> Deal {
        let place = u128::from(self.count) * RUN + u128::from(tried);
        Deal::from_seed((place * STRIDE % DEALS) as u64).under(self.rules)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}puzzle:{}", self.rules.prefix(), self.count)
    }
}
