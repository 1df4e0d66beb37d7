//! Reads a game record, and replays it through the rules.

use std::str::FromStr;

use super::board::layout_of;
use super::line::{Line, split_key};
use super::outline::{Outline, not_a_move};
use super::{Fault, ReadError};
use crate::{Deal, Record, Rules, Start};

type NamedDeal<'a> = &'a dyn Fn(&str) -> Option<Start>;

impl Record {
    /// Reads a record whose `Deal:` may also be a name, such as `daily`, that `named_deal` knows.
    pub fn read(
        text: &str,
        named_deal: &dyn Fn(&str) -> Option<Deal>,
    ) -> Result<Record, ReadError> {
        Record::read_named(text, &|name| named_deal(name).map(Start::from))
    }

    /// Like [`Record::read`], where a name such as `puzzle:17` may stand for a board.
    pub fn read_named(
        text: &str,
        named_deal: &dyn Fn(&str) -> Option<Start>,
    ) -> Result<Record, ReadError> {
        let outline = Outline::of(text)?;
        let mut record = Record::new(start_of(&outline, named_deal)?);
        for (&(line, step), number) in outline.moves.iter().zip(1..) {
            let illegal = |refusal| Fault::IllegalMove { number, step, refusal }.on(line);
            record.push(step).map_err(illegal)?;
        }
        Ok(record)
    }
}

impl Rules {
    /// The game that board text or a record names, in a `Rules:` line, a title or its deal.
    pub fn named_in(text: &str) -> Option<Rules> {
        Outline::of(text).ok()?.rules
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        Record::read(text, &|_| None)
    }
}

fn start_of(outline: &Outline, named_deal: NamedDeal) -> Result<Start, ReadError> {
    let rules = outline.rules.unwrap_or_default();
    let read_deal = |Line { number, text }: &Line| match text.parse::<Deal>() {
        Ok(deal) => Ok(deal.under(rules).into()),
        Err(fault) => {
            let name = format!("{}{}", rules.prefix(), Rules::split_prefix(text).1);
            named_deal(&name).ok_or(fault.on(*number))
        }
    };
    let board_line = outline.foundations.as_ref().or(outline.columns.first());
    match (&outline.deal, &outline.loose_deal, board_line) {
        (Some(line), _, None) | (None, Some(line), None) => {
            let deal = read_deal(line)?;
            // With no board to follow it, prose after the deal may be a mistyped move.
            match outline.title.as_ref().filter(|title| title.number > line.number) {
                Some(stray) if split_key(&stray.text).0 == "deal" => {
                    Err(Fault::SecondGame.on(stray.number))
                }
                Some(stray) => Err(not_a_move(&stray.text).on(stray.number)),
                None => Ok(deal),
            }
        }
        (None, _, _) => Ok(layout_of(outline)?.into()),
        (Some(line), _, Some(board_line)) => {
            let deal = read_deal(line)?;
            if layout_of(outline)?.start() != deal.layout().start() {
                return Err(Fault::SecondGame.on(line.number.max(board_line.number)));
            }
            Ok(deal)
        }
    }
}
