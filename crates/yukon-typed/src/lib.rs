//! Reads tables and records as people type them. Every sign and every line is understood, or else
//! refused with its line and its cause.
//!
//! ```
//! let text = "Russian Solitaire\nDeal 172";
//! let reading = yukon_typed::read(text, &|_| None).unwrap();
//! assert_eq!(reading.record.start().deal(), "russian:172".parse().ok());
//! assert!(yukon_typed::read("Russain Solitaire\nDeal 172", &|_| None).is_err());
//! ```
//!
//! The grammar has three levels: `tokens`, `line` and `columns`. `outline` gathers the lines. A
//! board's lines are its columns, or a `grid`, or a `screen`. `remarks` decides whether a title or a
//! comment may be passed over.
#![deny(missing_docs)]

mod board;
mod columns;
mod error;
mod grid;
mod line;
mod moves;
mod outline;
mod remarks;
mod screen;
mod tokens;
mod vocabulary;

use std::borrow::Cow;

use yukon_core::{Card, Deal, Fault, MAX_INPUT_BYTES, Record, Rules, Start};
use yukon_core::{evened, excerpt, plain};

pub use error::{Cause, Error, Topic};
use outline::Outline;
use tokens::{LONGEST_ROW, Row};

/// What a text says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The game. A table alone has no moves.
    pub record: Record,
    /// The line and the value of its `Daily:` field.
    pub daily: Option<(usize, String)>,
    /// Whether it names its game. If not, that is Yukon.
    pub names_game: bool,
    /// Whether it is plain board text or a plain record. If not, tell the player what was read.
    pub is_own_form: bool,
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Other bytes become U+FFFD,
/// which [`read`] refuses wherever it matters.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Reads one card or several, spelt in any way that a table may spell them.
pub fn cards(text: &str) -> Result<Vec<Card>, Fault> {
    let plain = plain(text);
    let row = Row::read(if plain.len() > LONGEST_ROW { "" } else { &plain }, 0);
    let cards = row.tokens.first().and(row.tokens.iter().map(|token| token.card()).collect());
    cards.ok_or_else(|| Fault::NotACard(excerpt(text)))
}

/// Reads a table or a record. Its deal may be a name, such as `daily`, that `named_deal` knows.
pub fn read(text: &str, named_deal: &dyn Fn(&str) -> Option<Start>) -> Result<Reading, Error> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let text = evened(text);
    if text.contains(|sign: char| sign < ' ' && !"\t\n\x1b".contains(sign)) {
        return Err(Cause::NotText.into());
    }
    // `##` marks a face-down card, and so does `#` if only that makes a deck.
    let reading = read_evened(&text, 2, named_deal).or_else(|error| match text.contains("# ") {
        true => read_evened(&text, 1, named_deal).or(Err(error)),
        false => Err(error),
    });
    reading.map_err(|error| {
        let line = error.line.and_then(|line| text.split('\n').nth(line - 1));
        match line.is_some_and(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
            true => Error { cause: Cause::Encoding, ..error },
            false => error,
        }
    })
}

fn read_evened(
    text: &str,
    shortest_mark: usize,
    named_deal: &dyn Fn(&str) -> Option<Start>,
) -> Result<Reading, Error> {
    let outline = Outline::of(text, shortest_mark)?;
    let named_rules = outline.remarks.rules(outline.rules)?;
    let rules = named_rules.unwrap_or_default();
    let read_deal = |(line, name): &(usize, String)| match name.parse::<Deal>() {
        Ok(deal) => Ok(Start::from(deal.under(rules))),
        Err(fault) => named_deal(&format!("{}{}", rules.prefix(), Rules::split_prefix(name).1))
            .ok_or(fault.on(*line)),
    };
    let start = match outline.first_board_line() {
        None => {
            let mut deals = Vec::from_iter(outline.deal.iter().chain(&outline.loose_deals));
            deals.sort();
            if let Some(second) = deals.get(1) {
                return Err(Fault::SecondGame.on(second.0).into());
            }
            let deal = deals.first().ok_or(Fault::NoGame)?;
            outline.remarks.check_beside_deal(&deal.1)?;
            read_deal(deal)?
        }
        Some(line) => {
            let layout = board::read(&outline)?.under(rules);
            match outline.deal.as_ref().map(|deal| (deal.0, read_deal(deal))) {
                None => layout.into(),
                Some((_, Err(error))) => return Err(error.into()),
                Some((_, Ok(deal))) if deal.layout().start() == layout.start() => deal,
                Some((other, _)) => return Err(Fault::SecondGame.on(line.max(other)).into()),
            }
        }
    };
    let mut record = Record::new(start);
    for (line, step) in moves::read(&outline.moves, rules)? {
        record.push_written(step, line)?;
    }
    let is_a_plain_record = outline.first_board_line().is_none() && outline.titles == 0;
    let (names_game, is_own_form) =
        (named_rules.is_some(), is_a_plain_record || text.parse::<Record>().is_ok());
    Ok(Reading { record, daily: outline.daily, names_game, is_own_form })
}
