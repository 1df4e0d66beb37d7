//! The list of a review's moments and of the lines that were taken back, to choose from.

use ratatui::layout::Rect;
use ratatui::text::Line;
use yukon_session::protocol::{Command, Review};
use yukon_session::{Words, say};

use crate::terminal::screen::action::PanelInput;
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::Canvas;
use crate::terminal::screen::panels::frame::{Focus, boxed, moved};

#[derive(Clone)]
pub enum Target {
    Place(usize),
    Undone(Command),
    /// The line that was not taken back.
    Standing,
}

pub struct Moments {
    /// A row that leads nowhere is a heading.
    rows: Vec<(String, Option<Target>)>,
    /// Which of the rows that lead somewhere is selected.
    choice: usize,
}

impl Moments {
    pub fn new(words: &Words, review: &Review, is_undone: bool, at: usize) -> Moments {
        let title = if review.moments.is_empty() { "typed-no-moments" } else { "review-moments" };
        let mut rows = vec![(say!(words, title), None)];
        rows.extend(review.moments.iter().map(|it| (it.text.clone(), Some(Target::Place(it.at)))));
        if !review.undone.is_empty() {
            rows.push((say!(words, "review-undone"), None));
        }
        for line in &review.undone {
            rows.push((line.text.clone(), Some(Target::Undone(line.command.clone()))));
        }
        rows.extend(
            is_undone.then(|| (say!(words, "screen-standing-line"), Some(Target::Standing))),
        );
        let choice = review.moments.iter().position(|moment| moment.at >= at).unwrap_or(0);
        Moments { rows, choice }
    }

    fn choices(&self) -> Vec<usize> {
        (0..self.rows.len()).filter(|&row| self.rows[row].1.is_some()).collect()
    }

    pub fn selected(&self) -> Option<usize> {
        self.choices().get(self.choice).copied()
    }

    pub fn handle(&mut self, input: PanelInput) -> Option<Target> {
        let row = match input {
            PanelInput::Click(row) => row,
            PanelInput::Key(Key::Enter, _) => self.selected()?,
            PanelInput::Key(key, _) => {
                self.choice = moved(self.choice, key, self.choices().len().saturating_sub(1));
                return None;
            }
            PanelInput::Paste(_) => return None,
        };
        self.rows.get(row)?.1.clone()
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let line = |(text, target): &(String, Option<Target>)| match target {
            Some(_) => Line::from(text.clone()),
            None => Line::styled(text.clone(), canvas.palette.key),
        };
        let text = self.rows.iter().map(line).collect();
        let focus = self.selected().map_or(Focus::Scrolled(0), Focus::Selected);
        boxed(canvas, room, "review-title", text, focus);
    }
}
