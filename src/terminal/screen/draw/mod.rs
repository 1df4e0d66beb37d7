//! Turns the game's state into a frame.

mod bars;
mod card;
mod celebration;
mod charts;
mod panels;
mod table;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use yukon_game::{Words, say};

use super::app::App;
use super::geometry::{Geometry, SMALLEST_WINDOW};
use super::palette::{Palette, to_ascii};
use super::panel::Panel;

pub use celebration::CELEBRATION;

/// The table keeps this many rows however much there is to say.
const LEAST_TABLE_ROWS: u16 = 12;
const GRAPH_ROWS: u16 = 4;

/// What a click on part of the screen means.
#[derive(Clone, Copy)]
pub enum Hotspot {
    Key(KeyCode),
    /// A row of a list, or a move on the review's graph.
    Row(usize),
    Inert,
}

/// What the last frame showed, and where.
#[derive(Default)]
pub struct Shown {
    pub table: Option<Geometry>,
    /// Later ones lie on top.
    pub hotspots: Vec<(Rect, Hotspot)>,
    pub most_scroll: usize,
    pub notices: usize,
    pub is_win: bool,
}

/// A frame in the making. Whatever falls outside it is cut off.
struct Canvas<'a> {
    buffer: &'a mut Buffer,
    palette: &'a Palette,
    words: &'a Words,
    shown: Shown,
}

impl Canvas<'_> {
    fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    fn line(&mut self, area: Rect, line: &Line) {
        ratatui::widgets::Widget::render(line, area, self.buffer);
    }

    fn fill(&mut self, area: Rect, style: Style) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }
}

pub fn frame(buffer: &mut Buffer, app: &App) -> Shown {
    let palette = Palette::new(app.abilities, &app.settings);
    let window = buffer.area;
    let mut canvas =
        Canvas { buffer, palette: &palette, words: app.words(), shown: Shown::default() };
    if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
        too_small(&mut canvas, window);
    } else {
        game(&mut canvas, window, app);
    }
    if palette.is_ascii {
        for cell in &mut canvas.buffer.content {
            cell.set_char(cell.symbol().chars().next().map_or(' ', to_ascii));
        }
    }
    canvas.shown
}

fn game(canvas: &mut Canvas, window: Rect, app: &App) {
    let review = match &app.panel {
        Some(Panel::Review(panel)) => Some(&**panel),
        _ => None,
    };
    let message = bars::message_lines(canvas, app, review, window.width - 2);
    let spare_rows = window.height - LEAST_TABLE_ROWS - 2;
    let message_rows = (message.len() as u16).clamp(2, spare_rows);
    let graph_rows = review.map_or(0, |_| GRAPH_ROWS.min((spare_rows - message_rows).max(2)));
    let rows = [1, window.height - 2 - graph_rows - message_rows, graph_rows, message_rows, 1];
    let [header, felt, graph, messages, keys] =
        Layout::vertical(rows.map(Constraint::Length)).areas(window);

    canvas.fill(window, canvas.palette.bar);
    canvas.fill(felt, canvas.palette.felt);
    let view = review.map_or(&app.view, |review| &review.preview);
    let geometry = Geometry::new(felt, view);
    table::draw(
        canvas,
        &geometry,
        view,
        &review.map_or_else(|| table::Marks::in_play(app), table::Marks::in_review),
    );
    if let Some(since) = app.celebrating_since {
        celebration::draw(canvas, felt, &geometry, since.elapsed());
    }
    if let Some(review) = review {
        canvas.shown.hotspots.push((window, Hotspot::Inert));
        charts::review_graph(canvas, graph, review);
    }
    bars::header(canvas, header, app, view);
    bars::messages(canvas, messages, &message);
    canvas.shown.notices = app.notices.len();
    if let Some(panel) = &app.panel {
        panels::draw(canvas, Rect { height: window.height - 2, y: felt.y, ..window }, app, panel);
    }
    bars::keys(canvas, keys, app);
    table::dragged(canvas, &geometry, app);
    canvas.shown.table = Some(geometry);
}

fn too_small(canvas: &mut Canvas, window: Rect) {
    let size = |width, height| format!("{width}×{height}");
    let needs = size(SMALLEST_WINDOW.width, SMALLEST_WINDOW.height);
    let text = say!(
        canvas.words,
        "screen-too-small",
        needs = needs,
        has = size(window.width, window.height)
    );
    for (line, y) in textwrap::wrap(&text, usize::from(window.width.max(1))).iter().zip(0..) {
        canvas.text(0, y, line, Style::new());
    }
}
