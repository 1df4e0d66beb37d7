//! Lining text up by its width on the screen, where a Chinese or Japanese character takes two cells.

use unicode_width::UnicodeWidthChar;

/// Sign by sign, as a terminal counts: it gives an Arabic ligature the cells of both its letters.
pub fn width(text: &str) -> usize {
    text.chars().filter_map(char::width).sum()
}

pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| width(text)).max().unwrap_or(0)
}

/// The spaces that would fill the rest of so many cells.
pub fn gap(text: &str, cells: usize) -> String {
    " ".repeat(cells.saturating_sub(width(text)))
}

pub fn padded(text: &str, cells: usize) -> String {
    format!("{text}{}", gap(text, cells))
}
