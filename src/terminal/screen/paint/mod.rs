//! The canvas, and how cards and tables are painted on it. Nothing here knows what is going on.

mod abilities;
mod card;
pub mod celebration;
pub mod chart;
pub mod geometry;
mod marks;
mod palette;
mod plan;
pub mod table;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use yukon_session::Words;

pub use abilities::{Abilities, Colours};
pub use marks::Marks;
pub use palette::Palette;

use super::event::Key;
use crate::columns;
use geometry::Geometry;

/// What a click on part of the screen means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hotspot {
    Key(Key),
    /// A row of a list, or a move on the review's graph.
    Row(usize),
    Inert,
}

/// Where a frame put things, for the input that answers it.
#[derive(Default)]
pub struct Shown {
    /// There is none if the window is too small to play in.
    pub table: Option<Geometry>,
    /// The room that the table has.
    pub felt: Rect,
    /// Later ones lie on top.
    pub hotspots: Vec<(Rect, Hotspot)>,
    pub most_scroll: usize,
    /// Whether the words under the table take more than one page.
    pub has_more_text: bool,
}

/// A frame in the making. Whatever falls outside it is cut off.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub palette: &'a Palette,
    pub words: &'a Words,
    pub shown: Shown,
}

impl Canvas<'_> {
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    pub fn line(&mut self, area: Rect, line: &Line) {
        let area = area.intersection(self.buffer.area);
        let spare = area.width.saturating_sub(width_of(line) as u16);
        let indent = match line.alignment {
            Some(Alignment::Right) => spare,
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Left) | None => 0,
        };
        if !area.is_empty() {
            self.buffer.set_style(area, line.style);
            self.buffer.set_line(area.x + indent, area.y, line, area.width - indent);
        }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }
}

pub fn width_of(line: &Line) -> usize {
    line.iter().map(|span| columns::width(&span.content)).sum()
}

pub fn wrapped(text: &str, width: usize) -> Vec<Line<'static>> {
    textwrap::wrap(text, width).into_iter().map(|line| line.into_owned().into()).collect()
}
