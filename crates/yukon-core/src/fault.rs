//! What can be wrong with text.

use crate::{Card, CardSet, Refusal, Rules, TypedMove};

/// What is wrong with a card, a move, a deal, a board or a record. Quoted text is cut short and
/// safe to print. Sentences for players are the front end's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Fault {
    /// The input is longer than [`MAX_INPUT_BYTES`](crate::MAX_INPUT_BYTES).
    TooLarge,
    /// The record has more than [`MAX_MOVES`](crate::MAX_MOVES) moves.
    TooManyMoves,
    /// The text has neither a deal nor a board.
    NoGame,
    /// This word should be a card.
    NotACard(String),
    /// This word should be a move.
    NotAMove(String),
    /// This word should be a deal.
    NotADeal(String),
    /// This word should be a range of deals, the lower number first.
    NotARange(String),
    /// The deal's number is zero or too high.
    NoSuchDeal {
        /// The deal as written.
        text: String,
        /// The highest number of its kind.
        last: String,
    },
    /// A card appears twice.
    Doubled {
        /// The first card to appear twice.
        card: Card,
        /// The lines that it is on, if it came from text.
        lines: Option<(usize, usize)>,
        /// The cards that do not appear, unless some are `<??>`.
        missing: CardSet,
    },
    /// The cards that do not appear are not as many as those written `<??>`.
    Missing {
        /// The cards that do not appear.
        cards: CardSet,
        /// How many cards are written `<??>`.
        unknown: usize,
    },
    /// The board has this many columns, and not seven.
    ColumnCount(usize),
    /// A face-down card lies on a face-up one.
    FaceDownOnTop,
    /// An unknown card is uncovered, so it would be face up.
    UnknownOnTop,
    /// The foundations line names this card and another of its suit.
    SecondFoundation(Card),
    /// The text has a second game, which starts on this line.
    SecondGame,
    /// The record is in a format that a later release wrote.
    UnknownFormat(String),
    /// The text is for a game that is none of the [`Rules`].
    OtherRules(String),
    /// The text names two games.
    TwoRules(Rules, Rules),
    /// A move in the record is not legal.
    IllegalMove {
        /// Its number, from 1.
        number: usize,
        /// The move.
        step: TypedMove,
        /// Why it is not legal.
        refusal: Refusal,
    },
}

impl Fault {
    /// The fault, on this line.
    pub fn on(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

/// What is wrong with board text or a record, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct ReadError {
    /// The line, from 1, if the fault is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> ReadError {
        ReadError { line: None, fault }
    }
}
