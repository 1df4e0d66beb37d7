//! Reads the cards of board text, and accounts for all 52.

use super::line::{Line, count_words, is_empty_column, split_column_number, uncommented};
use super::outline::Outline;
use super::{Fault, ReadError, excerpt, first_word, shape};
use crate::{Card, CardSet, Foundations, Layout, Pile};

pub(super) fn layout_of(outline: &Outline) -> Result<Layout, ReadError> {
    let mut census = Census::default();
    let foundations = match &outline.foundations {
        Some(line) => read_foundations(line, &mut census).map_err(|fault| fault.on(line.number))?,
        None => Foundations::default(),
    };
    census.lines_ahead = outline.card_lines.iter().rev().copied().collect();
    let mut columns = Vec::new();
    let mut first_number = 1;
    for (index, line) in
        mistyped_column(outline).into_iter().chain(&outline.columns).take(7).enumerate()
    {
        let (number, cards) = split_column_number(&line.text);
        if index == 0 && number == Some(0) {
            first_number = 0;
        }
        if number.is_some_and(|number| number != index + first_number) {
            return Err(Fault::ColumnOrder(index + first_number).on(line.number));
        }
        let column = read_column(cards, line.number, &mut census);
        columns.push(column.map_err(|fault| fault.on(line.number))?);
    }
    let (Ok(mut columns), 7) = (<[WrittenColumn; 7]>::try_from(columns), outline.column_count)
    else {
        return Err(not_seven_columns(outline));
    };
    let shape = columns.each_ref().map(|column| (column.face_down.len(), column.face_up.len()));
    let at_home = Card::all().filter(|&card| foundations.holds(card)).count();
    let names_face_down = columns.iter().flat_map(|it| &it.face_down).any(Option::is_some);
    // Where one column alone has no number, that number may have been read as a card's rank.
    let is_numbered = |line: &&Line| split_column_number(&line.text).0.is_some();
    let is_alike = matches!(outline.columns.iter().skip(1).filter(is_numbered).count(), 0 | 6);
    if is_alike && shape::is_a_deals_face(shape, at_home) {
        for (count, column) in columns.iter_mut().enumerate() {
            column.face_down.resize(count, None);
            census.unknown += count;
        }
    }
    let unknown = census.unknown_cards().map_err(|fault| match fault {
        Fault::Missing { .. } if !names_face_down => {
            shape::odd_column(shape, at_home).unwrap_or(fault)
        }
        _ => fault,
    })?;
    let mut stand_ins = unknown.iter();
    let piles = columns.map(|WrittenColumn { face_down, face_up }| {
        let face_down = face_down.into_iter().filter_map(|card| card.or_else(|| stand_ins.next()));
        Pile { face_down: face_down.collect(), face_up }
    });
    let layout =
        Layout { piles, foundations, unknown, rules: outline.rules.unwrap_or_default() }.deduced();
    match layout.settled().1 {
        Some(column) => Err(Fault::UnknownOnTop.on(outline.columns[column.index()].number)),
        None => Ok(layout),
    }
}

/// The title, if it is more likely to be a first column with mistakes in it.
fn mistyped_column(outline: &Outline) -> Option<&Line> {
    let is_like_a_column = |title: &&Line| {
        count_words(&title.text).0 > 0 || split_column_number(&title.text).1.chars().count() <= 3
    };
    outline.title.as_ref().filter(|_| outline.column_count == 6).filter(is_like_a_column)
}

fn not_seven_columns(outline: &Outline) -> ReadError {
    let fault = match outline.column_count {
        0 if outline.foundations.is_none() => Fault::NoGame,
        count if count > 7 && count % 7 == 0 => Fault::SecondGame,
        count => Fault::ColumnCount(count),
    };
    ReadError { line: outline.columns.get(7).map(|eighth| eighth.number), fault }
}

/// The line on which each card was first seen.
struct Census {
    lines: [Option<usize>; 52],
    doubled: Option<(Card, usize, usize)>,
    unknown: usize,
    /// The lines of the cards to come, last first, where a column does not keep to one line.
    lines_ahead: Vec<usize>,
}

impl Default for Census {
    fn default() -> Census {
        Census { lines: [None; 52], doubled: None, unknown: 0, lines_ahead: Vec::new() }
    }
}

impl Census {
    fn see(&mut self, card: Card, line: usize) {
        let line = self.lines_ahead.pop().unwrap_or(line);
        if let Some(first) = self.lines[card.index()].replace(line) {
            self.doubled.get_or_insert((card, first.min(line), first.max(line)));
        }
    }

    fn unknown_cards(&self) -> Result<CardSet, Fault> {
        let cards: CardSet =
            Card::all().filter(|card| self.lines[card.index()].is_none()).collect();
        if let Some((card, first, second)) = self.doubled {
            let missing = if self.unknown == 0 { cards } else { CardSet::default() };
            return Err(Fault::Doubled { card, lines: Some((first, second)), missing });
        }
        if cards.len() != self.unknown {
            return Err(Fault::Missing { cards, unknown: self.unknown });
        }
        Ok(cards)
    }
}

fn split_card(text: &str) -> Result<(Card, &str), Fault> {
    let card = Card::split_from(text).filter(|(_, rest)| {
        !rest.starts_with(char::is_alphanumeric) || Card::split_from(rest).is_some()
    });
    card.ok_or_else(|| Fault::NotACard(excerpt(first_word(text).trim_end_matches('>'))))
}

fn read_foundations(line: &Line, census: &mut Census) -> Result<Foundations, Fault> {
    let mut foundations = Foundations::default();
    let mut rest = line.text.split('#').next().unwrap_or_default();
    while !is_empty_column(rest) && !rest.eq_ignore_ascii_case("none") {
        let top;
        (top, rest) = split_card(rest.trim_start_matches([' ', '-']))?;
        if foundations.height(top.suit()) > 0 {
            return Err(Fault::SecondFoundation(top));
        }
        foundations.build(top);
    }
    Card::all()
        .filter(|&card| foundations.holds(card))
        .for_each(|card| census.see(card, line.number));
    Ok(foundations)
}

#[derive(Default)]
struct WrittenColumn {
    face_down: Vec<Option<Card>>,
    face_up: Vec<Card>,
}

/// Whether a line of plain text is a column as board text writes it.
pub(super) fn is_plain_column(text: &str) -> bool {
    read_column(split_column_number(uncommented(text)).1, 0, &mut Census::default()).is_ok()
}

fn read_column(mut rest: &str, line: usize, census: &mut Census) -> Result<WrittenColumn, Fault> {
    let mut column = WrittenColumn::default();
    if is_empty_column(rest) {
        return Ok(column);
    }
    let mut face_down = false;
    loop {
        rest = rest.trim_start();
        match rest.chars().next() {
            None if !face_down => return Ok(column),
            Some('<') if !column.face_up.is_empty() => return Err(Fault::FaceDownOnTop),
            Some(bracket @ ('<' | '>')) if face_down == (bracket == '>') => {
                (face_down, rest) = (!face_down, &rest[1..]);
            }
            None | Some('<' | '>') => return Err(Fault::Bracket),
            Some('?') if face_down => {
                rest = rest.strip_prefix("??").unwrap_or(&rest[1..]);
                census.unknown += 1;
                column.face_down.push(None);
            }
            Some(_) => {
                let card;
                (card, rest) = split_card(rest)?;
                census.see(card, line);
                match face_down {
                    true => column.face_down.push(Some(card)),
                    false => column.face_up.push(card),
                }
            }
        }
    }
}
