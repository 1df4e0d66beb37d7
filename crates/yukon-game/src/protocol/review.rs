//! The truth about a game, told afterwards.

use serde::Serialize;

use super::{Command, Verdict, Why, without_nulls};

/// Where a game was won or lost.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// The deal's number, if it has one.
    pub deal: Option<String>,
    /// What the solver found.
    pub outcome: Outcome,
    /// The number, from 1, of the move that made a winnable game unwinnable.
    pub losing_move: Option<usize>,
    /// A move that would have kept the win in its place.
    pub better_move: Option<String>,
    /// The moves from `better_move` on, after which the losing move is impossible or harmless.
    /// The last is the one that matters.
    pub better_plan: Vec<String>,
    /// Why the first lost position is lost.
    pub why: Option<Why>,
    /// Whether the cards then showing told against the losing move.
    pub blame: Option<Blame>,
    /// The review in the player's words, a paragraph each.
    pub summary: Vec<String>,
    /// The start, and then the position after each move.
    pub steps: Vec<ReviewStep>,
}

/// The truth about a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// It was won.
    Won,
    /// Its last position can be won.
    StillWinnable,
    /// It was winnable until `losing_move`.
    Lost,
    /// Not even its start could be won.
    NeverWinnable,
    /// The solver could not tell.
    Unknown,
}

/// Whose fault the losing move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Blame {
    /// The face-up cards warned of it.
    Mistake,
    /// They did not.
    BadLuck,
}

/// One position of a reviewed game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewStep {
    /// The move that led here, or null at the start.
    #[serde(rename = "move")]
    pub step: Option<String>,
    /// Whether it could be won.
    pub verdict: Verdict,
    /// How many cards lie face down.
    pub hidden: usize,
    /// How many cards are home.
    pub home: usize,
    /// The graph's height, from 0 at the start to 100 at the win: turn-ups, then cards home.
    pub progress: usize,
}

/// A place in a reviewed game, and the ways on from it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewCursor {
    /// How many moves led here.
    pub at: usize,
    /// The place of the game's last position.
    pub last: usize,
    /// The place before this one, for `preview`.
    pub earlier: Option<usize>,
    /// The place after this one.
    pub later: Option<usize>,
    /// What comes next, in words.
    pub text: String,
    /// The move that was played from here.
    pub next_move: Option<String>,
    /// Whether that move lost the game.
    pub is_losing_move: bool,
    /// If it did, one that would have kept the win.
    pub better_move: Option<String>,
    /// Plays on from here.
    #[serde(serialize_with = "without_nulls")]
    #[cfg_attr(test, ts(as = "Command"))]
    pub play_on: Command,
}
