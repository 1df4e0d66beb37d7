//! Reads a board whose lines run across its columns, as on a screen or in a spreadsheet.

use yukon_core::excerpt;

use crate::error::{Cause, Error};
use crate::tokens::{DELIMITERS, Kind, Row, Token};

/// How many cards each row of a fresh deal has.
const DEALT_ROWS: [usize; 11] = [7, 6, 6, 6, 6, 6, 5, 4, 3, 2, 1];

/// Rows without their numbers, and the index of each token's column.
pub struct Grid<'a> {
    rows: Vec<Row<'a>>,
    places: Vec<Vec<usize>>,
}

/// Whether the row numbers seven columns, or counts their face-down cards.
pub fn is_heading(row: &Row) -> bool {
    row.tokens.len() == 7 && row.tokens.iter().all(Token::is_numeral)
}

impl<'a> Grid<'a> {
    /// It is `None` if the rows do not have the outline of a grid, whose first row is its widest.
    pub fn of(rows: &[Row<'a>]) -> Option<Result<Grid<'a>, Error>> {
        let mut rows = rows.to_vec();
        let has_heading = is_heading(rows.first()?);
        let body = &mut rows[usize::from(has_heading)..];
        let Kind::Number(first) = body.first()?.tokens.first()?.kind else {
            return Grid::placed(rows, 0);
        };
        let is_in_turn = |(row, number): (&Row, usize)| {
            row.tokens.first().is_some_and(|token| token.kind == Kind::Number(number))
        };
        let are_numbered = body.iter().zip(first..).all(is_in_turn);
        body.iter_mut().filter(|_| are_numbered).for_each(|row| _ = row.tokens.remove(0));
        Grid::placed(rows, usize::from(are_numbered))
    }

    fn placed(rows: Vec<Row<'a>>, margin: usize) -> Option<Result<Grid<'a>, Error>> {
        let heads = &rows[0].tokens;
        let is_widest = rows.iter().all(|row| row.tokens.len() <= heads.len());
        if !(is_heading(&rows[0]) || is_widest && (2..=7).contains(&heads.len())) {
            return None;
        }
        let places = match heads.windows(2).filter(|pair| pair[0].cell >= pair[1].cell).count() {
            0 => by_cell(&rows, margin),
            // A delimiter is missing, and cells are not lined up.
            shared if 2 * shared < heads.len() - 1 => Err(Cause::UnclearRow.on(rows[0].line)),
            _ => by_position(&rows),
        };
        Some(places.map(|places| Grid { rows, places }))
    }

    /// Whether some row shows where a column has ended.
    pub fn has_gap(&self) -> bool {
        let has_blank = |row: &Row| row.tokens.iter().skip(1).any(|it| it.kind == Kind::Blank);
        self.rows.iter().any(has_blank)
            || self.places.iter().any(|row| row.last().is_some_and(|&last| last >= row.len()))
    }

    pub fn columns(mut self) -> Result<Vec<Row<'a>>, Error> {
        // With no gap anywhere, the indents may have been lost on the way.
        let is_short = |row: &&Row| row.tokens.len() < 7 && delimiters(row) < 6;
        if let Some(short) = self.rows.iter().find(is_short).filter(|_| !self.has_gap()) {
            if !self.is_a_fresh_deal() {
                return Err(Cause::UnclearRow.on(short.line));
            }
            self.places.iter_mut().for_each(|row| *row = (7 - row.len()..7).collect());
        }
        let mut columns = vec![Row { tokens: Vec::new(), ..self.rows[0] }; 7];
        for (depth, (row, places)) in self.rows.iter().zip(&self.places).enumerate() {
            for (&token, &place) in row.tokens.iter().zip(places) {
                let column = &mut columns[place].tokens;
                match token.kind {
                    Kind::Blank => {}
                    Kind::Dashes if column.len() < depth => {}
                    // A column goes on only from the row above.
                    _ if column.len() < depth => return Err(Cause::UnclearRow.on(row.line)),
                    _ => column.push(token),
                }
            }
        }
        Ok(columns)
    }

    fn is_a_fresh_deal(&self) -> bool {
        let body = &self.rows[usize::from(is_heading(&self.rows[0]))..];
        let shape = body.iter().map(|row| (row.tokens.len(), row.count(|it| it.card().is_none())));
        shape.eq((0..).zip(DEALT_ROWS).map(|(depth, cards)| (cards, 6usize.saturating_sub(depth))))
    }
}

fn delimiters(row: &Row) -> usize {
    row.text.matches(DELIMITERS).count()
}

fn by_cell(rows: &[Row], numbers: usize) -> Result<Vec<Vec<usize>>, Error> {
    let first = &rows[0];
    let has_border = first.text.trim_start().starts_with(['|', '│']);
    let last = first.tokens.last().map_or(0, |token| token.cell);
    let margin = last.saturating_sub(6).max(numbers + usize::from(has_border));
    for row in rows {
        if let Some(token) = row.tokens.iter().find(|token| token.cell > margin + 7) {
            let rest = String::from_iter(row.text.chars().skip(token.start));
            return Err(Cause::BesideTable(excerpt(&rest)).on(row.line));
        }
    }
    // A cell more or fewer, or a stray delimiter, would move cards to the next column.
    let delimiter = first.text.chars().rfind(|sign| DELIMITERS.contains(sign)).unwrap_or(',');
    let usual = rows.iter().find(|row| row.text.ends_with(delimiter)).map(delimiters);
    let is_odd = |(index, row): &(usize, &Row)| {
        // Tabs at the end of a text are often trimmed.
        let is_trimmed = delimiter == '\t' && index + 1 == rows.len() && !row.text.ends_with('\t');
        row.text.matches(delimiter).count() != delimiters(row)
            || usual.is_some_and(|usual| delimiters(row) != usual) && !is_trimmed
    };
    match Vec::from_iter(rows.iter().enumerate().filter(is_odd))[..] {
        [] => place(rows, |token| token.cell.checked_sub(margin)),
        [(_, row), ..] => Err(Cause::UnclearRow.on(row.line)),
    }
}

/// A card belongs to the column whose first entry it stands under.
fn by_position(rows: &[Row]) -> Result<Vec<Vec<usize>>, Error> {
    let heads = &rows[0].tokens;
    // Rows that are full, or that were never lined up, have only their order to go by.
    let gap = |pair: &[Token]| pair[1].start.saturating_sub(pair[0].end);
    let is_loose = |Row { tokens, .. }: &Row| {
        tokens.first().is_none_or(|token| token.start <= heads[0].start + 1)
            && tokens.windows(2).all(|pair| gap(pair) == gap(heads))
            && tokens.len() <= 7
    };
    if heads.len() == 7 && (rows.iter().all(|it| it.tokens.len() == 7) || rows.iter().all(is_loose))
    {
        return Ok(rows.iter().map(|row| (0..row.tokens.len()).collect()).collect());
    }
    let columns = columns_of(heads).ok_or(Cause::UnclearRow.on(rows[0].line))?;
    place(rows, |token| {
        let distance = |head: &Token| {
            (head.start + 1)
                .saturating_sub(token.end)
                .max((token.start + 1).saturating_sub(head.end))
        };
        let least = heads.iter().map(distance).min().filter(|&least| least <= 2)?;
        let mut nearest = heads.iter().zip(&columns).filter(|(head, _)| distance(head) == least);
        nearest.next().filter(|_| nearest.next().is_none()).map(|(_, &column)| column)
    })
}

/// The column of each entry in the first row. Empty columns show as gaps, if it is evenly spaced.
fn columns_of(heads: &[Token]) -> Option<Vec<usize>> {
    if heads.len() == 7 {
        return Some((0..7).collect());
    }
    let edges: [fn(&Token) -> usize; 2] = [|token| token.start, |token| token.end - 1];
    edges.into_iter().find_map(|edge| {
        let pitch = heads.windows(2).map(|pair| edge(&pair[1]).abs_diff(edge(&pair[0]))).min()?;
        let offset = edge(&heads[0]).checked_rem(pitch)?;
        let column = |head| (edge(head) % pitch == offset).then_some(edge(head) / pitch);
        let columns: Vec<usize> = heads.iter().map(column).collect::<Option<_>>()?;
        // Among so few columns, every other one may be empty.
        (columns.last()? - columns[0] > 3).then_some(columns)
    })
}

fn place(
    rows: &[Row],
    column_of: impl Fn(&Token) -> Option<usize>,
) -> Result<Vec<Vec<usize>>, Error> {
    let place = |row: &Row| {
        let places: Option<Vec<_>> = row.tokens.iter().map(&column_of).collect();
        let is_sound = |it: &Vec<usize>| it.is_sorted_by(|a, b| a < b) && it.last() < Some(&7);
        match row.first_unknown() {
            Some(word) => Err(word.not_a_card()),
            None => places.filter(is_sound).ok_or(Cause::UnclearRow.on(row.line)),
        }
    };
    rows.iter().map(place).collect()
}
