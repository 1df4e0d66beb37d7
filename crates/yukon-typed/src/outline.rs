//! Sorts every line of a text: a field, a row of the board, moves, a remark, or else refused.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, repeat, terminated};
use winnow::token::{one_of, take_while};
use yukon_core::{Card, Deal, Fault, Rules, WrittenCard, excerpt, is_known_format, plain};

use crate::error::{Cause, Error};
use crate::moves::{not_a_move, starts_with_move};
use crate::remarks::{self, Remarks};
use crate::screen::{self, Screen};
use crate::tokens::{self, Kind, LONGEST_ROW, Parsed, Row, Token, is_gap};
use crate::vocabulary::{
    FOUNDATION_KEYS, NOTHING_HOME, REMARK_KEYS, RULES_KEYS, WELCOME, is_among,
};

/// A board lies within so many lines, with all its titles. This bounds the work on a huge input.
const MOST_LINES: usize = 200;

#[derive(Default)]
pub struct Outline<'a> {
    /// What a field or the deal's prefix says.
    pub rules: Option<Rules>,
    pub deal: Option<(usize, String)>,
    /// `Deal 172` or `172`: the deal if there is no board, and else a title.
    loose_deals: Vec<(usize, String)>,
    pub daily: Option<(usize, String)>,
    pub foundations: Option<(usize, Vec<WrittenCard>)>,
    pub rows: Vec<Row<'a>>,
    pub screen: Option<Screen>,
    pub moves: Vec<(usize, &'a str)>,
    pub remarks: Remarks<'a>,
    pub titles: usize,
    /// The last title, which may be a column with mistakes in it.
    pub last_title: Option<Row<'a>>,
}

