//! Moves and their notation.

use std::fmt;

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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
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

/// A move that names the column to take a card from, and not the card: `2 4`, `2-F`.
///
/// ```
/// let position = "1".parse::<yukon_core::Deal>()?.layout().start();
/// let step = position.table().resolve_from_column("2 7".parse()?)?;
/// assert_eq!(step.to_string(), "5C-6H");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnMove {
    /// The column that the card is in.
    pub from: Column,
    /// Where it goes.
    pub target: Target,
}

impl From<Move> for TypedMove {
    fn from(Move { card, target }: Move) -> TypedMove {
        let target = Some(target);
        TypedMove { card, target }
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
