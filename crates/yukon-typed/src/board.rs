//! Finds a board's seven columns among its lines, and counts its cards.

use yukon_core::{Fault, Layout, ReadError, WrittenBoard, WrittenCard, WrittenColumn};

use crate::columns;
use crate::error::{Cause, Error};
use crate::grid::{Grid, is_heading};
use crate::outline::Outline;
use crate::remarks::{self, FaceDown};
use crate::tokens::{Kind, Row, Token};

/// How many cards each column of a fresh deal has face down, and how many face up.
const DEALT: [(usize, usize); 7] = [(0, 1), (1, 5), (2, 5), (3, 5), (4, 5), (5, 5), (6, 5)];

pub fn read(outline: &Outline) -> Result<Layout, Error> {
    let foundations = outline.foundations.as_ref().map_or(&[][..], |it| &it.1);
    let (layout, face_down) = match (&outline.screen, outline.rows.first()) {
        (Some(_), Some(row)) => return Err(remarks::refusal(row.line, row.text)),
        (Some(screen), None) => {
            counted(screen.columns.clone(), &[&screen.foundations, foundations].concat())?
        }
        (None, _) => read_rows(&outline.rows, foundations)?,
    };
    outline.remarks.check_beside_board(face_down)?;
    Ok(layout)
}

/// Seven lines are seven columns, unless a heading or a gap in a row shows that they run across.
fn read_rows(rows: &[Row], foundations: &[WrittenCard]) -> Result<(Layout, FaceDown), Error> {
    let rows = with_short_labels(rows.to_vec());
    let across = |grid: Grid| counted(grid.columns()?, foundations);
    let has_heading = rows.first().is_some_and(is_heading);
    let has_its_own_count = |row: &Row| row.tokens.first().is_some_and(Token::is_numeral);
    match Grid::of(&rows) {
        grid if rows.len() == 7 && !has_heading => {
            let as_lines = counted(rows.clone(), foundations);
            let Some(Ok(grid)) = grid else { return as_lines };
            let has_gap = grid.has_gap();
            match (as_lines, across(grid)) {
                (Ok(_), Ok(_)) if has_gap => Err(Cause::UnclearRow.on(rows[0].line)),
                (Err(_), Ok(read)) => Ok(read),
                (as_lines, _) => as_lines,
            }
        }
        // Counts above seven lines of columns are no heading.
        Some(Err(_)) if rows.len() == 8 && rows.iter().any(|row| row.tokens.len() > 8) => {
            Err(not_seven(&rows))
        }
        Some(_) if rows.len() == 1 => Err(not_seven(&rows)),
        Some(grid) if has_heading || rows.len() > 8 || !rows.iter().all(has_its_own_count) => {
            across(grid?)
        }
        _ => Err(not_seven(&rows)),
    }
}

/// After `C1`, `C2` is a column and not the 2 of clubs. `A` to `G` head a spreadsheet's columns.
fn with_short_labels(mut rows: Vec<Row>) -> Vec<Row> {
    let number = |token: &Token| token.text.strip_prefix(['c', 'C'])?.parse().ok();
    let Some(first) = rows.first_mut() else { return rows };
    if first.tokens.len() == 8
        && first.tokens[0].kind == Kind::Unknown
        && first.count(Token::is_numeral) == 7
    {
        // A word heads the rows' numbers.
        first.tokens.remove(0);
    }
    let has_c1 = first.tokens.first().and_then(number).is_some_and(|number: usize| number < 2);
    let relabel = |it: &mut Token| it.kind = number(it).map_or(it.kind, Kind::Label);
    if first.is_lettered() {
        first.tokens.iter_mut().zip(1..).for_each(|(it, number)| it.kind = Kind::Label(number));
    } else if has_c1
        && first.tokens.len() == 7
        && first.tokens.iter().all(|it| number(it).is_some())
    {
        first.tokens.iter_mut().for_each(relabel);
    } else if has_c1 {
        rows.iter_mut().filter_map(|row| row.tokens.first_mut()).for_each(relabel);
    }
    rows
}

