//! Reads a game record, and replays it through the rules.

use super::board::layout_of;
use super::outline::{Line, Outline};
use super::{Fault, ReadError};
use crate::{Deal, Record, Start};

type NamedDeal<'a> = &'a dyn Fn(&str) -> Option<Deal>;

pub(crate) fn read_record(text: &str, named_deal: NamedDeal) -> Result<Record, ReadError> {
    let outline = Outline::of(text)?;
    let mut record = Record::new(start_of(&outline, named_deal)?);
    for (&(line, step), number) in outline.moves.iter().zip(1..) {
        let illegal = |refusal| Fault::IllegalMove { number, step, refusal }.on(line);
        record.push(step).map_err(illegal)?;
    }
    Ok(record)
}

fn start_of(outline: &Outline, named_deal: NamedDeal) -> Result<Start, ReadError> {
    let read_deal = |line: &Line| {
        let text = line.text.split(" #").next().filter(|text| !text.ends_with(':'));
        let text = text.unwrap_or(&line.text);
        text.parse::<Deal>().or_else(|fault| named_deal(text).ok_or(fault.on(line.number)))
    };
    let board_line = outline.foundations.as_ref().or(outline.columns.first());
    match (&outline.deal, &outline.loose_deal, board_line) {
        (Some(line), _, None) | (None, Some(line), None) => Ok(read_deal(line)?.into()),
        (None, _, _) => Ok(layout_of(outline)?.into()),
        (Some(line), _, Some(board_line)) => {
            let deal = read_deal(line)?;
            if layout_of(outline)?.start() != deal.layout().start() {
                return Err(Fault::SecondGame.on(line.number.max(board_line.number)));
            }
            Ok(deal.into())
        }
    }
}
