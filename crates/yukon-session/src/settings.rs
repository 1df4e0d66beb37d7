//! The player's choices, shared by every front end.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use yukon_core::{Rules, excerpt};
use yukon_library::small_documents::{Fields, Holds, Kind, from_fields};
use yukon_library::{Level, Library};

use crate::messages::Message;
use crate::say;
use crate::words::Words;
use crate::words::locales::{self, LOCALES};

static DEFAULTS: LazyLock<Fields> = LazyLock::new(|| Settings::default().to_map());

static SETTINGS: Kind = Kind {
    name: "settings",
    version: 1,
    migrate: |_, fields| {
        for (name, value) in fields {
            *value = Settings::choice(name, value).unwrap_or_else(|| value.take());
        }
    },
    allows: |name, value| {
        let choices = Settings::choices(name);
        choices.is_empty() || choices.contains(value)
    },
    // The file stands, except where it has a default and the other device made a choice.
    merge: |ours, mut theirs| {
        let defaults = Settings::default().to_map();
        theirs.retain(|name, _| ours.get(name).is_none_or(|it| Some(it) == defaults.get(name)));
        ours.extend(theirs);
    },
    holds: Holds::Choices,
    defaults: || Settings::default().to_map(),
};

/// The player's choices. Change them with the `settings` command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    /// Cards go home by themselves when that can never cost the game.
    pub auto_home: bool,
    /// Fresh deals are proved winnable.
    pub winnable_only: bool,
    /// Fresh deals that are proved winnable are fair too: good play wins them from the face-up cards.
    pub fair: bool,
    /// How hard fresh deals are. A deal of a chosen level is always winnable.
    pub difficulty: Level,
    /// The front end asks for a verdict after every move, and shows it.
    pub live_verdict: bool,
    /// A blunder is not played at once, and the player is asked to think again.
    pub second_thought: bool,
    /// A language's code, or null to follow the system.
    pub language: Option<String>,
    /// Cards have A, J, Q and K, in a language that has letters of its own.
    pub english_letters: bool,
    /// Dark or light.
    pub theme: Theme,
    /// Each suit has a colour of its own.
    pub four_colour: bool,
    /// Cards glide, and a win is celebrated.
    pub animations: bool,
    /// In the terminal: draw with ASCII alone.
    pub ascii: bool,
    /// In the browser: larger words, buttons, ranks and suits.
    pub large_marks: bool,
    /// In the browser: the layout is mirrored.
    pub left_handed: bool,
    /// In the browser: the first visit's lesson was played or skipped.
    pub lesson_seen: bool,
    /// Every card that can move is marked.
    pub mark_movable: bool,
    /// Quiet sounds, or a bell in the terminal.
    pub sounds: bool,
    /// On a phone: a light tap for each move.
    pub haptics: bool,
    /// The playing time is not shown during a game.
    pub hide_clock: bool,
    /// The picture on face-down cards.
    pub back: Back,
    /// The table's colour.
    pub felt: Felt,
    /// In the browser: the player was told that it may clear their games.
    pub storage_note_seen: bool,
    /// The game that is dealt: `yukon`, `russian` or `alaska`.
    pub rules: Rules,
}

/// The picture on face-down cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is its own name")]
pub enum Back {
    Mountains,
    Aurora,
    Lattice,
    Plain,
}

/// The table's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is its own name")]
pub enum Felt {
    Green,
    Blue,
    Wine,
    Slate,
}

/// The colours of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// As the system or the terminal has it.
    Auto,
    /// Light on dark.
    Dark,
    /// Dark on light.
    Light,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            auto_home: true,
            winnable_only: true,
            fair: true,
            difficulty: Level::Any,
            live_verdict: false,
            second_thought: false,
            language: None,
            english_letters: false,
            theme: Theme::Auto,
            four_colour: false,
            animations: true,
            ascii: false,
            large_marks: false,
            left_handed: false,
            lesson_seen: false,
            mark_movable: false,
            sounds: false,
            haptics: false,
            hide_clock: false,
            back: Back::Mountains,
            felt: Felt::Green,
            storage_note_seen: false,
            rules: Rules::Yukon,
        }
    }
}

impl Settings {
    pub(crate) fn read(library: &mut Library) -> Settings {
        from_fields(library.fields(&SETTINGS))
    }

    pub(crate) fn deals_winnably(&self) -> bool {
        self.winnable_only || self.difficulty != Level::Any
    }

    pub(crate) fn deals_fairly(&self) -> bool {
        self.fair && self.deals_winnably()
    }

    /// Stores those that differ, and leaves the others to whoever else may be changing them.
    pub(crate) fn change(
        &self,
        mut change: Fields,
        library: &mut Library,
        words: &Words,
    ) -> Result<(), Message> {
        for (name, value) in &mut change {
            *value = Settings::choice(name, value).ok_or_else(|| bad_setting(words, name))?;
        }
        let present = self.to_map();
        change.retain(|name, value| present.get(name) != Some(value));
        if !change.is_empty() {
            library.change(&SETTINGS, change);
        }
        Ok(())
    }

    /// Each setting's value by its name.
    pub fn to_map(&self) -> Fields {
        match serde_json::to_value(self) {
            Ok(Value::Object(map)) => map,
            _ => Fields::new(),
        }
    }

    /// The values that a setting takes. There are none if it is not a setting.
    pub fn choices(name: &str) -> Vec<Value> {
        match name {
            "difficulty" => ["any", "easy", "medium", "hard"].map(Value::from).into(),
            "rules" => Rules::ALL.iter().map(|rules| rules.key().into()).collect(),
            "theme" => ["auto", "dark", "light"].map(Value::from).into(),
            "back" => ["mountains", "aurora", "lattice", "plain"].map(Value::from).into(),
            "felt" => ["green", "blue", "wine", "slate"].map(Value::from).into(),
            "language" => {
                [Value::Null].into_iter().chain(LOCALES.iter().map(|it| it.code.into())).collect()
            }
            _ if DEFAULTS.contains_key(name) => vec![true.into(), false.into()],
            _ => Vec::new(),
        }
    }

    /// The choice that a value means, whatever its letter case and spaces. `pt` means `pt-BR`.
    pub fn choice(name: &str, value: &Value) -> Option<Value> {
        let is_meant = |choice: &Value| {
            let spellings = [Settings::typed(choice), choice.to_string()];
            let text = value.as_str().unwrap_or_default().trim();
            choice == value || spellings.iter().any(|it| it.eq_ignore_ascii_case(text))
        };
        let language =
            || Some(locales::nearest(value.as_str().filter(|_| name == "language")?)?.code.into());
        Settings::choices(name).into_iter().find(is_meant).or_else(language)
    }

    /// A value as a person types it: `on`, `off`, `auto`, `easy`.
    pub fn typed(value: &Value) -> String {
        match value {
            Value::Bool(on) => if *on { "on" } else { "off" }.to_owned(),
            Value::String(text) => excerpt(text),
            _ => "auto".to_owned(),
        }
    }
}

fn bad_setting(words: &Words, name: &str) -> Message {
    let values = Vec::from_iter(Settings::choices(name).iter().map(Settings::typed)).join(", ");
    let message = if values.is_empty() {
        let names = Vec::from_iter(Settings::default().to_map().into_iter().map(|(name, _)| name));
        say!(words, "no-such-setting", name = excerpt(name), names = names.join(", "))
    } else {
        say!(words, "bad-setting", name = name, values = values)
    };
    Message { code: "bad-setting", message }
}