impl<'a> Outline<'a> {
    /// A run of at least `shortest_mark` hashes may mark a face-down card. Any other starts a comment.
    pub fn of(text: &'a str, shortest_mark: usize) -> Result<Outline<'a>, Error> {
        let opening = text.split('\n').take(MOST_LINES).take_while(|it| it.len() <= LONGEST_ROW);
        let screen = screen::read(&Vec::from_iter(opening));
        let drawn = screen.as_ref().map_or(0..0, |screen| screen.lines.clone());
        let mut outline = Outline { screen, ..Outline::default() };
        for (line, text) in (1..).zip(text.split('\n')) {
            // Under its table, the screen has a few lines of messages and keys.
            let is_message = drawn.end > 0
                && (drawn.end..drawn.end + 6).contains(&line)
                && !(split_key(text).1 && is_among("rules game moves", split_key(text).0));
            if !drawn.contains(&line) && !is_message {
                outline.add(line, text.trim_end_matches(' '), shortest_mark)?;
            }
        }
        // A small number alone is a deal, and among others a column's label.
        if let ([row], None) = (&outline.rows[..], &outline.foundations)
            && plain(row.text).parse::<Deal>().is_ok()
        {
            outline.loose_deals.push((row.line, plain(row.text)));
            outline.rows.clear();
        }
        Ok(outline)
    }

    pub fn first_board_line(&self) -> Option<usize> {
        let screen = self.screen.as_ref().map(|screen| screen.lines.start);
        let foundations = self.foundations.as_ref().map(|it| it.0);
        [screen, foundations, self.rows.first().map(|row| row.line)].into_iter().flatten().min()
    }

    /// The deal of a text that has no board.
    pub fn deal_alone(&self) -> Result<&(usize, String), Error> {
        let mut deals = Vec::from_iter(self.deal.iter().chain(&self.loose_deals));
        deals.sort();
        match (&deals[..], &self.last_title) {
            ([], _) => Err(Fault::NoGame.into()),
            ([_, second, ..], _) => Err(Fault::SecondGame.on(second.0).into()),
            // With no board to follow it, prose after the deal may be a mistyped move.
            ([deal], Some(row)) if row.line > deal.0 && remarks::game_in(row.text).is_none() => {
                Err(not_a_move(row.text).on(row.line).into())
            }
            ([deal], _) => Ok(deal),
        }
    }

    fn add(&mut self, line: usize, text: &'a str, shortest_mark: usize) -> Result<(), Error> {
        let (mut text, comment) =
            split_comment(text.strip_prefix("> ").unwrap_or(text), shortest_mark);
        // `#1 6S-7H` is more likely a numbered move than a comment.
        let after_number = comment.trim_start_matches(|it: char| it == '#' || it.is_ascii_digit());
        if comment.len() > after_number.len() + 1
            && !comment.starts_with("##")
            && tokens::card(&mut after_number.trim_start_matches([' ', '\t', '.', ')', ':']))
                .is_ok()
        {
            return Err(not_a_move(comment).on(line).into());
        }
        self.remarks.add_comment(line, comment);
        // Chat programs and address bars turn a pasted record into one line.
        for next_key in [" rules:", " deal:", " daily:", " moves:"] {
            let (key, has_colon, _) = split_key(text);
            if has_colon
                && is_among("format rules deal daily", key)
                && let Some(end) = text.to_ascii_lowercase().find(next_key)
                && text[..end].trim_end().ends_with(char::is_alphanumeric)
            {
                self.sort(line, &text[..end])?;
                text = &text[end..];
            }
        }
        self.sort(line, text)
    }

    fn sort(&mut self, line: usize, text: &'a str) -> Result<(), Error> {
        if is_for_the_eye(text) {
            return Ok(());
        }
        let (key, has_colon, value) = split_key(text);
        let is = |keys: &str| is_among(keys, key);
        let has_start =
            self.deal.is_some() || !self.loose_deals.is_empty() || !self.rows.is_empty();
        let starts_moves = is("moves move") && (has_colon || has_start || value.is_empty());
        if starts_moves || !has_colon && !self.moves.is_empty() {
            self.moves.push((line, if starts_moves { value } else { text }));
            let has_room = self.moves.len() <= 2 * yukon_core::MAX_MOVES;
            return if has_room { Ok(()) } else { Err(Fault::TooManyMoves.on(line).into()) };
        }
        if self.titles > MOST_LINES {
            return Err(Cause::UnknownLine(excerpt(text)).on(line));
        }
        let field = (line, plain(value).trim().to_owned());
        let is_one_word = !field.1.is_empty() && !field.1.contains(' ');
        let bare = text.trim_matches(is_gap);
        let sorted = match foundations.parse(field.1.as_str()) {
            _ if is("format") && (has_colon || is_known_format(&field.1)) => {
                let unknown = Fault::UnknownFormat(excerpt(&field.1));
                if is_known_format(&field.1) { Ok(()) } else { Err(unknown) }
            }
            _ if is(RULES_KEYS) && has_colon || is("rules") && is_one_word => {
                let named = remarks::game_in(&field.1);
                named.unwrap_or_else(|| field.1.parse()).and_then(|rules| self.set_rules(rules))
            }
            _ if is("deal") && has_colon => {
                self.note_prefix(&field.1).and_then(|()| set_once(&mut self.deal, field))
            }
            _ if is("daily") && has_colon => set_once(&mut self.daily, field),
            _ if is("deal") && (is_one_word || field.1.parse::<Deal>().is_ok()) => {
                self.add_loose_deal(field, text)
            }
            _ if bare.len() > 1 && plain(bare).parse::<Deal>().is_ok()
                || bare == "8"
                || bare == "9" =>
            {
                self.add_loose_deal((line, plain(bare)), text)
            }
            Ok(tops) if is(FOUNDATION_KEYS) => {
                let tops = tops.into_iter().flatten().map(|top| (top, line));
                set_once(&mut self.foundations, (line, tops.collect()))
            }
            Err(error) if is(FOUNDATION_KEYS) && has_colon => {
                let word = field.1[error.offset()..].split_whitespace().next();
                Err(Fault::NotACard(excerpt(word.unwrap_or_default())))
            }
            _ if NOTHING_HOME.iter().any(|sentence| sentence.eq_ignore_ascii_case(bare)) => {
                set_once(&mut self.foundations, (line, Vec::new()))
            }
            // fc-solve writes this line for every game.
            _ if is("freecells") && field.1.trim_matches([' ', '-']).is_empty() => Ok(()),
            _ if is(REMARK_KEYS) && has_colon => {
                self.remarks.add_comment(line, text);
                Ok(())
            }
            _ => return self.add_other(line, text, has_colon),
        };
        Ok(sorted.map_err(|fault| fault.on(line))?)
    }

    /// A line that is no field of ours.
    fn add_other(&mut self, line: usize, text: &'a str, has_key: bool) -> Result<(), Error> {
        let has_deal = self.deal.is_some() || !self.loose_deals.is_empty();
        let has_rows =
            self.rows.iter().any(|row| row.tokens.len() > 1 || row.count(Token::is_numeral) == 0);
        let wants_moves = self.rows.len() >= 7 || !has_rows && (has_deal || self.rows.len() == 1);
        let row = Row::read(&text[..if text.len() > LONGEST_ROW { 0 } else { text.len() }], line);
        // `KC - 7S - - - 3D` is a row across the columns.
        let is_full_row = row.tokens.len() == 7 && row.first_unknown().is_none();
        if wants_moves && !is_full_row && starts_with_move(&plain(text)) {
            self.moves.push((line, text));
            return Ok(());
        }
        // "As" and "ad" are words too.
        let is_a_word = |text: &str| {
            text.is_ascii()
                && text.ends_with(char::is_lowercase)
                && !text.contains(char::is_numeric)
        };
        let has_card =
            row.count(|it| it.names_card() && !is_a_word(it.text) || starts_with_move(it.text)) > 0;
        let has_words = text.split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() > 2);
        let is_legend = row.count(|it| it.kind == Kind::Down) > 0
            && row.tokens.first().is_some_and(|it| matches!(it.kind, Kind::Marks(_)));
        match row.first_unknown() {
            _ if text.len() > LONGEST_ROW => Err(Cause::UnknownLine(excerpt(text)).on(line)),
            _ if is_json(text) && self.rows.is_empty() => Err(Cause::Json.on(line)),
            _ if !self.moves.is_empty() => Err(not_a_move(&plain(text)).on(line).into()),
            _ if is_row(&row) && self.rows.len() > MOST_LINES => {
                Err(Fault::ColumnCount(self.rows.len()).on(self.rows[7].line).into())
            }
            _ if is_row(&row) => {
                self.rows.push(row);
                Ok(())
            }
            _ if has_key && !is_legend && remarks::game_in(text).is_none() => {
                Err(remarks::refusal(line, text))
            }
            Some(word) if has_card || wants_moves && !has_words => {
                Err(if wants_moves { not_a_move(text).on(line).into() } else { word.not_a_card() })
            }
            _ => {
                self.remarks.add_title(line, text);
                (self.titles, self.last_title) = (self.titles + 1, Some(row));
                Ok(())
            }
        }
    }

