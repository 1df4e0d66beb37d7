//! Moves and their notation.

use std::fmt;
use std::str::FromStr;

use crate::text::{Fault, excerpt, first_word, plain};
use crate::{Card, Column};

/// Where a card is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    /// Onto this card: `8H-9S`.
    Card(Card),
    /// To the leftmost empty column: `KD-E`.
    Empty,
    /// To this column, whatever it holds: `KD-5`.
    Column(Column),
    /// To the card's foundation: `2C-F`.
    Foundation,
}

/// A card, with all that lies on it, and where it goes.
///
/// ```
/// let step: yukon_core::Move = "10♥ > js".parse()?;
/// assert_eq!(step.to_string(), "TH-JS");
/// # Ok::<(), yukon_core::Fault>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The card that is picked.
    pub card: Card,
    /// Where it goes.
    pub target: Target,
}

/// A move as a person may type it, where `8H` alone stands for that card's only move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedMove {
    /// The card that is picked.
    pub card: Card,
    /// Where it goes, if that was said.
    pub target: Option<Target>,
}

impl Target {
    /// Reads a target from the front of plain text, and returns what follows it.
    fn split_from(text: &str) -> Option<(Target, &str)> {
        let ends_here = |rest: &str| rest.is_empty() || rest.starts_with(' ');
        if let Some((card, rest)) = Card::split_from(text) {
            return ends_here(rest).then_some((Target::Card(card), rest));
        }
        let word = first_word(text);
        let target = match word {
            "E" | "e" => Target::Empty,
            "F" | "f" => Target::Foundation,
            _ if word.len() == 1 => Target::Column(Column::from_number(word.parse().ok()?)?),
            _ => return None,
        };
        Some((target, &text[word.len()..]))
    }
}

impl TypedMove {
    /// Reads a move from the front of plain text, and returns what follows it. In a list of moves
    /// `8H 5C` is two of them, so there a card after a mere space is a target only if it fits.
    pub(crate) fn split_from(text: &str, in_list: bool) -> Option<(TypedMove, &str)> {
        let (card, rest) = Card::split_from(text)?;
        let after_gap = rest.trim_start_matches([' ', '-', '>']);
        let gap = &rest[..rest.len() - after_gap.len()];
        let has_dash = gap.contains(['-', '>']);
        let may_stand_alone = !has_dash && (rest.is_empty() || in_list && !gap.is_empty());
        let (target, rest) = match Target::split_from(after_gap) {
            Some((Target::Card(host), _)) if may_stand_alone && !card.fits_on(host) => (None, rest),
            Some((target, rest)) => (Some(target), rest),
            None if may_stand_alone => (None, rest),
            None => return None,
        };
        Some((TypedMove { card, target }, rest))
    }
}

impl From<Move> for TypedMove {
    fn from(Move { card, target }: Move) -> TypedMove {
        let target = Some(target);
        TypedMove { card, target }
    }
}

impl FromStr for TypedMove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<TypedMove, Fault> {
        match TypedMove::split_from(plain(text).trim(), false) {
            Some((typed, "")) => Ok(typed),
            _ => Err(Fault::NotAMove(excerpt(text))),
        }
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Move, Fault> {
        let TypedMove { card, target } = text.parse()?;
        let target = target.ok_or_else(|| Fault::NotAMove(excerpt(text)))?;
        Ok(Move { card, target })
    }
}

impl fmt::Display for TypedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.card)?;
        match self.target {
            None => Ok(()),
            Some(Target::Card(host)) => write!(f, "-{host}"),
            Some(Target::Empty) => f.write_str("-E"),
            Some(Target::Column(column)) => write!(f, "-{column}"),
            Some(Target::Foundation) => f.write_str("-F"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        TypedMove::from(*self).fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
