//! Challenges in replies.

use serde::Serialize;

use crate::messages::Offer;

/// What `challenge` adds to a reply: a finished game, to send to a friend.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge {
    /// The name that it is sent under, which may be empty.
    pub name: String,
    /// The result to beat, to go before the link. It names no move.
    pub text: String,
    /// What `visit` opens.
    pub link: String,
}

/// What `compare` adds to a reply: the player's game beside their friend's. Until the player's has
/// ended, it has only the result to beat and an offer to give up.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    /// Who won the challenge.
    pub winner: Option<Side>,
    /// Who gave less away by their choices.
    pub chose_better: Option<Side>,
    /// Who gained more by the cards that they turned over.
    pub luckier: Option<Side>,
    /// The first move of the player's game, from 1, that the friend did not make.
    pub parted_at: Option<usize>,
    /// All of that in sentences, the winner first.
    pub summary: Vec<String>,
    /// A label, the player's figure and the friend's. The first row has their names.
    pub rows: Vec<[String; 3]>,
    /// For the player and then the friend: the cards face down after each move of their own.
    pub face_down: Vec<Vec<usize>>,
    /// What would end the player's game.
    pub offer: Option<Offer>,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The player.
    You,
    /// Whoever sent the challenge.
    Friend,
    /// They are level.
    Neither,
}
