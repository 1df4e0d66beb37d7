//! What can be wrong with text.

use std::fmt;

use crate::{Card, CardSet, Refusal, Rules, TypedMove};

/// What is wrong with a card, a move, a deal, a board or a record. Quoted text is cut short and
/// safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The input is longer than [`MAX_INPUT_BYTES`](crate::MAX_INPUT_BYTES).
    #[error("the input is larger than 16 MB")]
    TooLarge,
    /// The record has more than [`MAX_MOVES`](crate::MAX_MOVES) moves.
    #[error("the game has more than 100,000 moves")]
    TooManyMoves,
    /// The input is binary.
    #[error("the input is not text")]
    NotText,
    /// The text has neither a deal nor a board.
    #[error("no deal or board found")]
    NoGame,
    /// This word should be a card.
    #[error("\"{0}\" is not a card")]
    NotACard(String),
    /// This word should be a move.
    #[error("\"{0}\" is not a move")]
    NotAMove(String),
    /// This word should be a deal.
    #[error("\"{0}\" is not a deal")]
    NotADeal(String),
    /// This word should be a range of deals, the lower number first.
    #[error("\"{0}\" is not a range")]
    NotARange(String),
    /// The deal's number is zero or too high.
    #[error("there is no deal \"{text}\": numbers run from 1 to {last}")]
    NoSuchDeal {
        /// The deal as written.
        text: String,
        /// The highest number of its kind.
        last: String,
    },
    /// A card appears twice.
    #[error("{card} appears twice{}{}", on_lines(*lines), also_missing(*missing))]
    Doubled {
        /// The first card to appear twice.
        card: Card,
        /// The lines that it is on, if it came from text.
        lines: Option<(usize, usize)>,
        /// The cards that do not appear, unless some are `<??>`.
        missing: CardSet,
    },
    /// The cards that do not appear are not as many as those written `<??>`.
    #[error("{}{}", missing(*cards), but_unknown(*unknown))]
    Missing {
        /// The cards that do not appear.
        cards: CardSet,
        /// How many cards are written `<??>`.
        unknown: usize,
    },
    /// The board has this many columns, and not seven.
    #[error("the board has {0} columns, not 7")]
    ColumnCount(usize),
    /// A numbered column is out of order: this number was due.
    #[error("column {0} should come here")]
    ColumnOrder(usize),
    /// A face-down card lies on a face-up one.
    #[error("a face-down card lies on a face-up one")]
    FaceDownOnTop,
    /// An angle bracket has no partner.
    #[error("an angle bracket has no partner")]
    Bracket,
    /// A column may mean that some of its cards lie face down, or that none does.
    #[error("it is not clear which cards lie face down; write those like <8H> or <??>")]
    UnclearFaceDown,
    /// A count follows a column's cards, so they may be written from either end.
    #[error("it is not clear which end of the column is on top; write the count first")]
    UnclearOrder,
    /// The cards do not come to 52, and one column is not as a fresh deal's.
    #[error(
        "the cards do not come to 52; column {column} has {} face down and {} face up, where a fresh deal has {} and {}",
        written.0, written.1, dealt.0, dealt.1
    )]
    UnlikeADeal {
        /// Its number, from 1.
        column: usize,
        /// How many cards it has face down, and how many face up.
        written: (usize, usize),
        /// How many a fresh deal has there.
        dealt: (usize, usize),
    },
    /// The lines seem to run across the columns, and this one does not show which has which card.
    #[error("it is not clear which column each card is in; write one line for each column")]
    UnclearRow,
    /// The text is JSON, as other solvers take it.
    #[error("this is JSON, not board text; write one line for each column")]
    Json,
    /// An unknown card is uncovered, so it would be face up.
    #[error("an unknown card is uncovered")]
    UnknownOnTop,
    /// The foundations line names this card and another of its suit.
    #[error("{0} is the second foundation of its suit")]
    SecondFoundation(Card),
    /// The text has a second game, which starts on this line.
    #[error("a second deal or board starts here")]
    SecondGame,
    /// The record is in a format that a later release wrote.
    #[error("the format \"{0}\" is not known to this release")]
    UnknownFormat(String),
    /// The text is for a game that is none of the [`Rules`].
    #[error("the rules are \"{0}\", not Yukon, Russian or Alaska")]
    OtherRules(String),
    /// The text names two games.
    #[error("the rules are given as both {0} and {1}")]
    TwoRules(Rules, Rules),
    /// A move in the record is not legal.
    #[error("move {number}, {step}: {refusal}")]
    IllegalMove {
        /// Its number, from 1.
        number: usize,
        /// The move.
        step: TypedMove,
        /// Why it is not legal.
        refusal: Refusal,
    },
}

fn on_lines(lines: Option<(usize, usize)>) -> String {
    match lines {
        Some((first, second)) if first == second => format!(", on line {first}"),
        Some((first, second)) => format!(", on lines {first} and {second}"),
        None => String::new(),
    }
}

fn missing(cards: CardSet) -> String {
    let names: Vec<_> = cards.iter().map(|card| card.to_string()).collect();
    match &names[..] {
        [] => "no card is missing".to_owned(),
        [name] => format!("{name} is missing"),
        _ => format!("{} are missing", names.join(" ")),
    }
}

fn also_missing(cards: CardSet) -> String {
    if cards.is_empty() { String::new() } else { format!("; {}", missing(cards)) }
}

fn but_unknown(count: usize) -> String {
    if count == 0 { String::new() } else { format!(", but {count} written as unknown") }
}

impl Fault {
    pub(crate) fn on(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

/// What is wrong with board text or a record, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}
