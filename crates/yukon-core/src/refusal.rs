//! Why a move is not allowed.

use crate::{Card, Column, Rules};

/// Why a move is not allowed. A refusal tells nothing about any face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Refusal {
    /// The card to move, or its target, is face down.
    FaceDown(Card),
    /// The card to move, or its target, is on its foundation.
    AlreadyHome(Card),
    /// The target, or the card to send home, has cards on it.
    Covered(Card),
    /// The card does not fit on its target, under these rules.
    DoesNotFit(Card, Rules),
    /// The target is in the card's own column.
    SameColumn(Card),
    /// The card is not a King, and was sent to an empty column.
    NotAKing(Card),
    /// A King was sent to an empty column, and there is none.
    NoEmptyColumn,
    /// A lower card of the suit has to go home first.
    NotNext {
        /// The card that was sent home.
        card: Card,
        /// The card that the foundation needs.
        first: Card,
    },
    /// A card was named alone and has no move.
    NoMove(Card),
    /// A card was named alone and has more than one move.
    SeveralMoves(Card),
    /// A move was named by its column, which is empty.
    EmptyColumn(Column),
    /// A move was named by its column, and no card there fits.
    NoneFits {
        /// The column that was named.
        from: Column,
        /// The card that one would have to lie on, or none in an empty column.
        host: Option<Card>,
    },
    /// A move was named by its column, and more than one card there fits.
    SeveralFit(Column),
    /// The move would turn up a card that the board text gives as `<??>`.
    UnknownCard(Column),
}
