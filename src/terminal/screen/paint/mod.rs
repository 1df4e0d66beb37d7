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
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use yukon_session::Words;

pub use abilities::{Abilities, Colours};
pub use marks::Marks;
pub use palette::Palette;

use super::event::Key;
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
        line.render(area, self.buffer);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }
}

pub fn wrapped(text: &str, width: usize) -> Vec<Line<'static>> {
    textwrap::wrap(text, width).into_iter().map(|line| line.into_owned().into()).collect()
}
