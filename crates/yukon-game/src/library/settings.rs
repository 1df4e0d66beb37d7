//! The settings, as a document that people also edit.

use serde_json::Value;

use super::Library;
use super::small_documents::{Holds, Kind, from_fields};
use crate::Settings;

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

impl Library {
    pub fn settings(&mut self) -> Settings {
        from_fields(self.fields(&SETTINGS))
    }

    /// Changes some settings, and leaves the others to whoever else may be changing them.
    pub fn change_settings(&mut self, changes: impl IntoIterator<Item = (String, Value)>) {
        self.small.change(&SETTINGS, changes.into_iter().collect());
    }
}
