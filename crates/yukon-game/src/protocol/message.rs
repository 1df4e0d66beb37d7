//! Refusals, warnings and marks.

use serde::Serialize;

/// A sentence for the player, with a code that is the same in every language and release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Message {
    /// For programs: `illegal-move`.
    pub code: &'static str,
    /// For people, in their language.
    pub message: String,
}
