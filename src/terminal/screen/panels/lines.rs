//! Every line that was tried in this game, to go back to.

use ratatui::layout::Rect;
use yukon_session::protocol::{Command, Line, Reply};

use super::frame::Listing;
use super::{Context, Panel};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::Canvas;

#[derive(Default)]
pub struct Lines {
    list: Listing<Line>,
}

impl Lines {
    fn go(&self) -> Option<Action> {
        let line = self.list.selected()?.key.clone();
        Some(Action::Send(Command::GoToLine { line }).after_closing())
    }
}

impl Panel for Lines {
    fn request(&self) -> Option<Command> {
        Some(Command::Lines { game: None, skip: None, limit: Some(self.list.limit) })
    }

    fn receive(&mut self, reply: &Reply) {
        self.list.fill(reply.lines());
    }

    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let go = self.go().map(|go| Binding::new(words, Key::Enter, "key-go-to-line", go));
        go.into_iter().chain([Binding::close(words)]).collect()
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        match input {
            PanelInput::Key(Key::Char('e'), _) => Some(Action::Close),
            PanelInput::Key(key, _) if self.list.step(key) => self.request().map(Action::Ask),
            PanelInput::Click(row) if std::mem::replace(&mut self.list.at, row) == row => self.go(),
            _ => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        let row = |line: &Line| line.text.clone().into();
        let messages = ["key-lines", "typed-no-lines"];
        self.list.draw(canvas, room, messages, |lines| lines.iter().map(row).collect());
    }
}
