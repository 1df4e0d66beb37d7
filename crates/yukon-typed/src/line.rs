//! The grammar of a line: a field, moves, a row of the board or a title, and then any comment.

use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, eof, opt, peek, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::token::{one_of, rest, take_while};
use yukon_core::{Card, Deal, Fault, excerpt, plain};

use crate::error::{Cause, Error};
use crate::moves::{not_a_move, starts_with_move};
use crate::remarks;
use crate::tokens::{self, Kind, LONGEST_ROW, Parsed, Row, Token, is_gap, place, spaces};
use crate::vocabulary::{
    FOUNDATION_KEYS, NOTHING_HOME, OF_DIALOGUE, REMARK_KEYS, RULES_KEYS, SUITS,
};

#[derive(Clone)]
pub enum Field {
    Format,
    Rules,
    Deal,
    /// `Deal 172` or `172`: the deal if there is no board, and else a title.
    LooseDeal,
    Daily,
    Foundations,
    Moves,
    Remark,
}

pub enum Line<'a> {
    /// It has the value as plain text.
    Field(Field, String),
    Row(Row<'a>),
    Title,
}

/// It is `None` for a blank line, a ruling, a code fence, Excel's `sep=`, or the dialogue's prompt
/// and its sentences.
pub fn read(text: &str, line: usize, is_after_moves: bool) -> Result<Option<Line<'_>>, Error> {
    let is_drawn = |sign| is_gap(sign) || "-_*+".contains(sign) || ('─'..='╬').contains(&sign);
    let strokes = ["---", "──", "___", "***", ":-", "-:", "|-|", "|--|"];
    // fc-solve writes an empty column as `:`.
    if text.chars().all(is_gap) && text.trim() != ":"
        || text.chars().all(is_drawn) && strokes.iter().any(|stroke| text.contains(stroke))
        || ("\"\"\"", place("text txt csv tsv md")).parse(text.trim()).is_ok()
        || [">", "sep=,", "sep=;", "sep=|", "sep=\t"].contains(&text)
        || OF_DIALOGUE.iter().any(|start| text.starts_with(start))
    {
        return Ok(None);
    }
    let plain = plain(text);
    let plain = plain.trim();
    if let Ok((key, value)) = (field, rest).parse(plain) {
        return Ok(Some(Line::Field(key, value.to_owned())));
    }
    let row = Row::read(if text.len() > LONGEST_ROW { "" } else { text }, line);
    // `KC - 7S - - - 3D` is a row across the columns.
    let mut after_card = row.tokens.iter().skip_while(|token| token.card().is_none()).skip(1);
    let may_be_row = after_card.next().is_some_and(|it| it.gap != '\0') && after_card.count() > 1;
    Ok(Some(match plain.parse::<Deal>() {
        _ if is_after_moves || starts_with_move(plain) && !may_be_row => {
            Line::Field(Field::Moves, plain.to_owned())
        }
        // A smaller number may be the label of an empty column.
        Ok(_) if plain.len() > 1 || plain > "7" => Line::Field(Field::LooseDeal, plain.to_owned()),
        _ if text.len() > LONGEST_ROW => return Err(Cause::UnknownLine(excerpt(text)).on(line)),
        _ if json.parse_peek(text).is_ok() => return Err(Cause::Json.on(line)),
        _ if is_row(&row) => Line::Row(row),
        _ => check_title(&row).map(|()| Line::Title)?,
    }))
}

