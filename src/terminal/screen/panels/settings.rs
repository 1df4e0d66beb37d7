//! The settings that mean something in a terminal.

use ratatui::layout::Rect;
use serde_json::Value;
use yukon_session::protocol::Command;
use yukon_session::{Settings, Words, say};

use super::frame::{Focus, Text, boxed, moved, tabulated};
use super::{Context, Panel};
use crate::columns::padded;
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, wrapped};

const NAMES: &[&str] = &[
    "auto_home",
    "rules",
    "winnable_only",
    "fair",
    "difficulty",
    "live_verdict",
    "second_thought",
    "mark_movable",
    "hide_clock",
    "sounds",
    "theme",
    "felt",
    "back",
    "four_colour",
    "ascii",
    "animations",
    "language",
    "english_letters",
];

const VALUE_WIDTH: usize = 11;
const NOTE_WIDTH: usize = 50;

#[derive(Default)]
pub struct SettingsList {
    row: usize,
}

impl SettingsList {
    /// The lines under the selected setting, if its name does not say enough.
    fn note(&self, words: &Words) -> Text {
        match NAMES[self.row] {
            "fair" => wrapped(&say!(words, "fair-means"), NOTE_WIDTH),
            "language" => wrapped(&say!(words, "language-note"), NOTE_WIDTH),
            "second_thought" => wrapped(&say!(words, "second-thought-means"), NOTE_WIDTH),
            _ => Text::new(),
        }
    }

    /// Gives the selected setting its next value, or the one before.
    fn cycle(&self, settings: &Settings, forward: bool) -> Action {
        let name = NAMES[self.row];
        let mut values = Settings::choices(name);
        if !forward {
            values.reverse();
        }
        let current = settings.to_map().remove(name);
        let place = values.iter().position(|value| Some(value) == current.as_ref());
        let next = values.swap_remove(place.map_or(0, |place| (place + 1) % values.len()));
        Action::Send(Command::Settings { change: [(name.to_owned(), next)].into_iter().collect() })
    }
}

impl Panel for SettingsList {
    fn keys(&self, Context { words, settings, .. }: Context) -> Vec<Binding> {
        let change = self.cycle(settings, true);
        vec![Binding::new(words, Key::Enter, "key-change", change), Binding::close(words)]
    }

    fn handle(&mut self, input: PanelInput, context: Context) -> Option<Action> {
        match input {
            PanelInput::Key(Key::Char('o'), _) => Some(Action::Close),
            PanelInput::Key(key @ (Key::Char(' ') | Key::Left | Key::Right), _) => {
                Some(self.cycle(context.settings, key != Key::Left))
            }
            PanelInput::Key(key, _) => {
                self.row = moved(self.row, key, NAMES.len() - 1);
                None
            }
            PanelInput::Click(line) => {
                let below_note = line.saturating_sub(self.note(context.words).len());
                self.row = line.min(below_note.max(self.row));
                Some(self.cycle(context.settings, true))
            }
            PanelInput::Paste(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, Context { words, settings, .. }: Context) {
        let values = settings.to_map();
        let row = |name: &str| {
            let value = match values.get(name) {
                Some(Value::Bool(on)) => say!(words, if *on { "value-on" } else { "value-off" }),
                Some(Value::String(code)) if name == "language" => Words::languages()
                    .into_iter()
                    .filter(|it| it.code == *code)
                    .map(|it| it.name)
                    .collect(),
                Some(Value::String(value)) => say!(words, &format!("value-{value}")),
                _ => say!(words, "value-auto"),
            };
            let label = match name {
                "sounds" => say!(words, "screen-setting-bell"),
                _ => say!(words, &format!("setting-{name}")),
            };
            (label, padded(&value, VALUE_WIDTH))
        };
        let mut text = tabulated(canvas, NAMES.iter().copied().map(row).collect());
        text.splice(self.row + 1..self.row + 1, self.note(words));
        boxed(canvas, room, "settings-title", text, Focus::Selected(self.row));
    }
}
