//! Why a proof is refused.

use std::fmt;

/// Why a text does not prove its verdict. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the only field is the line")]
pub enum Flaw {
    /// The position has cards written `<??>`.
    UnknownCards,
    /// The text does not begin as a proof does.
    NotAProof,
    /// It is in a later format, or for other rules.
    Unsupported,
    /// Its last line is not `End`.
    Cut,
    /// It is about another position.
    OtherPosition,
    /// A line is not in the format.
    Unreadable { line: usize },
    /// The rules refuse a move.
    IllegalMove { line: usize },
    /// A claim does not follow from the lemmas and the claims that it cites.
    DoesNotFollow { line: usize },
    /// The moves do not win, or the last claim is not about the start.
    NoConclusion,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Flaw::UnknownCards => write!(f, "the position has unknown cards"),
            Flaw::NotAProof => write!(f, "this is not a proof"),
            Flaw::Unsupported => write!(f, "the proof is in a later format, or for other rules"),
            Flaw::Cut => write!(f, "the proof is cut short"),
            Flaw::OtherPosition => write!(f, "the proof is for another position"),
            Flaw::Unreadable { line } => write!(f, "line {line} cannot be read"),
            Flaw::IllegalMove { line } => write!(f, "the move on line {line} is not legal"),
            Flaw::DoesNotFollow { line } => write!(f, "the claim on line {line} does not follow"),
            Flaw::NoConclusion => write!(f, "the proof stops short of its verdict"),
        }
    }
}

impl std::error::Error for Flaw {}
