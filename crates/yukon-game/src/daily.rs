//! Streams of deals, and the one that gives each day its deal.

use yukon_core::Deal;

use crate::date::Day;

/// The SplitMix64 generator. Daily deals are defined by it, so it can never change.
#[derive(Clone, Debug)]
pub(crate) struct Dice(pub u64);

impl Dice {
    /// The day's deal is the first winnable one that these dice give.
    pub fn of(day: Day) -> Dice {
        Dice(i64::from(day.0) as u64)
    }

    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn deal(&mut self) -> Deal {
        Deal::from_seed(self.roll())
    }
}

/// The day that `daily` or `daily:2026-12-25` names.
pub(crate) fn named_day(text: &str, today: Day) -> Option<Day> {
    match text.trim().to_ascii_lowercase().strip_prefix("daily")? {
        "" => Some(today),
        rest => Day::parse(rest.strip_prefix(':')?.trim()),
    }
}
