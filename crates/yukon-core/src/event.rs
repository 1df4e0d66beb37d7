//! What a move does, step by step.

use crate::{Card, Column};

/// One thing that happened in a move. A move's events come in the order they happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A card went to another column.
    Moved {
        /// The card that was picked.
        card: Card,
        /// How many cards lay on it and went along.
        load: usize,
        /// The column that it left.
        from: Column,
        /// The column that it joined.
        to: Column,
        /// The card that it was put on, or none in an empty column.
        host: Option<Card>,
    },
    /// A card went to its foundation.
    WentHome {
        /// The card.
        card: Card,
        /// The column that it left.
        from: Column,
    },
    /// A face-down card was uncovered and turned up.
    TurnedUp {
        /// The card.
        card: Card,
        /// Its column.
        column: Column,
    },
}
