//! Picks out the lines of a text that hold a board.

use super::Stack;
use super::words::{DELIMITERS, Kind, Token, has_a_suit, is_among, tokens};
use crate::Card;
use crate::text::board::is_plain_column;
use crate::text::line::split_key;
use crate::text::{first_word, plain};

/// A board lies within these, whatever comes with it. They bound the work on a huge input.
const MOST_LINES: usize = 400;
pub(super) const LONGEST_LINE: usize = 2000;

const HOME: &str = "foundations foundation founds home guriga";
const NOTHING_HOME: &str = "no card is home.\nkaarna guriga ma joogo.";

pub(super) struct Row<'a> {
    pub number: usize,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// The lines that come before any moves, and those of them that hold cards.
pub(super) struct Sheet<'a> {
    pub lines: Vec<&'a str>,
    pub rows: Vec<Row<'a>>,
    pub home: Option<Row<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn of(text: &'a str) -> Sheet<'a> {
        let key = |line: &str| split_key(line.trim_start_matches(is_gap)).0;
        let before_moves = |line: &&str| !is_among("moves move", &key(line));
        let lines = text.split('\n').take(MOST_LINES).take_while(|line| line.len() <= LONGEST_LINE);
        let lines = Vec::from_iter(lines.take_while(before_moves));
        let mut sheet = Sheet { lines, rows: Vec::new(), home: None };
        let mut asides = Vec::new();
        for (&text, number) in sheet.lines.iter().zip(1..) {
            let mut row = Row::of(text, number);
            let (bare, is_home) = (text.trim_matches(is_gap), is_among(HOME, &key(text)));
            if NOTHING_HOME.split('\n').any(|sentence| sentence.eq_ignore_ascii_case(bare)) {
                sheet.home.get_or_insert(Row { tokens: Vec::new(), ..row });
            } else if is_home && sheet.home.is_none() && !row.tokens.is_empty() {
                row.tokens.remove(0);
                let is_title = !text.contains(':') && !row.tokens.iter().all(Token::is_understood);
                sheet.home = (!is_title).then_some(row);
            } else if !is_home && row.holds_cards() {
                // Only a foundation is blank with a suit. Elsewhere that suit has lost its rank.
                let is_stray = |it: &&mut Token| it.kind == Kind::Blank && has_a_suit(it.text);
                row.tokens.iter_mut().filter(is_stray).for_each(|it| it.kind = Kind::Unknown);
                sheet.rows.push(row);
            } else if !is_home && row.is_mislabelled() {
                asides.push(row);
            }
        }
        sheet.drop_comments();
        sheet.keep_needed(asides);
        sheet.read_short_labels();
        sheet
    }

    /// `# 8H` is a comment, unless the board needs its line or marks other cards that way.
    fn drop_comments(&mut self) {
        let is_hash = |token: &Token| token.text == "#";
        let may_be_comment = |row: &Row| row.tokens.first().is_some_and(is_hash);
        let others = self.rows.iter().filter(|row| !may_be_comment(row)).count();
        let is_grid = self.rows.iter().all(|row| row.tokens.len() == 7);
        // Beside `##`, one line that starts with a lone `#` may be a row with a slip in it.
        let is_alone = others + 1 == self.rows.len();
        let marks = |it: &Token| is_hash(it) || is_alone && it.text.trim_matches('#').is_empty();
        let is_a_mark = self.rows.iter().any(|row| row.tokens.iter().skip(1).any(marks));
        if others >= 7 && !is_grid && !is_a_mark {
            self.rows.retain(|row| !may_be_comment(row));
        }
    }

    /// `Fondations: AD` is no title if the board lacks that card, which would be taken to lie face down.
    fn keep_needed(&mut self, asides: Vec<Row<'a>>) {
        for row in asides {
            let named = || self.rows.iter().flat_map(Row::cards);
            if self.home.is_none() && row.cards().any(|card| named().all(|it| it != card)) {
                self.rows.insert(self.rows.partition_point(|it| it.number < row.number), row);
            }
        }
    }

    /// After `C1`, `C2` is a column and not the 2 of clubs.
    fn read_short_labels(&mut self) {
        let is_first = |token: &Token| token.text.eq_ignore_ascii_case("c1");
        let Some(first) = self.rows.iter().position(|row| row.tokens.iter().any(is_first)) else {
            return;
        };
        for (index, row) in self.rows.iter_mut().enumerate().skip(first) {
            let is_heading = index == first
                && row.tokens.len() == 7
                && row.tokens.iter().all(|it| it.text.starts_with(['c', 'C']));
            for token in row.tokens.iter_mut().take(if is_heading { 7 } else { 1 }) {
                if let Some(Ok(number)) = token.text.strip_prefix(['c', 'C']).map(str::parse) {
                    token.kind = Kind::Label(number);
                }
            }
        }
    }

    /// The line on which the text starts, if it is JSON.
    pub fn json_line(text: &str) -> Option<usize> {
        let start = text.trim_start();
        let inside = start.strip_prefix(['[', '{'])?.trim_start();
        let is_json = inside.starts_with(['[', '{'])
            || start.starts_with('{') && inside.split([',', '\n']).next()?.contains(':');
        is_json.then(|| text[..text.len() - start.len()].matches('\n').count() + 1)
    }

    /// The numbers of the board's first and last lines.
    pub fn span(&self) -> (usize, usize) {
        let number = |row: Option<&Row>| row.map_or(0, |row| row.number);
        (number(self.rows.first()), number(self.rows.last()))
    }

    /// Whether a table's heading gives the face-down cards a cell of their own.
    pub fn heads_face_down(&self) -> bool {
        let is_heading = |text: &&str| {
            let tokens = tokens(text, 0);
            let cell = |kind| tokens.iter().find(|token| token.kind == kind).map(|it| it.cell);
            cell(Kind::Down).zip(cell(Kind::Up)).is_some_and(|(down, up)| down < up)
                && tokens.len() <= 3
        };
        self.lines.iter().take(self.span().0.saturating_sub(1)).any(is_heading)
    }

    pub fn is_dialogue(&self) -> bool {
        self.rows.iter().all(|row| row.text.trim_end().ends_with('.'))
    }
}

