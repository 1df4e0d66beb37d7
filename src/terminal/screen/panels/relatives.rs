//! Choosing among Yukon and its relatives.

use ratatui::layout::Rect;
use yukon_core::Rules;
use yukon_session::protocol::Command;

use super::frame::{Focus, boxed, moved};
use super::{Context, Panel};
use crate::columns::{padded, widest};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::Canvas;

#[derive(Default)]
pub struct Relatives {
    /// It starts on the game in play.
    row: Option<usize>,
}

impl Relatives {
    fn row(&self, context: Context) -> usize {
        self.row.or(Rules::ALL.iter().position(|&rules| rules == context.rules)).unwrap_or(0)
    }
}

fn deal(rules: &Rules) -> Action {
    Action::Deal(Command::for_deal(rules.key())).after_closing()
}

impl Panel for Relatives {
    fn keys(&self, context: Context) -> Vec<Binding> {
        let chosen = deal(&Rules::ALL[self.row(context)]);
        vec![
            Binding::new(context.words, Key::Enter, "key-deal", chosen),
            Binding::close(context.words),
        ]
    }

    fn handle(&mut self, input: PanelInput, context: Context) -> Option<Action> {
        match input {
            PanelInput::Click(row) => Rules::ALL.get(row).map(deal),
            PanelInput::Key(key, _) => {
                self.row = Some(moved(self.row(context), key, Rules::ALL.len() - 1));
                None
            }
            PanelInput::Paste(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, context: Context) {
        let words = context.words;
        let names = widest(&Vec::from_iter(Rules::ALL.iter().map(|&rules| words.game_name(rules))));
        let line = |&rules: &Rules| {
            format!(
                "{}  {}",
                padded(&words.game_name(rules), names),
                words.under(rules, "in-short")
            )
            .into()
        };
        let text = Rules::ALL.iter().map(line).collect();
        boxed(canvas, room, "key-choose-game", text, Focus::Selected(self.row(context)));
    }
}
