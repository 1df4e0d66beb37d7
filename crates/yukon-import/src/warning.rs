//! How an opened game differs from its file.

use yukon_core::{Card, Deal};

use crate::ImportError;

/// Something that was changed or left out to open a game. Moves are counted without forced Aces.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// The file is sound only up to a point.
    #[error("{cause} Only what comes before that was read (moves: {moves}).")]
    Partial {
        /// What is wrong at that point.
        cause: ImportError,
        /// How many moves were read, undone ones included.
        moves: usize,
    },
    /// The saved position is sound, but the moves that led to it are not.
    #[error("{cause} The saved position was opened without its moves.")]
    PositionOnly {
        /// What is wrong with the moves.
        cause: ImportError,
    },
    /// The file names this deal, but starts with the cards of another.
    #[error("The file names deal {0} but holds other cards, so the game has no number.")]
    NotTheDeal(Deal),
    /// The saved position has this Ace in a column, where the rules do not let it stay.
    #[error("{0} has gone home, because an uncovered Ace always does here.")]
    AceSentHome(Card),
    /// An Ace that the rules had sent home was moved to a column. Each Ace is reported once.
    #[error(
        "After move {after}, {card} was put on a column. Here an uncovered Ace goes home and \
         stays there, so that move was left out."
    )]
    AceMoved {
        /// How many moves had been played.
        after: usize,
        /// The Ace.
        card: Card,
    },
    /// A card came back from its foundation. Only the last such move is reported.
    #[error(
        "Move {number} takes {card} back from its foundation, which is not allowed here, so the \
         game starts from the position after it."
    )]
    TakenBack {
        /// The move's number from 1.
        number: usize,
        /// The card.
        card: Card,
    },
}
