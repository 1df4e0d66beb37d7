//! The strategy guide.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::frame::{Focus, boxed, read_on, text_width};
use super::{Context, Panel};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::paint::{Canvas, wrapped};

#[derive(Default)]
pub struct Guide {
    scroll: usize,
}

impl Panel for Guide {
    fn keys(&self, context: Context) -> Vec<Binding> {
        vec![Binding::close(context.words)]
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        let PanelInput::Key(key, most_scroll) = input else { return None };
        read_on(&mut self.scroll, key, most_scroll)
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, Context { words, rules, .. }: Context) {
        let width = text_width(room);
        let mut text = wrapped(&words.under(rules, "guide-intro"), width);
        for ((title, habit), number) in words.guide().into_iter().zip(1..) {
            text.push(Line::styled(format!("{number}. {title}"), canvas.palette.key));
            text.extend(wrapped(&habit, width));
        }
        boxed(canvas, room, "guide-title", text, Focus::Scrolled(self.scroll));
    }
}
