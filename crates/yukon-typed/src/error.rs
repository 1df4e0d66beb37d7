//! Why a text is refused.

use yukon_core::{Fault, ReadError};

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The line, from 1, if the cause is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a text. Quoted text is cut short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A fault that plain board text or a plain record can have too.
    Plain(Fault),
    /// The input is binary, or UTF-16 with no byte-order mark.
    NotText,
    /// The line has bytes that are not UTF-8.
    Encoding,
    /// The text is JSON, as other solvers take it.
    Json,
    /// This line is not understood, and is neither a title nor a comment.
    UnknownLine(String),
    /// This title or comment may change what the rest means.
    MayMatter(Topic, String),
    /// A bracket has no partner.
    Bracket,
    /// A labelled column is out of order: this number was due.
    ColumnOrder(usize),
    /// A column may mean that some of its cards lie face down, or that none does.
    UnclearFaceDown,
    /// The columns have counts of face-down cards, and yet all 52 cards are named.
    CountedAndNamed,
    /// A count follows a column's cards, so they may be written from either end.
    UnclearOrder,
    /// The lines seem to run across the columns, and this one does not show which has which card.
    UnclearRow,
    /// This stands to the right of the seventh column.
    BesideTable(String),
    /// The cards do not come to 52, and one column is not as a fresh deal's.
    UnlikeADeal {
        /// Its number, from 1.
        column: usize,
        /// How many cards it has face down, and how many face up.
        written: (usize, usize),
        /// How many a fresh deal has there.
        dealt: (usize, usize),
    },
}

/// What a title or a comment may speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Which game is played.
    Game,
    /// Which end of a column is written first.
    Order,
    /// Which program's deal a number is.
    Program,
    /// Which cards lie face down, or how many.
    Count,
}

impl Cause {
    pub(crate) fn on(self, line: usize) -> Error {
        Error { line: Some(line), cause: self }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Error {
        Error { line: None, cause }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Cause::Plain(fault).into()
    }
}

impl From<ReadError> for Error {
    fn from(ReadError { line, fault }: ReadError) -> Error {
        Error { line, cause: Cause::Plain(fault) }
    }
}
