//! What the game answers.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    Calendar, Line, Message, Offer, PastGame, Review, ReviewCursor, Situation, Statistics, Verdict,
    View, Why,
};
use crate::{Level, Settings};

/// The answer to one request. A refusal has `error`, and has a `view` only if it is `stale`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Reply {
    /// Whether the request was carried out.
    pub ok: bool,
    /// Why it was not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Message>,
    /// The position in play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    /// The game in play.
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
    /// The settings as they are now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    /// For `hint`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    /// For `verdict`, `solution` and `rewind`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// For `why`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<Why>,
    /// For `solution`: the moves that win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<String>>,
    /// For `review`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
    /// For `preview` and `review`: a position of the reviewed game. For `read`: the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preview: Option<View>,
    /// For `stats`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Statistics>,
    /// For `calendar`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calendar: Option<Calendar>,
    /// For `look-up`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// For `history` and `unfinished`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<Vec<PastGame>>,
    /// For `export` and `export-part`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// For `words`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Phrasebook>,
    /// The request's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "number | string", optional))]
    pub id: Option<serde_json::Value>,
    /// What stands and what is offered. It comes with every `view`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// For `puzzles`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzles: Option<super::PuzzleProgress>,
    /// For `lines`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<Vec<Line>>,
    /// Where `preview` is in its game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<ReviewCursor>,
    /// For `face-up`: each column's face-down cards, most buried first, or `??` if unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face_down: Option<Vec<Vec<String>>>,
    /// For `export-part`: other parts follow.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub more: bool,
}

/// The game in play, apart from its cards.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameState {
    /// What other commands call this game.
    pub id: String,
    /// Changes whenever the position does. Send it back as `seen`.
    pub stamp: String,
    /// In a puzzle, which is not stored: the whole attempt. Given as `seen`, or to `open`, it
    /// takes the attempt up in a player that has started again.
    pub keepsake: Option<String>,
    /// Whether a turn is in effect.
    pub can_undo: bool,
    /// Whether the line in play goes on.
    pub can_redo: bool,
    /// Whether a new deal would give this game up.
    pub in_progress: bool,
    /// Whether a hint or the solver was used.
    pub helped: bool,
    /// The playing time so far.
    #[cfg_attr(test, ts(type = "number"))]
    pub elapsed_ms: u64,
    /// How much longer the clock runs if nothing happens. It is 0 while the clock is stopped.
    #[cfg_attr(test, ts(type = "number"))]
    pub runs_for_ms: u64,
    /// What to call the game: `Deal 172`.
    pub title: String,
    /// What a link should call its deal: a daily's name, or else its number.
    pub deal_name: Option<String>,
    /// The deal's level, once it has been worked out.
    pub level: Option<Level>,
    /// The level in words.
    pub level_text: Option<String>,
    /// The playing time, as `4:07`.
    pub time: String,
    /// How many lines have been tried.
    pub lines: usize,
    /// On a board with `<??>`: the cards that the player has named on the way here, in order.
    pub named: Vec<String>,
    /// Whether the game follows a real table, so that `amend` can put it right.
    pub can_amend: bool,
    /// Whether the coach plays along at that table.
    pub coached: bool,
    /// Whether every face-down card is known, as the solver needs.
    pub knows_every_card: bool,
    /// The game that "New deal" should ask for: the setting, unless a link or a number brought a
    /// relative to a player of Yukon.
    pub next_rules: &'static str,
}

/// One thing that a command did. Columns are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "an event's own text explains its fields")]
pub enum Event {
    /// A new game is on the table.
    Dealt,
    /// A card went to another column with `load` cards on it.
    Moved { card: String, load: usize, from: usize, to: usize },
    /// A card went to its foundation.
    WentHome { card: String, from: usize },
    /// A face-down card was uncovered.
    TurnedUp { card: String, column: usize },
    /// Moves were taken back.
    Undone { moves: usize },
    /// Every card is home.
    Won,
    /// There is no way forward.
    Stuck,
}

/// The coach's advice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// The move to play, or null if the game is stuck or won.
    #[serde(rename = "move")]
    pub step: Option<String>,
    /// Why, in the player's words.
    pub reason: String,
    /// The moves of the plan, starting with this one.
    pub plan: Vec<String>,
    /// How often the coach would win from here, from 0 to 1, judged from the face-up cards. In
    /// Russian it supposes a winnable deal.
    pub chance: f64,
}

/// The text of a front end that cannot format messages itself.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Phrasebook {
    /// The code of the language in use.
    pub language: String,
    /// Every language on offer.
    pub languages: Vec<Language>,
    /// Every game on offer, Yukon first. `value-russian` is a game's name, and a message such as
    /// `rules-building-russian` stands in for `rules-building` in that game.
    pub games: Vec<&'static str>,
    /// Every message by its id, with `{name}` where a value goes, and a plural in its general
    /// form. `card-8H` and the like are the cards' spoken names.
    pub messages: BTreeMap<String, String>,
}

/// A language that the game speaks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Language {
    /// Its code, as the `language` setting takes it.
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
