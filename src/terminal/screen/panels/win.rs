//! The win, and what it does to the statistics.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use yukon_game::protocol::{Command, Reply};

use super::frame::{Focus, boxed};
use super::{Context, Panel};
use crate::terminal::screen::action::Binding;
use crate::terminal::screen::paint::{Canvas, wrapped};

const WIDTH: usize = 44;

#[derive(Default)]
pub struct Win {
    tally: String,
}

impl Panel for Win {
    fn request(&self) -> Option<Command> {
        Some(Command::StatsOf { rules: None })
    }

    fn receive(&mut self, reply: &Reply) {
        self.tally = reply.stats.as_ref().map(|stats| stats.after_win.clone()).unwrap_or_default();
    }

    fn keys(&self, _: Context) -> Vec<Binding> {
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, context: Context) {
        let palette = canvas.palette;
        let centred = |text: &str, style: Style| {
            Vec::from_iter(
                wrapped(text, WIDTH).into_iter().map(|line| line.style(style).centered()),
            )
        };
        let gap = || vec![Line::from(" ".repeat(WIDTH))];
        let result = context.situation.prompt.as_ref().map_or("", |prompt| &prompt.text);
        let text = [
            gap(),
            centred("♠ ♥ ♣ ♦", palette.key),
            centred(result, palette.bar.bold()),
            gap(),
            centred(&self.tally, palette.bar),
            gap(),
        ];
        boxed(canvas, room, "screen-won-title", text.concat(), Focus::Scrolled(0));
    }
}
