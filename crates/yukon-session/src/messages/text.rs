//! Text for a front end to lay out.

use std::collections::BTreeMap;

use serde::Serialize;
use yukon_core::Rules;

/// A sentence for the player, with a code that is the same in every language and release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Message {
    /// For programs: `illegal-move`.
    pub code: &'static str,
    /// For people, in their language.
    pub message: String,
}

/// One statistic, as people read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    /// The same in every language: `win-rate`.
    pub name: &'static str,
    /// `Win rate`.
    pub label: String,
    /// `67%`.
    pub value: String,
}

/// The text of a front end that cannot format messages itself.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Phrasebook {
    /// The code of the language in use.
    pub language: String,
    /// Whether it is written from right to left.
    pub is_right_to_left: bool,
    /// Every language on offer.
    pub languages: Vec<Language>,
    /// Every game on offer, Yukon first. `value-russian` is a game's name, and a message such as
    /// `rules-building-russian` stands in for `rules-building` in that game.
    pub games: Vec<Rules>,
    /// Every message by its id, with `{name}` where a value goes, and a plural in its general
    /// form. `card-8H` and the like are the cards' spoken names.
    pub messages: BTreeMap<String, String>,
    /// The other forms of the messages that have any.
    pub choices: BTreeMap<String, Choices>,
}

/// The forms of a message, apart from its general one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choices {
    /// The value that chooses among them.
    pub by: String,
    /// By that value itself, or else by its kind of plural: `0`, `one`, `few`.
    pub forms: BTreeMap<String, String>,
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