impl<'a> Row<'a> {
    fn of(text: &'a str, number: usize) -> Row<'a> {
        let mut tokens = tokens(text, number);
        // After a card, `#` starts a comment if words follow that are no part of a board.
        let understood = tokens.iter().take_while(|token| token.is_understood()).count();
        let hash = tokens.iter().take(understood + 1).rposition(|it| it.text.starts_with('#'));
        if let Some(hash) = hash.filter(|_| understood < tokens.len())
            && tokens[..hash].iter().any(|it| it.card().is_some() || it.kind == Kind::Blank)
        {
            tokens.truncate(hash);
        }
        let mut row = Row { number, text, tokens };
        row.read_heading();
        row
    }

    /// Reads a spreadsheet's `A` to `G`, and drops a title in the corner of a heading.
    fn read_heading(&mut self) {
        let Some(corner) = self.tokens.len().checked_sub(7).filter(|&corner| corner <= 1) else {
            return;
        };
        let mut letters = self.tokens.iter().zip("abcdefg".split_inclusive(char::is_alphabetic));
        if letters.all(|(token, letter)| token.text.eq_ignore_ascii_case(letter)) {
            self.tokens.iter_mut().zip(1..).for_each(|(it, number)| it.kind = Kind::Label(number));
        }
        if self.tokens[corner..].iter().all(is_numeral) {
            self.tokens.drain(..corner);
        }
    }

    fn holds_cards(&self) -> bool {
        let count = |is: fn(&Token) -> bool| self.tokens.iter().filter(|it| is(it)).count();
        let (cards, unknown) = (count(|it| it.card().is_some()), count(|it| !it.is_understood()));
        let words = count(|it| matches!(it.kind, Kind::Down | Kind::Up | Kind::Then));
        let bare = self.text.trim_matches(is_gap);
        match self.tokens[..] {
            // fc-solve's empty column.
            [] => bare == ":",
            _ if is_ruling(self.text) || self.is_legend() => false,
            // A row of face-down cards stays one when its only face-up card is misspelt.
            _ if cards == 0 && unknown == 1 && self.is_mostly_marks() => true,
            // A title or a date, such as `Game 3 of 5`.
            _ if cards == 0 && count(|it| !it.is_understood() && it.text.len() > 2) > 0 => false,
            [Token { kind: Kind::Number(number), .. }] => number <= 7,
            [_] if bare.starts_with('#') => false,
            _ if bare.starts_with('#') && (unknown > 0 || words > 0) => {
                (bare.starts_with("## ") || bare.starts_with("# #")) && cards > unknown + words
                    || cards > 0 && unknown + words == 1 && self.is_mostly_marks()
            }
            // A table's heading, unless it is a row of seven cards that lie face down.
            _ if cards == 0 && words > 0 && count(|it| it.kind == Kind::Up) > 0 => false,
            _ => self.tokens.len() > 2 * unknown,
        }
    }

    fn cards(&self) -> impl Iterator<Item = Card> {
        self.tokens.iter().filter_map(Token::card)
    }

    /// Whether it is an unknown word, perhaps broken in two, and then only cards.
    pub fn is_mislabelled(&self) -> bool {
        let label = self.tokens.iter().take_while(|it| !it.is_understood()).count();
        (1..=2).contains(&label)
            && label + self.cards().count() == self.tokens.len()
            && !self.text.trim_start().starts_with('#')
    }

    fn is_mostly_marks(&self) -> bool {
        let marks = self.tokens.iter().filter(|it| matches!(it.kind, Kind::Marks(_))).count();
        marks >= 3 || marks == 2 && self.text.matches(DELIMITERS).count() >= 6
    }

    /// Whether it says what a mark means, as `X = face down` does.
    fn is_legend(&self) -> bool {
        let has = |is: fn(&Token) -> bool| self.tokens.iter().any(is);
        has(|it| it.kind == Kind::Down)
            && has(|it| matches!(it.kind, Kind::Marks(_)))
            && !has(|it| it.card().is_some())
    }

    /// Whether it numbers seven columns, or counts their face-down cards.
    pub fn is_heading(&self) -> bool {
        self.tokens.len() == 7 && self.tokens.iter().all(is_numeral)
    }

    /// Whether every word is understood, and it is not a line of plain board text.
    pub fn is_unusual(&self) -> bool {
        self.tokens.iter().all(Token::is_understood) && !is_plain_column(plain(self.text).trim())
    }
}

pub(super) fn is_numeral(token: &Token) -> bool {
    matches!(token.kind, Kind::Number(_) | Kind::Label(_) | Kind::Count(_))
}

fn is_gap(sign: char) -> bool {
    sign == ' ' || DELIMITERS.contains(&sign)
}

/// Whether a line only helps a person to read the board.
pub(super) fn is_for_the_eye(text: &str) -> bool {
    is_ruling(text) || Row::of(text, 0).is_legend()
}

/// Whether a line is drawn between the rows of a table, as in Markdown.
fn is_ruling(text: &str) -> bool {
    let is_drawn = |sign| is_gap(sign) || "-=_*+:".contains(sign) || ('─'..='╬').contains(&sign);
    let has_stroke = ["---", "──", "===", "___", "***", "-=-", ":-", "-:", "|-|", "|--|"];
    text.chars().all(is_drawn) && has_stroke.iter().any(|stroke| text.contains(stroke))
}

/// Whether a line is one that the dialogue adds after a board, and tells of no move.
pub(super) fn is_dialogue_prose(text: &str) -> bool {
    let text = text.trim();
    let names_no_card = || tokens(text, 0).iter().all(|token| token.card().is_none());
    text == ">" || is_among("type qor", first_word(text)) || text.ends_with('.') && names_no_card()
}

/// A column for each row, or for each of the seven parts of a board that is on one line.
pub(super) fn columns<'a>(rows: &[Row<'a>]) -> Vec<Stack<'a>> {
    if let [row] = rows {
        for delimiter in DELIMITERS {
            let parts = row.tokens.chunk_by(|_, next| next.gap != delimiter);
            if parts.clone().count() == 7 {
                return parts
                    .map(|part| Stack { line: row.number, tokens: part.to_vec() })
                    .collect();
            }
        }
    }
    rows.iter().map(|row| Stack { line: row.number, tokens: row.tokens.clone() }).collect()
}
