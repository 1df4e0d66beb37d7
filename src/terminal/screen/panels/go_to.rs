//! Choosing a deal by its number.

use ratatui::layout::Rect;
use ratatui::text::Line;
use yukon_session::protocol::Command;
use yukon_session::say;

use super::frame::{Focus, boxed};
use super::{Context, Panel};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, wrapped};
use crate::terminal::typed::typed_on;

pub struct GoTo {
    pub deal: String,
}

impl Panel for GoTo {
    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        // The panel stays until the cards are dealt, so that a wrong number can be put right.
        let deal = match self.deal.trim() {
            "" => Action::Close,
            deal => Action::Deal(Command::for_deal(deal)),
        };
        vec![Binding::new(words, Key::Enter, "key-deal", deal), Binding::close(words)]
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        match input {
            PanelInput::Key(Key::Char(sign), _) => self.deal = typed_on(&self.deal, [sign]),
            PanelInput::Key(Key::Backspace, _) => drop(self.deal.pop()),
            PanelInput::Paste(text) => self.deal = typed_on(&self.deal, text.chars()),
            _ => {}
        }
        None
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, context: Context) {
        let mut text = wrapped(&say!(context.words, "screen-go-to"), 52);
        let field = Line::styled(format!("> {}_", self.deal), canvas.palette.key);
        text.extend([Line::default(), field]);
        boxed(canvas, room, "key-go-to", text, Focus::Scrolled(0));
    }
}
