//! Reads board text.

use std::iter::Peekable;
use std::str::FromStr;

use super::written::{WrittenBoard, WrittenCard, WrittenColumn};
use crate::{Card, Fault, Layout, Position, ReadError, excerpt};

type Line<'a> = (usize, &'a str);

impl FromStr for Layout {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Layout, ReadError> {
        let mut lines = lines(text);
        let layout = read_board(&mut lines)?;
        match lines.next() {
            Some((line, _)) => Err(Fault::ColumnCount(8 + lines.count()).on(line)),
            None => Ok(layout),
        }
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Position, ReadError> {
        Ok(text.parse::<Layout>()?.start())
    }
}

/// The lines that are neither blank nor comments, with their numbers.
pub(super) fn lines(text: &str) -> Peekable<impl Iterator<Item = Line<'_>> + Clone> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#')).peekable()
}

/// The value of the next line, if it has this key.
pub(super) fn take_field<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    key: &str,
) -> Option<Line<'a>> {
    let (line, text) = lines.next_if(|(_, text)| text.starts_with(key))?;
    Some((line, text[key.len()..].trim()))
}

pub(super) fn read_board<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<Layout, ReadError> {
    let mut board = WrittenBoard::default();
    if let Some((line, name)) = take_field(lines, "Rules:") {
        board.rules = name.parse().map_err(|fault: Fault| fault.on(line))?;
    }
    if let Some((line, tops)) = take_field(lines, "Foundations:") {
        board.foundations = words(tops).map(|top| card(top, line)).collect::<Result<_, _>>()?;
    }
    for (count, column) in board.columns.iter_mut().enumerate() {
        *column = read_column(lines.next().ok_or(Fault::ColumnCount(count))?)?;
    }
    board.layout()
}

fn read_column((line, text): Line) -> Result<WrittenColumn, ReadError> {
    let mut column = WrittenColumn { line, ..WrittenColumn::default() };
    for word in words(text) {
        match word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) {
            Some(_) if !column.face_up.is_empty() => return Err(Fault::FaceDownOnTop.on(line)),
            Some("??") => column.face_down.push(None),
            Some(name) => column.face_down.push(Some(card(name, line)?)),
            None => column.face_up.push(card(word, line)?),
        }
    }
    Ok(column)
}

/// A dash alone stands for none. One more than a deck is enough to show that there are too many.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().take(if text == "-" { 0 } else { 53 })
}

fn card(word: &str, line: usize) -> Result<WrittenCard, ReadError> {
    let card = word.parse().ok().filter(|card: &Card| card.to_string() == word);
    Ok((card.ok_or_else(|| Fault::NotACard(excerpt(word)).on(line))?, line))
}
