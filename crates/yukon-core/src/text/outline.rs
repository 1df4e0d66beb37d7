//! Sorts the lines of a text into title, fields, columns and moves.

use super::{Fault, MAX_INPUT_BYTES, MAX_MOVES, RECORD_VERSION, ReadError};
use super::{excerpt, first_word, plain, strip_word};
use crate::{Card, TypedMove};

/// No column or title has more words than this, so a line is judged by its first ones.
const WORDS_JUDGED: usize = 120;

/// Part of a line of the text.
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

/// The lines of a text that say something about the game.
#[derive(Default)]
pub(super) struct Outline {
    pub deal: Option<Line>,
    /// `Deal 172` or `172`: the deal if there is no other start, and else a title.
    pub loose_deal: Option<Line>,
    /// The last line taken for a title, which may be a mistyped first column.
    pub title: Option<Line>,
    pub foundations: Option<Line>,
    pub columns: Vec<Line>,
    pub moves: Vec<(usize, TypedMove)>,
    in_moves: bool,
}

impl Outline {
    pub fn of(text: &str) -> Result<Outline, ReadError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Fault::TooLarge.into());
        }
        let mut outline = Outline::default();
        for (line, number) in plain(text).split('\n').zip(1..) {
            outline.sort(number, line.trim()).map_err(|fault| fault.on(number))?;
        }
        Ok(outline)
    }

    fn sort(&mut self, number: usize, text: &str) -> Result<(), Fault> {
        let line = |text: &str| Line { number, text: text.trim().to_owned() };
        let is_rule = text.len() > 2 && text.bytes().all(|byte| b"-=_*".contains(&byte));
        if text.is_empty() || text.starts_with('#') || is_rule {
            return Ok(());
        }
        let (key, has_colon, value) = split_key(text);
        let has_start =
            self.deal.is_some() || self.loose_deal.is_some() || !self.columns.is_empty();
        let uncommented = text.split(" #").next().unwrap_or(text);
        match key.as_str() {
            "format" if has_colon => check_format(value),
            "rules" if has_colon && !value.eq_ignore_ascii_case("yukon") => {
                Err(Fault::OtherRules(excerpt(value)))
            }
            "deal" if has_colon => {
                // Chat programs and address bars turn a pasted record into one line.
                let end = value.to_ascii_lowercase().find("moves:").unwrap_or(value.len());
                set_once(&mut self.deal, line(&value[..end]))?;
                self.sort(number, &value[end..])
            }
            "deal" if !has_start => set_once(&mut self.loose_deal, line(value)),
            "foundations" | "foundation" => set_once(&mut self.foundations, line(value)),
            "moves" if has_colon || has_start => self.add_moves(number, value),
            _ if is_prose(uncommented) && has_colon && !is_column_word(&key) => Ok(()),
            _ if self.in_moves || has_start && has_dashed_move(uncommented) => {
                self.add_moves(number, text)
            }
            _ if !has_start && text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit()) => {
                set_once(&mut self.loose_deal, line(text))
            }
            _ if self.columns.is_empty() && is_prose(uncommented) => {
                self.title = Some(line(uncommented));
                Ok(())
            }
            _ if self.columns.len() == 7 => match is_prose(uncommented) {
                true => Err(Fault::NotAMove(excerpt(first_word(text)))),
                false => Err(Fault::ColumnCount(8)),
            },
            _ => {
                self.columns.push(line(uncommented));
                Ok(())
            }
        }
    }

    fn add_moves(&mut self, number: usize, mut text: &str) -> Result<(), Fault> {
        self.in_moves = true;
        loop {
            text = skip_move_number(text.trim_start());
            if text.is_empty() || text.starts_with('#') {
                return Ok(());
            }
            let not_a_move = || Fault::NotAMove(excerpt(first_word(text)));
            let (step, rest) = TypedMove::split_from(text, true).ok_or_else(not_a_move)?;
            if self.moves.len() == MAX_MOVES {
                return Err(Fault::TooManyMoves);
            }
            self.moves.push((number, step));
            text = rest;
        }
    }
}

fn set_once(field: &mut Option<Line>, line: Line) -> Result<(), Fault> {
    field.replace(line).map_or(Ok(()), |_| Err(Fault::SecondGame))
}

fn check_format(value: &str) -> Result<(), Fault> {
    let version = strip_word(value, "yukon-record").and_then(|rest| rest.trim().parse().ok());
    match version {
        Some(1..=RECORD_VERSION) => Ok(()),
        _ => Err(Fault::UnknownFormat(excerpt(value))),
    }
}

/// A line's first word in lower case, whether a colon follows, and the rest.
fn split_key(text: &str) -> (String, bool, &str) {
    let rest = text.trim_start_matches(char::is_alphabetic);
    let key = text[..text.len() - rest.len()].to_ascii_lowercase();
    match rest.trim_start().strip_prefix([':', '=']) {
        Some(value) if !key.is_empty() => (key, true, value.trim()),
        _ => (key, false, rest.trim()),
    }
}

fn is_column_word(word: &str) -> bool {
    ["column", "col", "c", "pile", "store", "tableau", "tiir"].contains(&word)
}

/// A column's number, if the line starts with one such as `3:` or `Column 3`, and its cards.
pub(super) fn split_column_number(text: &str) -> (Option<usize>, &str) {
    let (word, _, rest) = split_key(text);
    let rest = if is_column_word(&word) { rest } else { text };
    let mut signs = rest.trim_start_matches(['(', '[']).chars();
    let number = signs.next().and_then(|sign| sign.to_digit(10));
    let cards = signs.as_str();
    if number.is_none()
        || Card::split_from(rest).is_some()
        || cards.starts_with(char::is_alphanumeric)
    {
        return (None, text);
    }
    let cards = cards.trim_start_matches([' ', ':', '.', ')', ']', '=', '-']);
    (number.map(|number| number as usize), cards)
}

/// Whether a line has words, and fewer than half of them are cards.
fn is_prose(text: &str) -> bool {
    let mut rest = split_column_number(text).1;
    let (mut cards, mut others) = (0, 0);
    while cards + others < WORDS_JUDGED {
        rest = rest.trim_start_matches([' ', '<', '>', '-', '?']);
        match Card::split_from(rest) {
            _ if rest.is_empty() => break,
            Some((_, after)) if !after.starts_with(char::is_lowercase) => {
                (cards, rest) = (cards + 1, after)
            }
            _ => (others, rest) = (others + 1, &rest[first_word(rest).len()..]),
        }
    }
    others > cards && !is_empty_column(split_column_number(text).1)
}

pub(super) fn is_empty_column(cards: &str) -> bool {
    let word = cards.trim_matches([' ', '-', '(', ')']);
    word.is_empty() || word.eq_ignore_ascii_case("empty")
}

fn has_dashed_move(text: &str) -> bool {
    let mut words = text.split(' ').take(WORDS_JUDGED);
    let dash_follows = |rest: &str| rest.trim_start().starts_with(['-', '>']);
    let starts_move = |text| Card::split_from(text).is_some_and(|(_, rest)| dash_follows(rest));
    !text.contains('<') && (starts_move(text) || words.any(starts_move))
}

/// Skips the `12.` of a numbered list.
fn skip_move_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    match rest.strip_prefix(['.', ')', ':']) {
        Some(after) if rest.len() < text.len() => after.trim_start(),
        _ => text,
    }
}