/// Why lines that are not a grid do not come to seven.
fn not_seven(rows: &[Row]) -> Error {
    let is_counts = |row: &&Row| {
        let has_count = row.count(|it| matches!(it.kind, Kind::Count(1..))) > 0;
        row.tokens.iter().all(Token::is_numeral) && (has_count || row.tokens.len() > 2)
    };
    if let Some(word) = rows.iter().find_map(Row::first_unknown) {
        return word.not_a_card();
    } else if let Some(row) = rows.iter().find(is_counts) {
        return remarks::refusal(row.line, row.text);
    }
    let named: usize = rows.iter().map(|row| row.count(Token::names_card)).sum();
    let fault = match rows.len() {
        count if count % 7 == 0 && named > 52 => Fault::SecondGame,
        count => Fault::ColumnCount(count),
    };
    ReadError { line: rows.get(7).map(|eighth| eighth.line), fault }.into()
}

/// The layout, if the columns and the foundations come to 52 cards.
fn counted(rows: Vec<Row>, foundations: &[WrittenCard]) -> Result<(Layout, FaceDown), Error> {
    let at_home = foundations.iter().map(|it| usize::from(it.0.rank().number())).sum();
    let has_bar = rows.iter().any(|row| row.text.contains('|'));
    let mut columns = columns::read(rows, at_home)?;
    let is_marked = columns.iter().any(|column| !column.face_down.is_empty());
    let mut face_down = if is_marked { FaceDown::Marked } else { FaceDown::Absent };
    let shape = std::array::from_fn(|index| {
        let WrittenColumn { face_down, face_up, .. } = &columns[index];
        (if is_marked { face_down.len() } else { index }, face_up.len())
    });
    // A deal whose face-up cards stand before the bar.
    if has_bar && shape[1..].iter().zip(1..).all(|(&column, face_up)| column == (5, face_up)) {
        return Err(Cause::UnclearFaceDown.on(columns[1].line));
    }
    let changed = changed(shape, at_home);
    let face_up: usize = shape.iter().map(|column| column.1).sum();
    if !is_marked && changed.is_empty() && at_home + face_up == 31 {
        columns.iter_mut().zip(0..).for_each(|(it, count)| it.face_down.resize(count, None));
        face_down = FaceDown::Implied;
    }
    let names_face_down = columns.iter().flat_map(|it| &it.face_down).any(Option::is_some);
    let board = WrittenBoard { foundations: foundations.to_vec(), columns, ..Default::default() };
    // Play changes the rest, but never adds a face-down card.
    let is_to_blame = |&&index: &&usize| changed.len() == 1 || shape[index].0 > index;
    match (board.layout(), &Vec::from_iter(changed.iter().filter(is_to_blame))[..]) {
        (Err(ReadError { fault: Fault::Missing { .. }, .. }), &[&index]) if !names_face_down => {
            let (column, written, dealt) = (index + 1, shape[index], DEALT[index]);
            Err(Cause::UnlikeADeal { column, written, dealt }.into())
        }
        (layout, _) => Ok((layout?, face_down)),
    }
}

/// The indices of the columns that are not as dealt, but for cards that have gone home.
fn changed(shape: [(usize, usize); 7], at_home: usize) -> Vec<usize> {
    let lacking = shape.iter().zip(DEALT).map(|(column, dealt)| dealt.1.saturating_sub(column.1));
    let went_home = lacking.sum::<usize>() == at_home;
    let differs = |&index: &usize| {
        let ((down, up), dealt) = (shape[index], DEALT[index]);
        down != dealt.0 || up > dealt.1 || up < dealt.1 && (!went_home || up == 0 && down > 0)
    };
    (0..7).filter(differs).collect()
}
