//! Rewrites a board that is written in another form as plain board text, with its lines' numbers.
//!
//! [`words`] cuts each line into tokens, and [`rows`] picks out the lines that hold the board.
//! Those are its columns, or run [`across`] them, or are a copy of our own [`screen`]. Then
//! [`face_down`] settles which cards lie face down. No step guesses: each refuses what could be
//! meant in two ways, and the count of 52 checks the result.

mod across;
mod face_down;
mod rows;
mod screen;
mod words;

use super::line::{Line, uncommented};
use super::{Fault, ReadError, plain, title};
use crate::{Card, Rules};
use rows::{Row, Sheet};
pub(super) use words::is_among;
use words::{Kind, Token};

/// A column's tokens from its most buried card, and the line that it starts on.
struct Stack<'a> {
    line: usize,
    tokens: Vec<Token<'a>>,
}

/// Board text that says what the text did.
pub(super) struct Rewritten {
    /// The lines that take the place of the text's first `replaced` lines.
    pub lines: Vec<Line>,
    pub replaced: usize,
    /// The line of each card that the columns name, in order.
    pub card_lines: Vec<usize>,
    /// Whether the form is so evident that a fault in the board is best told of this reading.
    pub is_evident: bool,
}

/// `sound_lines` are the columns' lines, if the text is a sound board as it stands. Then it is
/// rewritten only if that reading has passed over something that changes the meaning.
pub(super) fn rewrite(text: &str, sound_lines: &[usize]) -> Result<Option<Rewritten>, ReadError> {
    let mut sheet = Sheet::of(text);
    let is_sound = !sound_lines.is_empty();
    if is_sound {
        sheet.rows.retain(|row| sound_lines.contains(&row.number) || row.is_heading());
    } else if let Some(line) = Sheet::json_line(text) {
        return Err(Fault::Json.on(line));
    } else if let Some(copy) = screen::read(&sheet.lines) {
        return Ok(Some(from_screen(&sheet, copy)?));
    }
    let turned = across::columns(&sheet.rows, is_sound)?;
    let is_across = turned.is_some();
    if !is_across {
        sheet.rows.retain(|row| !row.is_heading());
    }
    let is_evident = is_across || sheet.rows.iter().filter(|row| row.is_unusual()).count() > 1;
    let mut stacks = turned.unwrap_or_else(|| rows::columns(&sheet.rows));
    let is_headed = sheet.heads_face_down();
    let is_divided = !is_across && face_down::divide(&mut stacks, is_headed)?;
    // Among cards in brackets, a lone `FD` is more likely a slip than a card that is not known.
    let has = |is: fn(&Token) -> bool| face_down::all(&stacks).any(is);
    let may_be_slip = !is_evident && has(|it| it.kind == Kind::Down) && has(|it| it.is_marked);
    if may_be_slip {
        return Ok(None);
    } else if is_sound && !is_across && !is_divided {
        return face_down::doubt(&stacks, is_headed).map(|()| None);
    }
    let is_mislabelled = sheet.rows.len() == 8
        && sheet.rows.iter().any(|row| row.is_mislabelled())
        && sheet.rows.iter().any(|row| row.is_unusual());
    let is_evident = is_evident || is_divided || is_mislabelled || face_down::are_counted(&stacks);
    let home = sheet.home.as_ref();
    let mut rewritten = match write(&mut stacks, home) {
        Ok(rewritten) => Rewritten { is_evident, replaced: sheet.lines.len(), ..rewritten },
        Err(error) => return if is_evident { Err(error) } else { Ok(None) },
    };
    face_down::doubt(&stacks, is_headed)?;
    let (first, last) = sheet.span();
    for (&text, number) in sheet.lines.iter().zip(1..) {
        let is_rewritten = sheet.rows.iter().chain(home).any(|row| row.number == number);
        let text = match rules_in_title(text).filter(|_| number < first) {
            Some(rules) => rules,
            None if is_rewritten || rows::is_for_the_eye(text) => continue,
            None if number > last && sheet.is_dialogue() && rows::is_dialogue_prose(text) => {
                continue;
            }
            None => plain(text),
        };
        let place = rewritten.lines.iter().position(|line| line.number > number);
        rewritten.lines.insert(place.unwrap_or(rewritten.lines.len()), Line { number, text });
    }
    Ok(Some(rewritten))
}

