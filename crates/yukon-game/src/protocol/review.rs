//! The truth about a game, told afterwards.

use serde::Serialize;

use super::Verdict;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    pub deal: Option<String>,
    pub outcome: Outcome,
    /// The number, from 1, of the move that made a winnable game unwinnable.
    pub losing_move: Option<usize>,
    /// A move that would have kept the win in its place.
    pub better_move: Option<String>,
    /// Whether the cards then showing told against the losing move.
    pub blame: Option<Blame>,
    /// The review in the player's words, a paragraph each.
    pub summary: Vec<String>,
    /// The start, and then the position after each move.
    pub steps: Vec<ReviewStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    StillWinnable,
    /// It was winnable until `losing_move`.
    Lost,
    NeverWinnable,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Blame {
    Mistake,
    BadLuck,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewStep {
    /// The move that led here, or null at the start.
    #[serde(rename = "move")]
    pub step: Option<String>,
    pub verdict: Verdict,
    /// How many cards lie face down.
    pub hidden: usize,
    /// How many cards are home.
    pub home: usize,
    /// The graph's height, from 0 at the start to 100 at the win: turn-ups, then cards home.
    pub progress: usize,
}
