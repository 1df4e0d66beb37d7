//! A hint in a reply.

use serde::Serialize;
use yukon_core::Move;

/// The coach's advice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// The move to play, or null if the game is stuck or won.
    #[serde(rename = "move")]
    pub step: Option<Move>,
    /// Why, in the player's words.
    pub reason: String,
    /// The moves of the plan, starting with this one.
    pub plan: Vec<Move>,
    /// How often the coach would win from here, from 0 to 1, judged from the face-up cards. In
    /// Russian it supposes a winnable deal.
    pub chance: f64,
}
