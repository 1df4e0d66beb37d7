//! Sorts the lines of a text into title, fields, columns and moves.

use super::line::{Line, count_words, has_dashed_move, is_column_word, is_prose};
use super::line::{skip_move_number, split_column_number, split_key, uncommented};
use super::{Fault, MAX_MOVES, RECORD_VERSION, ReadError};
use super::{excerpt, first_word, strip_word, title};
use crate::{Card, Deal, Rules, TypedMove};

const FORMAT_NAME: &str = "yukon-record";

/// The columns of a board, and one more to show where there are too many.
const COLUMNS_KEPT: usize = 8;

/// The lines of a text that say something about the game.
#[derive(Default)]
pub(super) struct Outline {
    /// What a `Rules:` line or the deal's prefix says, or else a title.
    pub rules: Option<Rules>,
    /// The game that the titles name, and the line of the last that counts.
    titled: Option<(usize, Result<Rules, Fault>)>,
    pub deal: Option<Line>,
    /// `Deal 172` or `172`: the deal if there is no other start, and else a title.
    pub loose_deal: Option<Line>,
    /// The last line taken for a title, which may be a mistyped first column or move.
    pub title: Option<Line>,
    pub foundations: Option<Line>,
    pub columns: Vec<Line>,
    pub column_count: usize,
    /// The line of each card that the columns name, if they were rewritten from another form.
    pub card_lines: Vec<usize>,
    pub moves: Vec<(usize, TypedMove)>,
    in_moves: bool,
    /// Whether the rules were named after some moves, which were then split by the wrong ones.
    rules_came_late: bool,
}

impl Outline {
    /// The outline of plain text, with `first` in place of its first `replaced` lines.
    pub fn of_lines(first: &[Line], text: &str, replaced: usize) -> Result<Outline, ReadError> {
        let under = |rules| {
            let first = first.iter().map(|line| (line.text.as_str(), line.number));
            Outline::under(rules, &mut first.chain(text.split('\n').zip(1..).skip(replaced)))
        };
        let outline = under(None)?;
        match (outline.rules, outline.titled.clone()) {
            (None, Some((line, titled))) => under(Some(titled.map_err(|fault| fault.on(line))?)),
            (Some(rules), Some((line, Ok(titled)))) if title::either(titled, rules).is_err() => {
                Err(Fault::TwoRules(titled, rules).on(line))
            }
            _ if outline.rules_came_late => under(outline.rules),
            _ => Ok(outline),
        }
    }

    fn under(
        rules: Option<Rules>,
        lines: &mut dyn Iterator<Item = (&str, usize)>,
    ) -> Result<Outline, ReadError> {
        let mut outline = Outline { rules, ..Outline::default() };
        for (line, number) in lines {
            let line = line.trim();
            let is_rule = line.len() > 2 && line.bytes().all(|byte| b"-=_*".contains(&byte));
            if !(line.is_empty() || line.starts_with('#') || is_rule) {
                outline.sort_fields(number, line).map_err(|fault| fault.on(number))?;
            }
        }
        Ok(outline)
    }

    /// Chat programs and address bars turn a pasted record into one line.
    fn sort_fields(&mut self, number: usize, mut text: &str) -> Result<(), Fault> {
        for next_key in [" rules:", " deal:", " moves:"] {
            let (key, has_colon, _) = split_key(text);
            if !(has_colon && matches!(key.as_str(), "format" | "rules" | "deal")) {
                break;
            }
            if let Some(end) = uncommented(text).to_ascii_lowercase().find(next_key) {
                self.sort(number, text[..end].trim_end())?;
                text = &text[end + 1..];
            }
        }
        self.sort(number, uncommented(text))
    }

