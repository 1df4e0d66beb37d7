//! The box round a panel, and moving through what it holds.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use yukon_session::say;

use crate::columns::{self, padded};
use crate::terminal::screen::action::Action;
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, Hotspot, width_of, wrapped};

const WIDEST: u16 = 80;
/// The border and a space, on both sides.
const MARGINS: u16 = 4;
const PAGE: usize = 10;
/// How many rows of a long list are fetched at a time.
const BATCH: usize = 200;

pub type Text = Vec<Line<'static>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Scrolled(usize),
    Selected(usize),
}

/// A list that the game hands over in batches, and its selected row.
pub struct Listing<T> {
    rows: Option<Vec<T>>,
    pub at: usize,
    /// How many rows to ask for.
    pub limit: usize,
}

impl<T> Default for Listing<T> {
    fn default() -> Listing<T> {
        Listing { rows: None, at: 0, limit: BATCH }
    }
}

impl<T: Clone> Listing<T> {
    pub fn fill(&mut self, rows: Option<&Vec<T>>) {
        self.rows = rows.cloned();
        self.at = self.at.min(self.len().saturating_sub(1));
    }

    fn len(&self) -> usize {
        self.rows.as_ref().map_or(0, Vec::len)
    }

    pub fn selected(&self) -> Option<&T> {
        self.rows.as_ref()?.get(self.at)
    }

    /// Moves the selection. It is true if that calls for another batch.
    pub fn step(&mut self, key: Key) -> bool {
        self.at = moved(self.at, key, self.len().saturating_sub(1));
        let needs_more = self.at + PAGE >= self.limit;
        self.limit += if needs_more { BATCH } else { 0 };
        needs_more
    }

    /// Draws the rows, or the message `if_empty`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        [title, if_empty]: [&str; 2],
        text: impl Fn(&[T]) -> Text,
    ) {
        match self.rows.as_deref() {
            None => note(canvas, room, title, "screen-thinking"),
            Some([]) => note(canvas, room, title, if_empty),
            Some(rows) => {
                boxed(canvas, room, title, text(rows), Focus::Selected(self.at));
            }
        }
    }
}

/// The widest text that a box holds.
pub fn text_width(room: Rect) -> usize {
    usize::from(room.width.min(WIDEST) - MARGINS)
}

/// The row that a key leads to.
pub fn moved(row: usize, key: Key, last: usize) -> usize {
    match key {
        Key::Up => row.min(last).saturating_sub(1),
        Key::Down => row + 1,
        Key::PageUp => row.saturating_sub(PAGE),
        Key::PageDown => row + PAGE,
        Key::Home => 0,
        Key::End => last,
        _ => row,
    }
    .min(last)
}

/// A key in a text that is only there to be read: it scrolls, or closes.
pub fn read_on(scroll: &mut usize, key: Key, most_scroll: usize) -> Option<Action> {
    *scroll = moved(*scroll, key, most_scroll);
    matches!(key, Key::Char(_) | Key::Enter).then_some(Action::Close)
}

/// A box with one message in it.
pub fn note(canvas: &mut Canvas, room: Rect, title: &str, message: &str) {
    let text = wrapped(&say!(canvas.words, message), 48);
    boxed(canvas, room, title, text, Focus::Scrolled(0));
}

/// Draws text in a box, and gives the area of the text.
pub fn boxed(canvas: &mut Canvas, room: Rect, title: &str, text: Text, focus: Focus) -> Rect {
    let (palette, title) = (canvas.palette, say!(canvas.words, title));
    let indent = if matches!(focus, Focus::Selected(_)) { 2 } else { 0 };
    let widest =
        text.iter().map(width_of).fold(columns::width(&title), usize::max).min(room.width.into());
    // An odd cell left over would put the box off centre.
    let width = widest as u16 + indent + MARGINS;
    let width = width + (width + room.width) % 2;
    let room_for_text = usize::from(width.min(room.width) - indent - MARGINS);
    let rows = Vec::from_iter(text.into_iter().enumerate().flat_map(|(index, line)| {
        // The selected row is shown whole, however narrow the window.
        let is_cut = focus == Focus::Selected(index) && width_of(&line) > room_for_text;
        let parts = if is_cut { wrapped(&line.to_string(), room_for_text) } else { vec![line] };
        parts.into_iter().enumerate().map(move |(part, line)| (index, part, line))
    }));
    let height = rows.len().min(room.height.into()) as u16 + 2;
    let area = room.centered(Constraint::Length(width), Constraint::Length(height));
    let inside = area.inner(Margin::new(2, 1));
    let most_scroll = rows.len().saturating_sub(inside.height.into());
    let scroll = most_scroll.min(match focus {
        Focus::Scrolled(scroll) => scroll,
        Focus::Selected(row) => row.saturating_sub(usize::from(inside.height / 2)),
    });
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .title(Line::styled(format!(" {title} "), palette.key).centered());
    if scroll < most_scroll {
        let more = format!(" ↓ {} ", say!(canvas.words, "screen-more"));
        block = block.title_bottom(Line::styled(more, palette.key).right_aligned());
    }
    canvas.fill(area, palette.bar);
    block.render(area, canvas.buffer);
    canvas.shown.hotspots.push((area, Hotspot::Inert));
    canvas.shown.most_scroll = most_scroll;
    for ((index, part, mut line), row) in rows.into_iter().skip(scroll).zip(inside.rows()) {
        if let Focus::Selected(selected) = focus {
            let pointer = if selected == index && part == 0 { "► " } else { "  " };
            line.spans.insert(0, Span::styled(pointer, palette.key));
            line = if selected == index { line.patch_style(palette.bar.bold()) } else { line };
            canvas.shown.hotspots.push((row, Hotspot::Row(index)));
        }
        canvas.line(row, &line);
    }
    inside
}

/// Names on the left and their values lined up on the right.
pub fn tabulated(canvas: &Canvas, rows: Vec<(String, String)>) -> Text {
    let width = columns::widest(rows.iter().map(|(name, _)| name)) + 2;
    let line = |(name, value): (String, String)| {
        Line::from(vec![padded(&name, width).into(), Span::styled(value, canvas.palette.key)])
    };
    rows.into_iter().map(line).collect()
}
