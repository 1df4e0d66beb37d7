//! Every key of the table, to choose from.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use yukon_session::say;

use super::frame::{Focus, boxed, moved};
use super::{Context, Panel};
use crate::columns::{padded, widest};
use crate::terminal::screen::action::{Action, Binding, PanelInput, SHORTCUTS, Shortcut, key_name};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::Canvas;

const OWN_KEY: Key = Key::Char('m');

#[derive(Default)]
pub struct Menu {
    row: usize,
}

fn entries() -> Vec<Shortcut> {
    SHORTCUTS.into_iter().filter(|shortcut| shortcut.key != OWN_KEY).collect()
}

fn choose(shortcut: Shortcut) -> Action {
    (shortcut.action)().after_closing()
}

impl Panel for Menu {
    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let chosen = choose(entries()[self.row]);
        vec![Binding::new(words, Key::Enter, "key-choose", chosen), Binding::close(words)]
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        match input {
            PanelInput::Click(row) => entries().get(row).copied().map(choose),
            PanelInput::Key(OWN_KEY, _) => Some(Action::Close),
            PanelInput::Key(key, _) => {
                self.row = moved(self.row, key, entries().len() - 1);
                Shortcut::of(key).map(choose)
            }
            PanelInput::Paste(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, Context { words, .. }: Context) {
        let labels = widest(&SHORTCUTS.map(|shortcut| say!(words, shortcut.label)));
        let line = |shortcut: Shortcut| {
            let note = if shortcut.peeks { say!(words, "screen-peeks") } else { String::new() };
            Line::from(vec![
                Span::styled(format!("{:>2} ", key_name(shortcut.key)), canvas.palette.key),
                format!("{}  {note}", padded(&say!(words, shortcut.label), labels)).into(),
            ])
        };
        let text = entries().into_iter().map(line).collect();
        boxed(canvas, room, "key-menu", text, Focus::Selected(self.row));
    }
}
