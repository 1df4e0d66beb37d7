//! The games that share Yukon's deal and its moving of whole loads, and their names.

use std::fmt;

use crate::signs::strip_word;

/// Which game is played. It belongs to a [`Deal`](crate::Deal), a [`Layout`](crate::Layout) and a
/// [`Table`](crate::Table), and displays as its name.
///
/// ```
/// use yukon_core::{Deal, Rules};
///
/// let deal: Deal = "alaska:172".parse()?;
/// assert_eq!(deal.layout().start().table().rules(), Rules::Alaska);
/// assert!(Rules::Alaska.fits("2H".parse()?, "AH".parse()?));
/// # Ok::<(), yukon_core::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Rules {
    /// A card goes on the next higher card of the other colour.
    #[default]
    Yukon,
    /// A card goes on the next higher card of its own suit.
    Russian,
    /// A card goes on the next higher or lower card of its own suit, and Aces are not forced.
    Alaska,
}

impl Rules {
    /// Every game, Yukon first.
    pub const ALL: &[Rules] = &[Rules::Yukon, Rules::Russian, Rules::Alaska];

    /// The game's name, as records write it: `Russian`.
    pub fn name(self) -> &'static str {
        match self {
            Rules::Yukon => "Yukon",
            Rules::Russian => "Russian",
            Rules::Alaska => "Alaska",
        }
    }

    /// The game's name in JSON and in prefixes: `russian`.
    pub fn key(self) -> &'static str {
        self.named_prefix().trim_end_matches(':')
    }

    /// What stands before the game's deals: `russian:`, or nothing for Yukon.
    pub fn prefix(self) -> &'static str {
        if self == Rules::default() { "" } else { self.named_prefix() }
    }

    /// The game that a name such as `Russian:daily` starts with, if any, and the rest of it.
    pub fn split_prefix(text: &str) -> (Option<Rules>, &str) {
        let rest_after = |&rules: &Rules| {
            let rest = strip_word(text.trim_start(), rules.key())?;
            Some((Some(rules), rest.trim_start().strip_prefix(':')?.trim_start()))
        };
        Rules::ALL.iter().find_map(rest_after).unwrap_or((None, text))
    }

    fn named_prefix(self) -> &'static str {
        match self {
            Rules::Yukon => "yukon:",
            Rules::Russian => "russian:",
            Rules::Alaska => "alaska:",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