/// A field's key. With no colon, its value must show that the line is no title.
fn field(input: &mut &str) -> Parsed<Field> {
    let one_word = |value: &str| !value.is_empty() && !value.contains(' ');
    let nothing_home = |text: &str| NOTHING_HOME.iter().any(|it| it.eq_ignore_ascii_case(text));
    let keyed = alt((
        key("format").value(Field::Format),
        key(RULES_KEYS).value(Field::Rules),
        key("deal").value(Field::Deal),
        key("daily").value(Field::Daily),
        key(FOUNDATION_KEYS).value(Field::Foundations),
        key("moves move").value(Field::Moves),
        key(REMARK_KEYS).value(Field::Remark),
        // fc-solve writes this line for every game.
        (key("freecells"), take_while(0.., [' ', '-']), eof).value(Field::Remark),
    ));
    let bare = alt((
        bare("format", |value| value.to_lowercase().starts_with("yukon-")).value(Field::Format),
        bare("rules", one_word).value(Field::Rules),
        bare("deal", move |it| one_word(it) || it.parse::<Deal>().is_ok()).value(Field::LooseDeal),
        bare(FOUNDATION_KEYS, |value| foundations(value).is_ok()).value(Field::Foundations),
        bare("moves move", |it| it.is_empty() || it.contains(char::is_numeric)).value(Field::Moves),
        rest.verify(nothing_home).value(Field::Foundations),
    ));
    alt((keyed, bare)).parse_next(input)
}

fn key<'a>(words: &'static str) -> impl Parser<&'a str, (), EmptyError> {
    (place(words), spaces, one_of([':', '=']), spaces).void()
}

fn bare<'a>(
    words: &'static str,
    fits: impl Fn(&str) -> bool,
) -> impl Parser<&'a str, (), EmptyError> {
    (place(words), spaces, peek(rest.verify(fits))).void()
}

fn json(input: &mut &str) -> Parsed<()> {
    let list = ('[', spaces, alt(("[", "{", eof))).void();
    preceded(spaces, alt((list, ('{', spaces, alt(("\"", eof))).void()))).parse_next(input)
}

/// `2C 2H`, `2 of clubs.`, `none`, or fc-solve's `H-2 C-0`.
pub fn foundations(text: &str) -> Result<Vec<Card>, Fault> {
    let height = alt(('0'.value(None), tokens::rank.map(Some)));
    let by_suit = (tokens::suit, opt('-'), terminated(height, tokens::boundary));
    let top = alt((
        tokens::card.map(Some),
        by_suit.map(|(suit, _, rank)| Some(Card::new(rank?, suit))),
        alt((place("none empty").void(), one_of(['-', '.']).void())).value(None),
    ));
    let tops = repeat(0..=52, terminated(top, spaces)).parse(text);
    tops.map(|tops: Vec<_>| tops.into_iter().flatten().collect()).map_err(|error| {
        Fault::NotACard(excerpt(text[error.offset()..].split(' ').next().unwrap_or_default()))
    })
}

/// Whether a line belongs to the board, even if some of it is mistyped.
fn is_row(row: &Row) -> bool {
    let has = |kind: Kind| row.count(|it| it.kind == kind) > 0;
    let marks = row.count(|it| matches!(it.kind, Kind::Marks(_) | Kind::Backs(_)));
    let labels = row.count(|it| matches!(it.kind, Kind::Label(_)));
    let unknown = row.count(|it| it.kind == Kind::Unknown);
    match row.count(Token::names_card) {
        // A heading such as `Face down, Face up`, or a legend.
        0 if has(Kind::Up) && !has(Kind::Blank) || has(Kind::Down) && marks > 0 => false,
        // A date has higher numbers.
        0 if unknown == 0 => row.count(|it| matches!(it.kind, Kind::Number(21..))) == 0,
        0 => marks > 2 || labels > 2 || row.is_lettered(),
        _ => row.tokens.len() > 2 * unknown,
    }
}

