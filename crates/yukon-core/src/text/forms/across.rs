//! Reads a board whose lines run across its columns, as on a screen or in a spreadsheet.

use super::Stack;
use super::rows::{Row, is_numeral};
use super::words::{DELIMITERS, Kind, Token};
use crate::text::{Fault, ReadError};

/// How many cards each row of a fresh deal has.
const DEALT_ROWS: [usize; 11] = [7, 6, 6, 6, 6, 6, 5, 4, 3, 2, 1];
/// How far a card may be from its column, in characters.
const SLACK: usize = 2;

/// A row's entries, each with the index of its column.
type Placed<'a> = Vec<(usize, Token<'a>)>;

/// The seven columns, or nothing if each line is a column.
pub(super) fn columns<'a>(
    rows: &[Row<'a>],
    is_sound_as_lines: bool,
) -> Result<Option<Vec<Stack<'a>>>, ReadError> {
    let has_heading = rows.first().is_some_and(Row::is_heading);
    let (entries, are_numbered) = entries(rows);
    let Some(first) = entries.first().filter(|first| (2..=7).contains(&first.len())) else {
        return Ok(None);
    };
    if rows.len() < 2 || entries.iter().any(|row| row.len() > first.len()) && !has_heading {
        return Ok(None);
    }
    // Below a heading and a row of counts, a number starts a column's own line.
    if entries.iter().skip(2).copied().flatten().any(is_numeral) && rows.len() <= 8 {
        return Ok(None);
    }
    // Seven lines are seven columns, unless a heading or a gap in a row says otherwise.
    let may_be_lines = rows.len() == 7 && !has_heading;
    let is_evident = !may_be_lines && (first.len() == 7 || rows.len() > 8);
    let is_in_cells = rows[0].text.trim_end().contains(DELIMITERS) && has_a_cell_each(first);
    let placed = match is_in_cells {
        true => {
            let has_border = rows[0].text.trim_start().starts_with(['|', '│']);
            by_cell(&entries, usize::from(are_numbered) + usize::from(has_border))
        }
        false => by_position(&entries),
    };
    let stacked = placed.and_then(|mut placed| {
        let odd = row_of_odd_width(rows).or_else(|| row_with_odd_delimiter(rows));
        if let Some(row) = odd.filter(|_| is_in_cells) {
            return Err(Fault::UnclearRow.on(row.number));
        }
        let is_whole = |row: &Row| is_in_cells && row.text.matches(DELIMITERS).count() >= 6;
        let is_short = |(row, placed): &(&Row, &Placed)| placed.len() < 7 && !is_whole(row);
        // With no gap anywhere, the indents may have been lost on the way.
        let short = rows.iter().zip(&placed).find(is_short).map(|(row, _)| row.number);
        let has_gaps = placed.iter().any(has_gap);
        match short.filter(|_| !has_gaps) {
            None if may_be_lines && !has_gaps && !rows.iter().any(is_upside_down) => {
                return Ok(None);
            }
            Some(_) if may_be_lines => return Ok(None),
            Some(line) if !indent_a_deal(&mut placed[usize::from(has_heading)..]) => {
                return Err(Fault::UnclearRow.on(line));
            }
            _ => {}
        }
        stack(placed, rows[0].number).map(Some)
    });
    match stacked {
        Ok(Some(_)) if may_be_lines && is_sound_as_lines => {
            Err(Fault::UnclearRow.on(rows[0].number))
        }
        Err(_) if !is_evident => Ok(None),
        stacked => stacked,
    }
}

/// Each row's tokens without the bullets of a list or the numbers of a spreadsheet's rows, and
/// whether there were any.
fn entries<'a, 'b>(rows: &'b [Row<'a>]) -> (Vec<&'b [Token<'a>]>, bool) {
    let body = || rows.iter().filter(|row| !row.is_heading()).map(|row| row.tokens.first());
    let counts_from = |first: usize| {
        let mut numbered = body().zip(first..);
        numbered.all(|(token, number)| token.is_some_and(|it| it.kind == Kind::Number(number)))
    };
    let are_bullets = rows.len() == 7
        && body().all(|token| token.is_some_and(|it| it.kind == Kind::Blank))
        && rows.iter().all(|row| row.tokens.iter().skip(2).all(|it| it.kind != Kind::Blank));
    let has_margin = (0..=2).any(counts_from) || are_bullets;
    let skipped = |row: &Row| usize::from(has_margin && !row.is_heading());
    (rows.iter().map(|row| &row.tokens[skipped(row)..]).collect(), has_margin)
}

fn has_a_cell_each(row: &[Token]) -> bool {
    row.windows(2).all(|pair| pair[0].cell < pair[1].cell)
}

/// The one row that has gained or lost a cell, where the others are filled out to one width.
/// Tabs are left out, for those at the end of a text are often trimmed.
fn row_of_odd_width<'a, 'b>(rows: &'b [Row<'a>]) -> Option<&'b Row<'a>> {
    let body = || rows.iter().filter(|row| !row.is_heading());
    let width = |row: &Row| row.text.matches(&DELIMITERS[1..]).count();
    let is_filled_out = |row: &&Row| row.text.trim_end().ends_with(DELIMITERS);
    body().filter(is_filled_out).find_map(|usual| {
        let mut odd = body().filter(|row| width(row) != width(usual));
        odd.next().filter(|_| odd.next().is_none() && body().count() > 2)
    })
}

