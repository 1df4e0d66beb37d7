//! The question before a game is given up.

use ratatui::layout::Rect;
use yukon_core::Rules;
use yukon_session::protocol::Command;

use super::frame::note;
use super::{Context, Panel};
use crate::terminal::screen::action::{Action, Binding, CHOOSE_GAME, Page, PanelInput};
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

    fn deals_by_chance(&self) -> bool {
        let is_fresh = |deal: &String| deal.parse::<Rules>().is_ok();
        matches!(&self.command, Command::New(source) if source.deal.iter().all(is_fresh))
    }
}

impl Panel for GiveUp {
    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let [yes, no] = match self.deals() {
            true => ["key-leave", "key-stay"],
            false => ["key-give-up", "key-cancel"],
        };
        let choose = Action::Open(Page::Relatives).after_closing();
        let mut keys = vec![
            Binding::new(words, Key::Char('y'), yes, self.agree()),
            Binding::new(words, Key::Esc, no, Action::Close),
        ];
        keys.extend(
            self.deals_by_chance()
                .then(|| Binding::new(words, CHOOSE_GAME, "key-choose-game", choose)),
        );
        keys
    }

    fn handle(&mut self, input: PanelInput, context: Context) -> Option<Action> {
        let PanelInput::Key(key, _) = input else { return None };

        Some(match key {
            Key::Enter => self.agree(),
            // Whoever types a number here wants that deal, and not one by chance.
            Key::Char(digit @ '1'..='9') if self.deals_by_chance() => {
                Action::Open(Page::GoTo(format!("{}{digit}", context.rules.prefix())))
                    .after_closing()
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
