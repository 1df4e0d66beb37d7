//! The way into puzzles, with the player's progress in them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use yukon_session::protocol::{Command, PuzzleProgress, Reply};
use yukon_session::say;

use super::frame::{Focus, Text, boxed, note, read_on, tabulated, text_width};
use super::{Context, Panel};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::paint::{Canvas, chart, wrapped};

const WIDTH: usize = 60;
const CHART_ROWS: u16 = 4;

#[derive(Default)]
pub struct Puzzles {
    progress: Option<PuzzleProgress>,
    scroll: usize,
}

impl Panel for Puzzles {
    fn request(&self) -> Option<Command> {
        Some(Command::Puzzles { rules: None })
    }

    fn receive(&mut self, reply: &Reply) {
        self.progress = reply.puzzles().cloned();
    }

    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let offers = self.progress.iter().flat_map(|progress| &progress.offers);
        offers.filter_map(Binding::of_offer).chain([Binding::close(words)]).collect()
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        let PanelInput::Key(key, most_scroll) = input else { return None };
        read_on(&mut self.scroll, key, most_scroll)
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        let Some(PuzzleProgress { text, figures, ratings, .. }) = &self.progress else {
            return note(canvas, room, "puzzles-title", "screen-thinking");
        };
        let width = text_width(room).min(WIDTH);
        let rows = figures.iter().map(|figure| (figure.label.clone(), figure.value.clone()));
        let parts = [
            wrapped(text, width),
            graph(canvas, ratings, width),
            tabulated(canvas, rows.collect()),
        ];
        let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
        let text = parts.join(&Line::default());
        boxed(canvas, room, "puzzles-title", text, Focus::Scrolled(self.scroll));
    }
}

/// A bar for each rating, from the lowest to the highest.
fn graph(canvas: &Canvas, ratings: &[i32], width: usize) -> Text {
    let shown = &ratings[ratings.len().saturating_sub(width.saturating_sub(6))..];
    let ends = shown.iter().min().zip(shown.iter().max()).filter(|(low, high)| low < high);
    let Some((&low, &high)) = ends else { return Text::new() };
    let bar_width = (width.saturating_sub(6) / shown.len()).min(4);
    let range = f64::from(high - low);
    let line = |(label, row): (String, u16)| {
        let bar = |&rating: &i32| {
            chart::bar(f64::from(rating - low) / range, CHART_ROWS, row).repeat(bar_width)
        };
        let bars = Span::styled(String::from_iter(shown.iter().map(bar)), canvas.palette.good);
        Line::from(vec![label.into(), bars])
    };
    let scale = chart::scale(CHART_ROWS, |share| (f64::from(low) + share * range).to_string());
    let title = Line::styled(say!(canvas.words, "puzzles-rating"), canvas.palette.key);
    [title].into_iter().chain(scale.into_iter().zip(0..).map(line)).collect()
}
