//! The daily deals, and their names.

use std::fmt;

use yukon_core::Rules;

use crate::date::Day;
use crate::game::Game;
use crate::{GameId, Random};

/// One game's deal of one day. It displays as its name: `russian:daily:2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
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
        Some(Daily { rules: game.rules(), day: game.daily? })
    }

    /// The day's deal is the first winnable one among these. Each game has a stream of its
    /// own, so that one daily never shows another's face-down cards.
    pub fn deals(self) -> Random {
        Random((i64::from(self.day.0) as u64).wrapping_add(self.game_number() << 32))
    }

    /// A day's first try has one id everywhere, so that devices' copies of it merge.
    pub fn first_try_id(self) -> GameId {
        format!("{}-{}", self.day.first_ms(), self.game_number()).into()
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
/// assert!(yukon_library::names_a_daily("Alaska:daily:2026-12-25"));
/// assert!(!yukon_library::names_a_daily("daily.txt"));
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
