//! The question before a game is given up.

use ratatui::layout::Rect;
use yukon_game::protocol::Command;

use super::frame::note;
use super::{Context, Panel};
use crate::terminal::screen::action::{Action, Binding, Page, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::Canvas;

pub struct GiveUp {
    pub command: Command,
}

impl GiveUp {
    fn agree(&self) -> Action {
        Action::Send(self.command.clone()).after_closing()
    }

    fn deals(&self) -> bool {
        matches!(self.command, Command::New(_))
    }
}

impl Panel for GiveUp {
    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let [yes, no] = match self.deals() {
            true => ["key-leave", "key-stay"],
            false => ["key-give-up", "key-cancel"],
        };
        vec![
            Binding::new(words, Key::Char('y'), yes, self.agree()),
            Binding::new(words, Key::Esc, no, Action::Close),
        ]
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        let PanelInput::Key(key, _) = input else { return None };
        let is_any_deal = matches!(&self.command, Command::New(source) if source.deal.is_none());
        Some(match key {
            Key::Enter => self.agree(),
            // Whoever types a number here wants that deal, and not one by chance.
            Key::Char(digit @ '1'..='9') if is_any_deal => {
                Action::Open(Page::GoTo(digit.to_string())).after_closing()
            }
            Key::Char(' ') => return None,
            _ => Action::Close,
        })
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        let title = if self.deals() { "screen-leave-title" } else { "screen-give-up-title" };
        note(canvas, room, title, "screen-leave");
    }
}
