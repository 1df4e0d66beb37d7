//! What the solver answers.

use serde::Serialize;
use yukon_core::Move;

use crate::messages::Verdict;

/// What `verdict`, `solution` and `rewind` add to a reply.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Solved {
    /// Whether the game can be won. A puzzle's solution has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// The moves that win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<Move>>,
}

impl From<Verdict> for Solved {
    fn from(verdict: Verdict) -> Solved {
        Solved { verdict: Some(verdict), solution: None }
    }
}