    fn add_loose_deal(&mut self, deal: (usize, String), text: &'a str) -> Result<(), Fault> {
        self.note_prefix(&deal.1)?;
        self.remarks.add_title(deal.0, text);
        self.loose_deals.push(deal);
        if self.loose_deals.len() > MOST_LINES { Err(Fault::SecondGame) } else { Ok(()) }
    }

    fn note_prefix(&mut self, deal: &str) -> Result<(), Fault> {
        Rules::split_prefix(deal).0.map_or(Ok(()), |rules| self.set_rules(rules))
    }

    fn set_rules(&mut self, rules: Rules) -> Result<(), Fault> {
        match self.rules.replace(rules) {
            Some(other) if other != rules => Err(Fault::TwoRules(other, rules)),
            _ => Ok(()),
        }
    }
}

fn set_once<T>(field: &mut Option<T>, value: T) -> Result<(), Fault> {
    field.replace(value).map_or(Ok(()), |_| Err(Fault::SecondGame))
}

/// A line's first word, whether a colon follows, and the rest.
fn split_key(text: &str) -> (&str, bool, &str) {
    let text = text.trim_start_matches(is_gap);
    let rest = text.trim_start_matches(char::is_alphabetic);
    let key = &text[..text.len() - rest.len()];
    match rest.trim_start_matches([' ', '"']).strip_prefix([':', '=']) {
        Some(value) if key.len() > 1 => (key, true, value),
        _ => (key, false, rest),
    }
}

