//! The player's progress in puzzles.

use serde::Serialize;
use yukon_core::Rules;

use crate::messages::{Figure, Offer};

/// How the player has done in one game's puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleProgress {
    /// The game: `yukon`, `russian` or `alaska`.
    pub rules: Rules,
    /// What puzzles are, or how the latest have gone.
    pub text: String,
    /// The rating and the counts, in words.
    pub figures: Vec<Figure>,
    /// The rating before the latest 50 puzzles, and after each of them.
    pub ratings: Vec<i32>,
    /// The next puzzle, and any mistake that is due.
    pub offers: Vec<Offer>,
}
