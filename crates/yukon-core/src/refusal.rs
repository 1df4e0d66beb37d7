//! Why a move is not allowed.

use crate::{Card, Column, Rules};

/// Why a move is not allowed. A refusal tells nothing about any face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The card to move, or its target, is face down.
    #[error("{0} is not face up")]
    FaceDown(Card),
    /// The card to move, or its target, is on its foundation.
    #[error("{0} is already home")]
    AlreadyHome(Card),
    /// The target, or the card to send home, has cards on it.
    #[error("{0} is covered")]
    Covered(Card),
    /// The card does not fit on its target, under these rules.
    #[error("{0} needs {need}", need = need(*.0, *.1))]
    DoesNotFit(Card, Rules),
    /// The target is in the card's own column.
    #[error("{0} is already in that column")]
    SameColumn(Card),
    /// The card is not a King, and was sent to an empty column.
    #[error("only a King goes in an empty column, not {0}")]
    NotAKing(Card),
    /// A King was sent to an empty column, and there is none.
    #[error("no column is empty")]
    NoEmptyColumn,
    /// A lower card of the suit has to go home first.
    #[error("{first} must go home before {card}")]
    NotNext {
        /// The card that was sent home.
        card: Card,
        /// The card that the foundation needs.
        first: Card,
    },
    /// A card was named alone and has no move.
    #[error("{0} has no move")]
    NoMove(Card),
    /// A card was named alone and has more than one move.
    #[error("{0} has more than one move")]
    SeveralMoves(Card),
    /// A move was named by its column, which is empty.
    #[error("column {0} is empty")]
    EmptyColumn(Column),
    /// A move was named by its column, and no card there fits.
    #[error("no face-up card in column {from} fits there")]
    NoneFits {
        /// The column that was named.
        from: Column,
        /// The card that one would have to lie on, or none in an empty column.
        host: Option<Card>,
    },
    /// A move was named by its column, and more than one card there fits.
    #[error("more than one card in column {0} fits there")]
    SeveralFit(Column),
    /// The move would turn up a card that the board text gives as `<??>`.
    #[error("the card that would turn up in column {0} is not known")]
    UnknownCard(Column),
}

fn need(card: Card, rules: Rules) -> String {
    let hosts = rules.hosts(card);
    let mut places: Vec<_> = match rules {
        Rules::Yukon => {
            hosts.take(1).map(|host| format!("a {} {}", host.colour(), host.rank())).collect()
        }
        Rules::Russian | Rules::Alaska => hosts.map(|host| host.to_string()).collect(),
    };
    places.extend(card.fits_in_empty_column().then(|| "an empty column".to_owned()));
    places.join(" or ")
}