fn from_screen(sheet: &Sheet, mut copy: screen::Picture) -> Result<Rewritten, ReadError> {
    let mut rewritten = write(&mut copy.stacks, Some(&copy.home))?;
    for (&text, number) in sheet.lines.iter().zip(1..=copy.home.number) {
        let said = before_comment(text);
        let is_field = said.to_ascii_lowercase().starts_with("rules");
        let rules = rules_in_title(text).or_else(|| match title::game_in(said) {
            Some(Ok(rules)) if !is_field => Some(format!("Game: {rules}")),
            named => (is_field || named.is_some()).then(|| plain(text)),
        });
        rewritten.lines.extend(rules.map(|text| Line { number, text }));
    }
    Ok(Rewritten { replaced: sheet.lines.len(), is_evident: true, ..rewritten })
}

/// The `Rules:` line for one of our own titles, such as `Russian: Deal 1`.
fn rules_in_title(text: &str) -> Option<String> {
    let text = before_comment(text);
    let is_named = |rules: &&Rules| **rules != Rules::Yukon && text.contains(&format!("{rules}: "));
    Rules::ALL.iter().find(is_named).map(|rules| format!("Rules: {rules}"))
}

fn before_comment(text: &str) -> &str {
    if text.trim_start().starts_with('#') { "" } else { uncommented(text.trim()) }
}

/// The cards in a text that holds some, and nothing else.
pub(super) fn cards(text: &str) -> Option<Vec<Card>> {
    let tokens = (text.len() <= rows::LONGEST_LINE).then(|| words::tokens(text, 0))?;
    tokens.first().and(tokens.iter().map(Token::card).collect())
}

fn write(stacks: &mut [Stack], home: Option<&Row>) -> Result<Rewritten, ReadError> {
    let (mut lines, mut card_lines, mut at_home) = (Vec::new(), Vec::new(), 0);
    // In `Jack of spaeds`, it is the second word that is wrong.
    if let Some(token) = face_down::all(stacks).find(|token| token.kind == Kind::Unknown) {
        return Err(token.not_a_card());
    }
    // `0C` or `C -` is an empty foundation, and in a column it is what is left of a card.
    let is_remnant = |it: &&Token| it.kind == Kind::Blank && words::has_a_suit(it.text);
    if let Some(token) = face_down::all(stacks).find(is_remnant) {
        return Err(token.not_a_card());
    }
    if let Some(row) = home {
        let mut text = "Foundations:".to_owned();
        for token in &row.tokens {
            match token.kind {
                Kind::Card(top) => {
                    text += &format!(" {top}");
                    at_home += usize::from(top.rank().number());
                }
                Kind::Blank => {}
                _ => return Err(token.not_a_card()),
            }
        }
        lines.push(Line { number: row.number, text });
    }
    face_down::settle(stacks, at_home)?;
    for stack in stacks {
        let mut text = String::new();
        for token in &stack.tokens {
            card_lines.extend(token.card().map(|_| token.line));
            text += &match token.kind {
                Kind::Label(number) => format!("Column {number}: "),
                Kind::Count(count) => "<??> ".repeat(count),
                Kind::Card(card) if token.is_marked => format!("<{card}> "),
                Kind::Card(card) => format!("{card} "),
                _ => return Err(token.not_a_card()),
            };
        }
        if text.is_empty() {
            text.push('-');
        }
        lines.push(Line { number: stack.line, text });
    }
    Ok(Rewritten { lines, replaced: 0, card_lines, is_evident: false })
}
