//! How puzzles are named: in a game's id, and in what a player asks for.

use yukon_core::Rules;
use yukon_puzzles::Number;

const ID_PREFIX: &str = "puzzle-";
pub(super) const NEXT: &str = "next";
pub(super) const OWN: &str = "mine";

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    Numbered(Number),
    /// A mistake, by the digest of its board.
    Own(u64),
}

/// What a deal's name asks for, if it speaks of a puzzle. With no rules, the player's are meant.
pub(crate) enum Wish {
    Numbered(Number),
    Next(Option<Rules>),
    Own(Option<Rules>),
    Mistyped,
}

impl Which {
    pub fn of_id(id: &str) -> Option<Which> {
        match id.strip_prefix(ID_PREFIX)?.split_once('-')? {
            (OWN, digest) => u64::from_str_radix(digest, 16).ok().map(Which::Own),
            (rules, count) => {
                Number::new(rules.parse().ok()?, count.parse().ok()?).map(Which::Numbered)
            }
        }
    }

    pub fn number(self) -> Option<Number> {
        if let Which::Numbered(number) = self { Some(number) } else { None }
    }

    pub fn id(self) -> String {
        match self {
            Which::Numbered(it) => format!("{ID_PREFIX}{}-{}", it.rules().key(), it.count()),
            Which::Own(digest) => format!("{ID_PREFIX}{OWN}-{digest:x}"),
        }
    }
}

impl Wish {
    pub fn of(name: &str) -> Option<Wish> {
        let name = name.to_ascii_lowercase();
        let (rules, rest) = Rules::split_prefix(&name);
        Some(match rest.trim().strip_prefix("puzzle")?.trim_start_matches([':', ' ']) {
            "" | NEXT => Wish::Next(rules),
            OWN => Wish::Own(rules),
            _ => Number::read(&name).map_or(Wish::Mistyped, Wish::Numbered),
        })
    }
}