/// A title has words or only figures, names no card, and is no field.
fn check_title(row: &Row) -> Result<(), Error> {
    let Row { line, text, .. } = *row;
    // "As" and "ad" are words too.
    let is_a_word =
        |it: &str| it.chars().all(char::is_alphabetic) && it.ends_with(char::is_lowercase);
    let has_card =
        row.count(|it| it.names_card() && !is_a_word(it.text) || starts_with_move(it.text)) > 0;
    // A byte that is not UTF-8 is most likely a letter.
    let lettered = text.replace(char::REPLACEMENT_CHARACTER, "e");
    let longest = lettered.split(|sign: char| !sign.is_alphabetic()).map(str::len).max();
    let is_scrap = match longest {
        Some(0) => text.matches(char::is_numeric).count() < 4,
        longest => longest < Some(if row.tokens.len() > 1 { 3 } else { 4 }),
    };
    // `2 spaes` is a card.
    let is_near = |it: &Token, suit| strsim::osa_distance(&it.text.to_lowercase(), suit) <= 1;
    let has_suit = row.count(|it| SUITS.split([' ', '/']).any(|suit| is_near(it, suit))) > 0;
    let mut key = (spaces, take_while(2.., char::is_alphabetic), spaces, one_of([':', '=']));
    let is_legend = matches!(row.tokens[..], [Token { kind: Kind::Marks(_), .. }, ..]);
    match row.first_unknown() {
        _ if key.parse_peek(text).is_ok() && !is_legend && remarks::game_in(text).is_none() => {
            Err(remarks::refusal(line, text))
        }
        Some(word) if has_card || has_suit && row.tokens.len() < 5 || is_scrap => {
            Err(match word.text.trim_start_matches('-').contains('-') {
                true => not_a_move(word.text).on(line).into(),
                false => word.not_a_card(),
            })
        }
        _ => Ok(()),
    }
}

/// A `#` after a space starts a comment, unless it is a deal's. A run of at least `shortest_mark`
/// of them is a face-down card, unless words follow it.
pub fn split_comment(text: &str, shortest_mark: usize) -> Result<(&str, &str), Fault> {
    let is_deal = (take_while(0.., is_gap), place("deal")).parse_peek(text).is_ok();
    let starts_comment = |&index: &usize| {
        let (before, after) = (&text[..index], text[index..].trim_start_matches('#'));
        let is_number = after.strip_prefix("ms").unwrap_or(after).starts_with(char::is_numeric);
        let is_mark = || {
            let next = Row::read(after, 0);
            let words = next.tokens.iter().take_while(|it| it.kind == Kind::Unknown).count();
            let is_bare = before.chars().all(is_gap) && next.tokens.iter().all(Token::is_numeral);
            words == 0 && !is_bare && (is_row(&next) || index > 0)
                || words <= 1 && next.count(Token::names_card) > 0
        };
        let may_be_mark = text.len() - index - after.len() >= shortest_mark;
        (before.ends_with([' ', '\t']) || before.chars().all(is_gap))
            && !(is_deal && is_number)
            && !(may_be_mark && text.len() <= LONGEST_ROW && is_mark())
    };
    let mut hashes = text.match_indices('#').map(|it| it.0).take(200);
    let (text, comment) = text.split_at(hashes.find(starts_comment).unwrap_or(text.len()));
    // `#1 6S-7H` is more likely a numbered move than a comment, and `#8H` a card with a flag.
    let gap = take_while(1.., [' ', '\t', '.', ')', ':']);
    match ('#', opt((digit1, gap)), tokens::card).parse_peek(comment) {
        Ok((_, (_, Some(_), _))) => Err(not_a_move(comment)),
        Ok(_) => Err(Fault::NotACard(excerpt(comment.split(' ').next().unwrap_or_default()))),
        Err(_) => Ok((text, comment)),
    }
}

/// Chat programs and address bars turn a pasted record into one line. This parts its fields again.
pub fn split_fields(mut text: &str) -> Vec<&str> {
    let mut fields = Vec::new();
    for next_key in [" rules:", " deal:", " daily:", " moves:"] {
        if key("format rules deal daily").parse_peek(text.trim_start()).is_ok()
            && let Some(end) = text.to_ascii_lowercase().find(next_key)
            && text[..end].trim_end().ends_with(char::is_alphanumeric)
        {
            fields.push(&text[..end]);
            text = &text[end..];
        }
    }
    [fields, vec![text]].concat()
}
