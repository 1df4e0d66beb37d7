//! How hard a deal is.

use serde::{Deserialize, Serialize};

/// How hard a deal is for a player who cannot see its face-down cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// As a setting: whatever comes.
    Any,
    /// Casual play wins at least three times in four, or in Alaska seven in twelve.
    Easy,
    /// Casual play wins at least one time in three.
    Medium,
    /// Casual play wins less often than that.
    Hard,
}
