//! Streams of deals, and the one that gives each day its deal.

use std::fmt;

use yukon_core::{Deal, Rules};

use crate::date::Day;
use crate::game::Game;

/// The SplitMix64 generator. Daily deals are defined by it, so it can never change.
#[derive(Clone, Debug)]
pub(crate) struct Dice(pub u64);

impl Dice {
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

/// One game's deal of one day. It displays as its name: `russian:daily:2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub rules: Rules,
    pub day: Day,
}

impl Daily {
    /// What `daily`, `daily:2026-12-25` or `alaska:daily` names.
    pub fn named(text: &str, today: Day) -> Option<Daily> {
        let (rules, date) = split_name(text)?;
        let day = date.map_or(Some(today), Day::parse)?;
        Some(Daily { rules: rules.unwrap_or_default(), day })
    }

    pub fn of(game: &Game) -> Option<Daily> {
        Some(Daily { rules: game.table().rules(), day: game.daily? })
    }

    /// The day's deal is the first winnable one that these dice give. Each game has dice of its
    /// own, so that one daily never shows another's face-down cards.
    pub fn dice(self) -> Dice {
        Dice((i64::from(self.day.0) as u64).wrapping_add(self.game_number() << 32))
    }

    /// A day's first try has one id everywhere, so that devices' copies of it merge.
    pub fn first_try_id(self) -> String {
        format!("{}-{}", self.day.first_ms(), self.game_number())
    }

    /// Deals and ids rest on it, so a new game goes at the end of `Rules::ALL`.
    fn game_number(self) -> u64 {
        Rules::ALL.iter().take_while(|&&rules| rules != self.rules).count() as u64
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}daily:{}", self.rules.prefix(), self.day)
    }
}

/// Whether text is meant as the name of a daily deal, though its date may be mistyped.
///
/// ```
/// assert!(yukon_game::names_a_daily("Alaska:daily:2026-12-25"));
/// assert!(!yukon_game::names_a_daily("daily.txt"));
/// ```
pub fn names_a_daily(text: &str) -> bool {
    split_name(text).is_some()
}

/// The game and the date in a daily's name, where it has them.
fn split_name(text: &str) -> Option<(Option<Rules>, Option<&str>)> {
    let (rules, name) = Rules::split_prefix(text.trim());
    let (word, date) = name.split_once(':').map_or((name, None), |(word, date)| (word, Some(date)));
    word.trim().eq_ignore_ascii_case("daily").then_some((rules, date.map(str::trim)))
}
