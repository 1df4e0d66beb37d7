//! Reads a copy of the terminal's screen, in Unicode or ASCII.

use std::ops::Range;

use yukon_core::{Card, WrittenCard};

use crate::tokens::{Kind, Row, Token};

/// A hint puts the last of these at both ends of a back.
const CORNERS: [char; 5] = ['╭', '╮', '+', '▼', 'v'];
/// Cards that share a row are this many cells apart.
const CHIP_WIDTH: usize = 4;

pub struct Screen {
    pub columns: Vec<Row<'static>>,
    pub foundations: Vec<WrittenCard>,
    /// The numbers of the lines that draw the table, with the columns' numbers above it.
    pub lines: Range<usize>,
}

pub fn read(lines: &[&str]) -> Option<Screen> {
    let number = lines.iter().position(|text| has_card_edges(text) && !has_words(text))?;
    // The first row has an edge for each column and one for a foundation, unless cards share it.
    let heads = entries(&Vec::from_iter(lines[number].chars()));
    let is_evenly_spaced = heads.len() == 8 && heads.windows(2).all(|it| it[0].0 + 5 < it[1].0);
    let numbers = number.checked_sub(1).and_then(|above| middles(lines[above]));
    let first = number + usize::from(numbers.is_none());
    let middles = match is_evenly_spaced {
        true => Vec::from_iter(heads[..7].iter().map(|head| head.0)),
        false => numbers?,
    };
    let pitch = middles.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let lane_at = |x: usize| match x > middles[6] + pitch / 2 {
        true => 7,
        false => (0..7).min_by_key(|&lane| middles[lane].abs_diff(x)).unwrap_or(0),
    };
    let mut lanes = vec![Vec::<Token>::new(); 8];
    let table = lines.iter().zip(1..).skip(number).take_while(|(text, _)| !has_words(text));
    let lines = first..number + 1 + table.clone().count();
    for (text, line) in table {
        let signs = Vec::from_iter(text.chars());
        for (middle, kind) in entries(&signs) {
            let lane = &mut lanes[lane_at(middle)];
            // Below a face-up card, a bare edge is its foot.
            if matches!(kind, Kind::Card(_)) || lane.iter().all(|token| token.card().is_none()) {
                lane.push(Token { kind, line, ..Token::default() });
            }
        }
    }
    let foundations = lanes.pop()?.iter().filter_map(|it| Some((it.card()?, it.line))).collect();
    // With no card on them, the edges are those of an empty place.
    let column = |tokens: Vec<Token<'static>>| {
        let has_cards = tokens.iter().any(|token| token.card().is_some());
        Row { line: number + 1, text: "", tokens: if has_cards { tokens } else { Vec::new() } }
    };
    Some(Screen { columns: lanes.into_iter().map(column).collect(), foundations, lines })
}

/// Where the columns' numbers stand, if this is their line.
fn middles(text: &str) -> Option<Vec<usize>> {
    let (mut middles, mut previous) = (Vec::new(), ' ');
    for (x, sign) in text.chars().enumerate() {
        if previous == ' ' && sign.to_digit(10) == Some(middles.len() as u32 + 1) {
            middles.push(x);
        }
        previous = sign;
    }
    (middles.len() == 7 && !has_words(text)).then_some(middles)
}

/// A table's ruling has corners too, but its cells share them.
fn has_card_edges(text: &str) -> bool {
    let is_gap = |gap: &str| !gap.is_empty() && gap.trim_matches([' ', '>']).is_empty();
    text.contains("╮ ") || text.trim().split('+').any(is_gap) && text.contains(['-', '=', ':'])
}

/// Whether the line is one of the sentences above or below the table.
fn has_words(text: &str) -> bool {
    text.split(|sign: char| !sign.is_ascii_lowercase()).any(|word| word.len() > 2)
}

/// The cards and the backs on a row, each with the middle of its column.
fn entries(signs: &[char]) -> Vec<(usize, Kind)> {
    let (mut entries, mut loose) = (Vec::new(), Vec::<(usize, Card)>::new());
    let mut x = 0;
    while x < signs.len() {
        let ahead = || signs[x + 1..].iter().take(13);
        let width = ahead().position(|sign| CORNERS.contains(sign)).filter(|&width| width >= 3);
        let inside = width.filter(|_| CORNERS.contains(&signs[x])).map(|it| &signs[x + 1..=x + it]);
        match inside.and_then(|inside| Some((edge(inside)?, inside.len()))) {
            Some((kind, width)) => {
                entries.push((x + 1 + width / 2, kind));
                x += width + 2;
            }
            None => {
                entries.extend(count_at(signs, x).map(|count| (x + 1, count)));
                loose.extend(label_ending_at(signs, x).map(|card| (x, card)));
                x += 1;
            }
        }
    }
    for run in loose.chunk_by(|first, second| second.0 - first.0 == CHIP_WIDTH) {
        let middle = (run[0].0 + run[run.len() - 1].0) / 2;
        entries.extend(run.iter().map(|&(_, card)| (middle, Kind::Card(card))));
    }
    entries
}

/// What the top edge of a card shows: its name, or its back.
fn edge(inside: &[char]) -> Option<Kind> {
    if let Some(card) = label_ending_at(inside, 2).filter(|_| inside[0] != '<') {
        return Some(Kind::Card(card));
    }
    let is_back = inside[0] != ' ' && !inside.contains(&'|');
    (is_back && (0..inside.len()).all(|x| count_at(inside, x).is_none())).then_some(Kind::Backs(1))
}

/// The `×3` of backs that share a row, which may leave no room for their edge.
fn count_at(signs: &[char], x: usize) -> Option<Kind> {
    let digits = signs[x + 1..].iter().take_while(|sign| sign.is_ascii_digit());
    let count = ['×', 'x'].contains(&signs[x]).then(|| String::from_iter(digits))?;
    Some(Kind::Backs(count.parse::<u8>().ok()?.into()))
}

/// The card whose suit is at `x`.
fn label_ending_at(signs: &[char], x: usize) -> Option<Card> {
    let start = x.checked_sub(if signs[x.checked_sub(1)?] == '0' { 2 } else { 1 })?;
    let label = String::from_iter(&signs[start..=x]);
    label.parse().ok().filter(|_| !label.contains(char::is_lowercase))
}