/// A row whose cells are moved by a delimiter that no other row has.
fn row_with_odd_delimiter<'a, 'b>(rows: &'b [Row<'a>]) -> Option<&'b Row<'a>> {
    let has = |row: &Row, delimiter: char| {
        let end = row.tokens.last().map_or(0, |token| token.end);
        row.text.chars().take(end).any(|sign| sign == delimiter)
    };
    DELIMITERS.into_iter().find_map(|delimiter| {
        let mut odd = rows.iter().filter(|row| has(row, delimiter));
        let row = odd.next().filter(|_| odd.next().is_none())?;
        // The first row may be the only one that needs any.
        let is_mixed = DELIMITERS.iter().any(|&other| other != delimiter && has(row, other));
        (is_mixed || row.number != rows[0].number).then_some(row)
    })
}

fn by_cell<'a>(
    entries: &[&[Token<'a>]],
    least_margin: usize,
) -> Result<Vec<Placed<'a>>, ReadError> {
    let last = entries[0].last().map_or(0, |token| token.cell);
    let margin = last.saturating_sub(6).max(least_margin);
    place(entries, &|token| token.cell.checked_sub(margin))
}

/// A card belongs to the column whose first entry it stands under.
fn by_position<'a>(entries: &[&[Token<'a>]]) -> Result<Vec<Placed<'a>>, ReadError> {
    let heads = entries[0];
    // Rows that are full, or that were never lined up, have only their order to go by.
    let gap = |pair: &[Token]| pair[1].start.saturating_sub(pair[0].end);
    let is_loose = |row: &&[Token]| {
        row.first().is_none_or(|token| token.start <= heads[0].start + 1)
            && row.windows(2).all(|pair| gap(pair) == gap(heads))
            && row.len() <= 7
    };
    if heads.len() == 7 && (entries.iter().all(|it| it.len() == 7) || entries.iter().all(is_loose))
    {
        return Ok(entries.iter().map(|row| row.iter().copied().enumerate().collect()).collect());
    }
    let columns = columns_of(heads).ok_or(Fault::UnclearRow.on(heads[0].line))?;
    place(entries, &|token| {
        let distance = |head: &Token| {
            let to_the_left = (head.start + 1).saturating_sub(token.end);
            to_the_left.max((token.start + 1).saturating_sub(head.end))
        };
        let least = heads.iter().map(distance).min().filter(|&least| least <= SLACK)?;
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
        // With room for a card in each gap, every other column may be the empty one.
        let width = heads.iter().map(|head| head.end - head.start).max()?;
        if pitch > 2 * width + 1 && columns.last()?.abs_diff(columns[0]) <= 3 {
            return None;
        }
        let indent = columns.last()?.saturating_sub(6);
        columns.iter().map(|column| column.checked_sub(indent)).collect()
    })
}

fn place<'a>(
    entries: &[&[Token<'a>]],
    column_of: &dyn Fn(&Token) -> Option<usize>,
) -> Result<Vec<Placed<'a>>, ReadError> {
    let mut rows = Vec::new();
    for &row in entries {
        let mut placed = Placed::new();
        for &token in row {
            let is_next =
                |&column: &usize| column < 7 && placed.last().is_none_or(|it| it.0 < column);
            match column_of(&token).filter(is_next) {
                _ if !token.is_understood() => return Err(token.not_a_card()),
                Some(column) => placed.push((column, token)),
                None => return Err(Fault::UnclearRow.on(token.line)),
            }
        }
        rows.push(placed);
    }
    Ok(rows)
}

/// Whether the row shows where a column has ended.
fn has_gap(row: &Placed) -> bool {
    let has_dash = row.len() > 1 && row.iter().any(|(_, token)| token.kind == Kind::Blank);
    has_dash || row.last().is_some_and(|(column, _)| *column >= row.len())
}

/// Whether the row cannot be a column, since a face-down card would lie on a face-up one.
fn is_upside_down(row: &Row) -> bool {
    let mut from_face_up = row.tokens.iter().skip_while(|token| !is_face_up(token));
    from_face_up.any(|token| !is_face_up(token))
}

fn is_face_up(token: &Token) -> bool {
    token.card().is_some() && !token.is_marked
}

/// Moves each row to the right, if the rows are those of a fresh deal.
fn indent_a_deal(rows: &mut [Placed]) -> bool {
    let is_dealt = |(depth, row): (usize, &Placed)| {
        let face_down = row.iter().filter(|(_, token)| !is_face_up(token)).count();
        DEALT_ROWS.get(depth) == Some(&row.len()) && face_down == 6usize.saturating_sub(depth)
    };
    let is_deal = rows.len() == DEALT_ROWS.len() && rows.iter().enumerate().all(is_dealt);
    for row in rows.iter_mut().filter(|_| is_deal) {
        let indent = 7 - row.len();
        row.iter_mut().for_each(|(column, _)| *column += indent);
    }
    is_deal
}

fn stack<'a>(rows: Vec<Placed<'a>>, line: usize) -> Result<Vec<Stack<'a>>, ReadError> {
    let mut stacks = Vec::from_iter((0..7).map(|_| Stack { line, tokens: Vec::new() }));
    let mut has_ended = [false; 7];
    for row in rows {
        let mut goes_on = [false; 7];
        for (column, token) in row.into_iter().filter(|(_, token)| token.kind != Kind::Blank) {
            if has_ended[column] {
                return Err(Fault::UnclearRow.on(token.line));
            }
            goes_on[column] = true;
            stacks[column].tokens.push(token);
        }
        has_ended = goes_on.map(|goes_on| !goes_on);
    }
    Ok(stacks)
}
