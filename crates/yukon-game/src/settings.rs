//! The player's choices, shared by every front end.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::words::language_codes;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    /// Cards go home by themselves when that can never cost the game.
    pub auto_home: bool,
    /// Fresh deals are proved winnable.
    pub winnable_only: bool,
    /// How hard fresh deals are. A deal of a chosen level is always winnable.
    pub difficulty: Level,
    /// The front end asks for a verdict after every move, and shows it.
    pub live_verdict: bool,
    /// A language's code, or null to follow the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub four_colour: bool,
    pub animations: bool,
    /// In the terminal: draw with ASCII alone.
    pub ascii: bool,
    /// In the browser: larger ranks and suits.
    pub large_marks: bool,
    /// In the browser: the layout is mirrored.
    pub left_handed: bool,
    /// In the browser: the first visit's lesson was played or skipped.
    pub lesson_seen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Any,
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Auto,
    Dark,
    Light,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            auto_home: true,
            winnable_only: true,
            difficulty: Level::Any,
            live_verdict: false,
            language: None,
            theme: Theme::Auto,
            four_colour: false,
            animations: true,
            ascii: false,
            large_marks: false,
            left_handed: false,
            lesson_seen: false,
        }
    }
}

impl Settings {
    /// Each setting's value by its name.
    pub fn to_map(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(map)) => map,
            _ => Map::new(),
        }
    }

    /// The values that a setting takes. There are none if it is not a setting.
    pub fn choices(name: &str) -> Vec<Value> {
        match name {
            "difficulty" => ["any", "easy", "medium", "hard"].map(Value::from).into(),
            "theme" => ["auto", "dark", "light"].map(Value::from).into(),
            "language" => {
                [Value::Null].into_iter().chain(language_codes().map(Value::from)).collect()
            }
            _ if Settings::default().to_map().contains_key(name) => vec![true.into(), false.into()],
            _ => Vec::new(),
        }
    }

    /// A value as a person types it: `on`, `off`, `auto`, `easy`.
    pub fn typed(value: &Value) -> String {
        match value {
            Value::Bool(on) => if *on { "on" } else { "off" }.to_owned(),
            Value::String(text) => yukon_core::excerpt(text),
            _ => "auto".to_owned(),
        }
    }

    /// These settings with one changed, if there is such a setting and it takes the value.
    pub(crate) fn with(&self, name: &str, value: Value) -> Option<Settings> {
        let mut map = self.to_map();
        *map.get_mut(name)? =
            Some(value).filter(|value| Settings::choices(name).contains(value))?;
        serde_json::from_value(Value::Object(map)).ok()
    }

    /// The settings in a damaged file that still make sense.
    pub(crate) fn salvage(content: &[u8]) -> Settings {
        let written: Map<String, Value> = serde_json::from_slice(content).unwrap_or_default();
        let keep = |settings: Settings, (name, value): (String, Value)| {
            settings.with(&name, value).unwrap_or(settings)
        };
        written.into_iter().fold(Settings::default(), keep)
    }
}
