//! The lines of a game in a reply.

use serde::Serialize;
use yukon_core::Move;

/// One line that was tried in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    /// For `go-to-line`.
    pub key: String,
    /// Its moves, from the game's first.
    pub moves: Vec<Move>,
    /// Whether undo and redo move along this line.
    pub in_play: bool,
    /// Whether it ends in the win.
    pub won: bool,
    /// Where it leaves the line in play and how far it gets, in words.
    pub text: String,
}
