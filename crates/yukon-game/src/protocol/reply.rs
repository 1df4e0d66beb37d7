//! What the game answers.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{PastGame, Review, Statistics, View};
use crate::Settings;

/// The answer to one request. A refusal has `error`, and has a `view` only if it is `stale`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Reply {
    pub ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameState>,
    /// What the command did, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Event>>", optional))]
    pub events: Vec<Event>,
    /// What happened or was found, in the player's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub say: Option<String>,
    /// Warnings that the player must see, such as a save that failed. Each is sent once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Message>>", optional))]
    pub notices: Vec<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preview: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Statistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<Vec<PastGame>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Phrasebook>,
}

/// A sentence for the player, with a code that is the same in every language and release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Message {
    pub code: &'static str,
    pub message: String,
}

/// The game in play, apart from its cards.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameState {
    pub id: String,
    /// Changes whenever the position does. Send it back as `seen`.
    pub stamp: String,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether leaving now would count as a loss.
    pub in_progress: bool,
    /// Whether a hint or the solver was used.
    pub helped: bool,
    /// The playing time so far.
    #[cfg_attr(test, ts(type = "number"))]
    pub elapsed_ms: u64,
    /// How much longer the clock runs if nothing happens. It is 0 while the clock is stopped.
    #[cfg_attr(test, ts(type = "number"))]
    pub runs_for_ms: u64,
}

/// One thing that a command did. Columns are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// A new game is on the table.
    Dealt,
    /// A card went to another column with `load` cards on it.
    Moved {
        card: String,
        load: usize,
        from: usize,
        to: usize,
    },
    WentHome {
        card: String,
        from: usize,
    },
    TurnedUp {
        card: String,
        column: usize,
    },
    /// Moves were taken back.
    Undone {
        moves: usize,
    },
    Won,
    Stuck,
}

/// The coach's advice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// The move to play, or null if the game is stuck or won.
    #[serde(rename = "move")]
    pub step: Option<String>,
    pub reason: String,
    /// The moves of the plan, starting with this one.
    pub plan: Vec<String>,
}

/// What the solver proved. It is `unknown` only if its budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Winnable,
    Unwinnable,
    Unknown,
}

impl From<&yukon_solver::Verdict> for Verdict {
    fn from(verdict: &yukon_solver::Verdict) -> Verdict {
        match verdict {
            yukon_solver::Verdict::Winnable(_) => Verdict::Winnable,
            yukon_solver::Verdict::Unwinnable => Verdict::Unwinnable,
            yukon_solver::Verdict::Unknown => Verdict::Unknown,
        }
    }
}

/// The text of a front end that cannot format messages itself.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Phrasebook {
    /// The code of the language in use.
    pub language: String,
    pub languages: Vec<Language>,
    /// Every message by its id, with `{name}` where a value goes, and a plural in its general
    /// form. `card-8H` and the like are the cards' spoken names.
    pub messages: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Language {
    pub code: String,
    /// The language's name for itself.
    pub name: String,
}

impl From<yukon_core::Event> for Event {
    fn from(event: yukon_core::Event) -> Event {
        match event {
            yukon_core::Event::Moved { card, load, from, to, .. } => {
                Event::Moved { card: card.to_string(), load, from: from.number(), to: to.number() }
            }
            yukon_core::Event::WentHome { card, from } => {
                Event::WentHome { card: card.to_string(), from: from.number() }
            }
            yukon_core::Event::TurnedUp { card, column } => {
                Event::TurnedUp { card: card.to_string(), column: column.number() }
            }
        }
    }
}
