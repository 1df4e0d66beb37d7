//! How well the player plays, and what to work on.

use serde::Serialize;
use yukon_library::Lesson;

use crate::messages::Offer;

/// The share of shuffled deals that the player would win, with no help and no undo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Skill {
    /// From 0 to 1.
    pub wins: f64,
    /// The low end of its margin.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// How many of the latest games it comes from.
    pub games: usize,
}

/// A habit of the strategy guide that the player keeps dropping.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Focus {
    /// The lesson that teaches it.
    pub habit: Lesson,
    /// What it has cost, and what luck has.
    pub text: String,
    /// Starts its drills.
    pub offer: Offer,
}
