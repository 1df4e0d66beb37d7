//! Reads the cards of board text, and accounts for all 52.

use super::outline::{Line, Outline, is_empty_column, split_column_number};
use super::{Fault, ReadError, excerpt, first_word};
use crate::{Card, CardSet, Foundations, Layout, Pile};

pub(crate) fn read_board(text: &str) -> Result<Layout, ReadError> {
    let outline = Outline::of(text)?;
    if let Some((line, step)) = outline.moves.first() {
        return Err(Fault::NotACard(step.to_string()).on(*line));
    }
    layout_of(&outline)
}

pub(super) fn layout_of(outline: &Outline) -> Result<Layout, ReadError> {
    let mut census = Census::default();
    let foundations = match &outline.foundations {
        Some(line) => read_foundations(line, &mut census).map_err(|fault| fault.on(line.number))?,
        None => Foundations::default(),
    };
    let mut columns = Vec::new();
    let mut first_number = 1;
    for (index, line) in outline.columns.iter().enumerate() {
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
    let columns: [WrittenColumn; 7] = columns.try_into().map_err(|_| too_few_columns(outline))?;
    let unknown = census.unknown_cards()?;
    let mut stand_ins = unknown.iter();
    let piles = columns.map(|WrittenColumn { face_down, face_up }| {
        let face_down = face_down.into_iter().filter_map(|card| card.or_else(|| stand_ins.next()));
        Pile { face_down: face_down.collect(), face_up }
    });
    let layout = Layout { piles, foundations, unknown }.deduced();
    match layout.settled().1 {
        Some(column) => Err(Fault::UnknownOnTop.on(outline.columns[column.index()].number)),
        None => Ok(layout),
    }
}

fn too_few_columns(outline: &Outline) -> ReadError {
    match (outline.columns.len(), &outline.title) {
        (0, _) if outline.foundations.is_none() => Fault::NoGame.into(),
        // A lone mistyped card in the first column looks like a title.
        (6, Some(title)) if split_column_number(&title.text).1.chars().count() <= 3 => {
            Fault::NotACard(excerpt(&title.text)).on(title.number)
        }
        (count, _) => Fault::ColumnCount(count).into(),
    }
}

/// The line on which each card was first seen.
struct Census {
    lines: [Option<usize>; 52],
    doubled: Option<(Card, usize, usize)>,
    unknown: usize,
}

impl Default for Census {
    fn default() -> Census {
        Census { lines: [None; 52], doubled: None, unknown: 0 }
    }
}

impl Census {
    fn see(&mut self, card: Card, line: usize) {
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
