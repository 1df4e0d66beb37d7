//! The lessons of the course, to choose from.

use ratatui::layout::Rect;
use yukon_session::protocol::{Command, CourseLesson, Reply};

use super::frame::{Focus, boxed, moved, note, tabulated};
use super::{Context, Panel};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::Canvas;

#[derive(Default)]
pub struct Lessons {
    lessons: Vec<CourseLesson>,
    row: usize,
}

impl Lessons {
    fn start(&self, row: usize) -> Option<Action> {
        Some(Action::Send(self.lessons.get(row)?.offer.command.clone()).after_closing())
    }
}

impl Panel for Lessons {
    fn request(&self) -> Option<Command> {
        Some(Command::Course { rules: None })
    }

    fn receive(&mut self, reply: &Reply) {
        self.lessons = reply.course().map(|course| course.lessons.clone()).unwrap_or_default();
        self.row = self.lessons.iter().position(|lesson| lesson.offer.main).unwrap_or(0);
    }

    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let start = self.start(self.row).map(|it| Binding::new(words, Key::Enter, "key-play", it));
        start.into_iter().chain([Binding::close(words)]).collect()
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        match input {
            PanelInput::Click(row) => self.start(row),
            PanelInput::Key(Key::Char(digit @ '1'..='9'), _) => {
                self.start(digit as usize - '1' as usize)
            }
            PanelInput::Key(key, _) => {
                self.row = moved(self.row, key, self.lessons.len().saturating_sub(1));
                None
            }
            PanelInput::Paste(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        if self.lessons.is_empty() {
            return note(canvas, room, "course-title", "screen-thinking");
        }
        let row = |(lesson, number): (&CourseLesson, usize)| {
            (
                format!("{number}. {}", lesson.offer.label),
                lesson.progress.clone().unwrap_or_default(),
            )
        };
        let text = tabulated(canvas, self.lessons.iter().zip(1..).map(row).collect());
        boxed(canvas, room, "course-title", text, Focus::Selected(self.row));
    }
}
