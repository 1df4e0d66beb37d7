//! What can be wrong with another program's file.

use std::fmt;

use yukon_core::{Fault, Move, Refusal};

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A line of a text file, from 1.
    Line(usize),
    /// A byte of a binary file, from 0.
    Byte(usize),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Line(line) => write!(f, "line {line}"),
            Location::Byte(byte) => write!(f, "byte {byte}"),
        }
    }
}

/// What is wrong with a file. Quoted text is cut short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// The file passes the limit on its size, its moves or its nesting.
    #[error(
        "The file is too large: it passes 16 MB or 100,000 moves, or holds more than a game can."
    )]
    TooLarge,
    /// The file is a save of the game with this name, such as `Klondike`. A game whose name is not
    /// known is given by its program and number: `PySolFC #512`.
    #[error("This is a saved game of {0}, not of Yukon, Russian or Alaska.")]
    OtherGame(String),
    /// The file is well formed, but places no cards.
    #[error("The saved game has no cards in it.")]
    NoCards,
    /// The file ends too soon.
    #[error("The file is cut short at {at}.")]
    CutShort {
        /// Where it ends.
        at: Location,
    },
    /// The file holds something that its program never writes there.
    #[error("The file is damaged at {at}: \"{found}\" does not belong there.")]
    Damaged {
        /// Where.
        at: Location,
        /// The text there, or the first bytes in hexadecimal.
        found: String,
    },
    /// A card is doubled or missing.
    #[error("The cards at {at} are not one full deck: {fault}.")]
    BadDeck {
        /// Where the position starts.
        at: Location,
        /// [`Fault::Doubled`] or [`Fault::Missing`].
        fault: Fault,
    },
    /// Cards lie or change as no move leaves them: out of order on a foundation, say, or face down
    /// on a face-up card.
    #[error("The cards at {at} lie in a way that no game leads to.")]
    Impossible {
        /// Where the position or the move starts.
        at: Location,
    },
    /// A move breaks the rules.
    #[error("Move {number} at {at}, {step}, is against the rules: {refusal}.")]
    IllegalMove {
        /// Where the move starts.
        at: Location,
        /// Its number from 1, not counting forced Aces.
        number: usize,
        /// The move.
        step: Move,
        /// The rule that it breaks.
        refusal: Refusal,
    },
}