    fn sort(&mut self, number: usize, text: &str) -> Result<(), Fault> {
        let line = |text: &str| Line { number, text: text.to_owned() };
        let (key, has_colon, value) = split_key(text);
        let has_deal = self.deal.is_some() || self.loose_deal.is_some();
        let has_start = has_deal || self.column_count > 0;
        let moves_may_start = has_deal && self.column_count == 0 || self.column_count >= 7;
        let is_game = !matches!(key.as_str(), "format" | "rules") && self.note_title(number, text);
        match key.as_str() {
            "format" if has_colon || strip_word(value, FORMAT_NAME).is_some() => {
                check_format(value)
            }
            "rules" if has_colon || !value.is_empty() && !value.contains(' ') => {
                self.set_rules(value.parse()?)
            }
            "deal" if has_colon => {
                self.note_prefix(value)?;
                set_once(&mut self.deal, line(value))
            }
            "deal" if !has_start => {
                self.note_prefix(value)?;
                set_once(&mut self.loose_deal, line(value))
            }
            "foundations" | "foundation" if has_colon || !is_prose(value) => {
                set_once(&mut self.foundations, line(value))
            }
            "moves" | "move" if has_colon || has_start => self.add_moves(number, value),
            _ if self.column_count == 0 && !self.in_moves && text.parse::<Deal>().is_ok() => {
                self.note_prefix(text)?;
                set_once(&mut self.loose_deal, line(text))
            }
            _ if has_colon && is_remark(&key, text) => Ok(()),
            _ if is_game && count_words(text).0 == 0 => Ok(()),
            _ if self.in_moves || moves_may_start && has_dashed_move(text) => {
                self.add_moves(number, text)
            }
            _ if self.column_count == 0 && is_prose(text) => {
                self.title = Some(line(text));
                Ok(())
            }
            _ if self.column_count == 7 && is_prose(text) => Err(not_a_move(text)),
            _ => {
                // Before column 2, a bare `1` was an empty column and not a deal.
                if self.column_count == 0 && split_column_number(text).0 == Some(2) {
                    self.columns.extend(self.loose_deal.take_if(|deal| deal.text == "1"));
                    self.column_count = self.columns.len();
                }
                self.column_count += 1;
                self.columns.extend((self.column_count <= COLUMNS_KEPT).then(|| line(text)));
                Ok(())
            }
        }
    }

    /// Whether the line names a game.
    fn note_title(&mut self, number: usize, text: &str) -> bool {
        let Some(named) = title::game_in(text) else { return false };
        self.titled = Some(match self.titled.take() {
            Some((_, Ok(earlier))) => (number, named.and_then(|it| title::either(earlier, it))),
            Some(refused) => refused,
            None => (number, named),
        });
        true
    }

    fn set_rules(&mut self, rules: Rules) -> Result<(), Fault> {
        match self.rules.replace(rules) {
            Some(other) if other != rules => return Err(Fault::TwoRules(other, rules)),
            Some(_) => {}
            None => self.rules_came_late = !self.moves.is_empty(),
        }
        Ok(())
    }

    fn note_prefix(&mut self, deal: &str) -> Result<(), Fault> {
        Rules::split_prefix(deal).0.map_or(Ok(()), |rules| self.set_rules(rules))
    }

    fn add_moves(&mut self, number: usize, mut text: &str) -> Result<(), Fault> {
        self.in_moves = true;
        loop {
            text = skip_move_number(text.trim_start());
            if text.is_empty() || text.starts_with('#') {
                return Ok(());
            }
            let list = Some(self.rules.unwrap_or_default());
            let (step, rest) = TypedMove::split_from(text, list).ok_or_else(|| not_a_move(text))?;
            if self.moves.len() == MAX_MOVES {
                return Err(Fault::TooManyMoves);
            }
            self.moves.push((number, step));
            text = rest;
        }
    }
}

/// Quotes the first word, or the first three if the second is a dash.
pub(super) fn not_a_move(text: &str) -> Fault {
    let mut words = text.split(' ').filter(|word| !word.is_empty());
    let quoted = match (words.next(), words.next(), words.next()) {
        (Some(card), Some(dash @ ("-" | ">" | "->")), Some(target)) => {
            &[card, dash, target].join(" ")
        }
        _ => first_word(text),
    };
    Fault::NotAMove(excerpt(quoted))
}

/// Whether a `Key: value` line says nothing about the cards, as a date or a note does.
fn is_remark(key: &str, text: &str) -> bool {
    let (cards, others) = count_words(text);
    others > cards && !is_column_word(key) && key.parse::<Card>().is_err()
}

fn set_once(field: &mut Option<Line>, line: Line) -> Result<(), Fault> {
    field.replace(line).map_or(Ok(()), |_| Err(Fault::SecondGame))
}

fn check_format(value: &str) -> Result<(), Fault> {
    let version = strip_word(value, FORMAT_NAME).and_then(|rest| rest.trim().parse().ok());
    match version {
        Some(1..=RECORD_VERSION) => Ok(()),
        _ => Err(Fault::UnknownFormat(excerpt(value))),
    }
}
