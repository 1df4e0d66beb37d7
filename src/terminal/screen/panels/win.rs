//! The win, and what it does to the statistics or the streak of dailies.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use yukon_session::protocol::{Command, Reply};
use yukon_session::say;

use super::frame::{Focus, boxed};
use super::{Context, Panel};
use crate::terminal::screen::action::Binding;
use crate::terminal::screen::paint::{Canvas, wrapped};

const WIDTH: usize = 44;

pub struct Win {
    is_daily: bool,
    tally: String,
}

impl Win {
    pub fn new(is_daily: bool) -> Win {
        Win { is_daily, tally: String::new() }
    }
}

impl Panel for Win {
    fn request(&self) -> Option<Command> {
        Some(if self.is_daily {
            Command::Calendar { at: None }
        } else {
            Command::StatsOf { rules: None }
        })
    }

    fn follows_the_clock(&self) -> bool {
        self.is_daily
    }

    fn receive(&mut self, reply: &Reply) {
        let tally = reply.stats().as_ref().map(|stats| &stats.after_win);
        let streak = reply.calendar().as_ref().map(|calendar| &calendar.after_win);
        self.tally = tally.or(streak).cloned().unwrap_or_default();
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
        let calendar = match self.is_daily {
            true => {
                [centred(&say!(context.words, "screen-calendar-key"), palette.key), gap()].concat()
            }
            false => Vec::new(),
        };
        let text = [
            gap(),
            centred("♠ ♥ ♣ ♦", palette.key),
            centred(result, palette.bar.bold()),
            gap(),
            centred(&self.tally, palette.bar),
            gap(),
            calendar,
        ];
        boxed(canvas, room, "screen-won-title", text.concat(), Focus::Scrolled(0));
    }
}
