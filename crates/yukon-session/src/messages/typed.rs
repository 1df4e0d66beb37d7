//! A card, a move or a game's name in a request.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

/// A value, or what a person typed for it. Text is read by the command, which can then say what
/// is wrong with it in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Typed<T> {
    /// The value itself.
    Exact(T),
    /// Text, as all JSON has it.
    Text(String),
}

impl<T: FromStr> Typed<T> {
    /// The value, unless the text does not name one.
    pub fn read(self) -> Result<T, T::Err> {
        match self {
            Typed::Exact(value) => Ok(value),
            Typed::Text(text) => text.parse(),
        }
    }
}

impl<T> From<T> for Typed<T> {
    fn from(value: T) -> Typed<T> {
        Typed::Exact(value)
    }
}

impl<'de, T> Deserialize<'de> for Typed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Typed<T>, D::Error> {
        String::deserialize(deserializer).map(Typed::Text)
    }
}