/// `2C 2H`, `2 of clubs.`, `none`, or fc-solve's `H-2 C-0`.
fn foundations(input: &mut &str) -> Parsed<Vec<Option<Card>>> {
    let height = alt(('0'.value(None), tokens::rank.map(Some)));
    let by_suit = (tokens::suit, opt('-'), terminated(height, tokens::boundary));
    let top = alt((
        tokens::card.map(Some),
        by_suit.map(|(suit, _, rank)| Some(Card::new(rank?, suit))),
        alt((tokens::place("none empty").void(), one_of(['-', '.']).void())).value(None),
    ));
    terminated(repeat(0.., preceded(tokens::spaces, top)), take_while(0.., ' ')).parse_next(input)
}

/// Whether a line belongs to the board, even if some of it is mistyped.
fn is_row(row: &Row) -> bool {
    let has = |kind: Kind| row.count(|it| it.kind == kind) > 0;
    let marks = row.count(|it| matches!(it.kind, Kind::Marks(_) | Kind::Backs(_)));
    let (cards, unknown) = (row.count(Token::names_card), row.count(|it| it.kind == Kind::Unknown));
    let is_labelled = matches!(row.tokens.first(), Some(Token { kind: Kind::Label(_), .. }));
    match cards {
        // A legend, a heading, or counts on a line of their own.
        0 if has(Kind::Up) && !has(Kind::Blank) || has(Kind::Down) && marks > 0 => false,
        0 if row.tokens.len() > 2 && split_key(row.text).1 && !is_labelled => false,
        0 if unknown == 0 => {
            row.count(|it| matches!(it.kind, Kind::Number(13..))) == 0
                || row.count(Token::is_numeral) == 1
        }
        0 => marks > 2 * unknown || is_labelled && row.tokens.len() == 2 || is_lettered(row),
        _ => row.tokens.len() > 2 * unknown,
    }
}

/// Whether it is a spreadsheet's heading, from `A` to `G`.
pub fn is_lettered(row: &Row) -> bool {
    row.tokens.iter().map(|token| token.text.to_ascii_uppercase()).eq("A B C D E F G".split(' '))
}

/// A `#` after a space starts a comment, unless it is a deal's, or a mark that no words follow.
fn split_comment(text: &str, shortest_mark: usize) -> (&str, &str) {
    let is_deal = split_key(text).0.eq_ignore_ascii_case("deal");
    let starts_comment = |&index: &usize| {
        let (before, after) = (&text[..index], text[index..].trim_start_matches('#'));
        let is_number = after.strip_prefix("ms").unwrap_or(after).starts_with(char::is_numeric);
        let is_mark = || {
            let next = Row::read(after, 0);
            let words = next.tokens.iter().take_while(|it| it.kind == Kind::Unknown).count();
            words == 0 || words == 1 && next.count(Token::names_card) > 0
        };
        let is_long_enough = text.len() - index - after.len() >= shortest_mark;
        (before.ends_with([' ', '\t']) || before.chars().all(is_gap))
            && !(is_deal && is_number)
            && !(is_long_enough && text.len() <= LONGEST_ROW && is_mark())
    };
    let mut hashes = text.match_indices('#').map(|it| it.0).take(MOST_LINES);
    text.split_at(hashes.find(starts_comment).unwrap_or(text.len()))
}

/// A blank line, a ruling, a code fence, or the dialogue's prompt and welcome. fc-solve writes an
/// empty column as `:`.
fn is_for_the_eye(text: &str) -> bool {
    let is_drawn = |sign| is_gap(sign) || "-_*+".contains(sign) || ('─'..='╬').contains(&sign);
    let strokes = ["---", "──", "___", "***", ":-", "-:", "|-|", "|--|"];
    let fenced = text.trim().strip_prefix("\"\"\"");
    text.chars().all(is_gap) && text.trim() != ":"
        || text.chars().all(is_drawn) && strokes.iter().any(|stroke| text.contains(stroke))
        || fenced.is_some_and(|language| is_among("text txt csv tsv md", language))
        || text == ">"
        || WELCOME.iter().any(|start| text.starts_with(start))
}

fn is_json(text: &str) -> bool {
    let start = String::from_iter(text.chars().filter(|&sign| sign != ' ').take(2));
    ["[", "{", "[[", "[{", "{\""].contains(&start.as_str())
}
