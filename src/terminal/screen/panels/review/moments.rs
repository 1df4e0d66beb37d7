//! The list of what mattered in a game and what it cost, to choose from.

use ratatui::layout::Rect;
use ratatui::text::Line;
use yukon_session::protocol::{Command, Review};
use yukon_session::say;

use crate::report::review_row;
use crate::terminal::screen::action::PanelInput;
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::Canvas;
use crate::terminal::screen::panels::frame::{Focus, boxed, moved};

#[derive(Default)]
pub struct Moments {
    row: usize,
}

impl Moments {
    pub fn handle(&mut self, review: &Review, input: PanelInput) -> Option<Command> {
        let row = match input {
            PanelInput::Click(row) => row,
            PanelInput::Key(Key::Enter, _) => self.row,
            PanelInput::Key(key, _) => {
                self.row = moved(self.row, key, review.rows.len().saturating_sub(1));
                return None;
            }
            PanelInput::Paste(_) => return None,
        };
        Some(review.rows.get(row)?.command.clone())
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect, review: &Review) {
        let (text, focus) = match review.rows.is_empty() {
            true => (vec![say!(canvas.words, "review-no-moments").into()], Focus::Scrolled(0)),
            false => (
                review.rows.iter().map(review_row).map(Line::from).collect(),
                Focus::Selected(self.row),
            ),
        };
        boxed(canvas, room, "review-moments", text, focus);
    }
}
