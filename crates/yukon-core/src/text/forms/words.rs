//! Cuts a line into cards, marks and numbers, however people spell them.

use crate::text::{Fault, ReadError, excerpt};
use crate::{Card, Rank, Suit};

/// The Somali words here are those of the dialogue's board.
const RANKS: [&str; 13] = [
    "ace yeeke",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack knave gulaam",
    "queen raani",
    "king boqor",
];
const SUITS: [&str; 4] = [
    "clubs club karaawil",
    "diamonds diamond dheeman",
    "hearts heart haartiin",
    "spades spade isbiig",
];
const COLUMN: &str = "column col pile store tableau stack tiir tiirka";
const DOWN: &str = "down facedown fd hidden unknown back backs closed covered qarsoon";
const UP: &str = "up faceup visible shown showing open furan";
const THEN: &str = "then dibna";
const EMPTY: &str = "empty none nothing madhan";
const FILLERS: &str = "of the and with face card cards is ka wuu yahay";
const ORDINALS: &str = "first second third fourth fifth sixth seventh 1st 2nd 3rd 4th 5th 6th 7th";
/// A run of one of these stands for cards that lie face down.
const MARKS: &str = "xo?#*@×•●⬛■□▮▯█▓▒░🂠🎴";
/// One of these beside a card says that it lies face down.
pub(super) const FLAGS: [char; 4] = ['*', '#', '?', '~'];
const OPENERS: &str = "<([{";
const CLOSERS: &str = ">)]}";
/// These part the cells of a table.
pub(super) const DELIMITERS: [char; 7] = ['\t', ',', ';', '|', '│', '/', '\\'];
/// These part a column's face-down cards from the rest.
pub(super) const BARS: [char; 3] = ['|', '/', '\\'];
/// The gap of a token that has several spaces before it, and no delimiter.
pub(super) const WIDE: char = '_';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Card(Card),
    /// So many cards lie face down.
    Count(usize),
    /// A run of so many marks, such as `XX`: one card, or one for each.
    Marks(usize),
    /// A column's number, or a count.
    Number(usize),
    /// A column's number, called that.
    Label(usize),
    /// An empty column or cell.
    Blank,
    Down,
    Up,
    Then,
    /// These three are parts of another kind, and mean nothing alone.
    Rank(Rank),
    Suit(Suit),
    Column,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// Where it starts and ends on its line, in characters.
    pub start: usize,
    pub end: usize,
    /// How many delimiters come before it on its line.
    pub cell: usize,
    /// The delimiter between it and the token before, or else a colon, [`WIDE`] or a space.
    pub gap: char,
    /// Whether it is in brackets or has a flag.
    pub is_marked: bool,
    /// Whether a bracket closes just after it.
    pub is_closing: bool,
    /// Whether a colon follows: `3: down` numbers a column, and `3 down` counts its cards.
    pub has_colon: bool,
}

impl<'a> Token<'a> {
    pub fn new(kind: Kind, line: usize) -> Token<'a> {
        let (text, gap, (start, end, cell)) = ("", ' ', (0, 0, 0));
        let (is_marked, is_closing, has_colon) = (false, false, false);
        Token { kind, text, line, start, end, cell, gap, is_marked, is_closing, has_colon }
    }

    pub fn card(&self) -> Option<Card> {
        match self.kind {
            Kind::Card(card) => Some(card),
            _ => None,
        }
    }

    pub fn is_understood(&self) -> bool {
        !matches!(self.kind, Kind::Rank(_) | Kind::Suit(_) | Kind::Column | Kind::Unknown)
    }

    pub fn not_a_card(&self) -> ReadError {
        Fault::NotACard(excerpt(self.text)).on(self.line)
    }
}

pub(in crate::text) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn tokens(text: &str, line: usize) -> Vec<Token<'_>> {
    let ends_word = |sign: char| " :=<([{>)]}".contains(sign) || DELIMITERS.contains(&sign);
    let (mut tokens, mut rest) = (Vec::<Token>::new(), text);
    let mut next = Token::new(Kind::Unknown, line);
    // The bracket that is due, and how many tokens there were when it opened.
    let mut open: Option<(usize, usize)> = None;
    while let Some(sign) = rest.chars().next() {
        let length = rest.find(ends_word).unwrap_or(rest.len()).max(sign.len_utf8());
        (next.text, rest) = rest.split_at(length);
        next.start = next.end;
        next.end += next.text.chars().count();
        (next.is_marked, next.has_colon) = (open.is_some(), rest.starts_with([':', '=']));
        match (OPENERS.find(sign), CLOSERS.find(sign), open) {
            (Some(bracket), _, None) => open = Some((bracket, tokens.len())),
            (_, Some(bracket), Some((due, before))) if bracket == due => {
                open = None;
                if tokens.len() == before {
                    tokens.push(Token { kind: Kind::Marks(1), ..next });
                    next.gap = ' ';
                }
                // The brackets are part of what they hold, when rows are lined up.
                tokens[before].start = tokens[before].start.saturating_sub(1);
                for last in tokens.iter_mut().rev().take(1) {
                    (last.end, last.is_closing) = (next.end, true);
                }
            }
            // The `3)` of a numbered list.
            _ if sign == ')' && matches!(tokens[..], [Token { kind: Kind::Number(_), .. }]) => {
                tokens[0].is_closing = true;
            }
            _ if DELIMITERS.contains(&sign) => {
                next.cell += 1;
                next.gap = match sign {
                    _ if BARS.contains(&next.gap) => next.gap,
                    '│' => '|',
                    _ => sign,
                };
            }
            _ if " :=".contains(sign) => {
                next.gap = match (sign, next.gap) {
                    (' ', ' ') if rest.starts_with(' ') => WIDE,
                    (':' | '=', ' ' | WIDE) => ':',
                    (_, gap) => gap,
                }
            }
            _ => add_word(&mut tokens, &mut next),
        }
    }
    if let Some((bracket, _)) = open {
        tokens.push(Token { text: &OPENERS[bracket..=bracket], kind: Kind::Unknown, ..next });
    }
    tokens
}

fn add_word<'a>(tokens: &mut Vec<Token<'a>>, next: &mut Token<'a>) {
    let lower = next.text.to_ascii_lowercase();
    let word = lower.trim_end_matches('.').replace(['-', '_'], "");
    let unflagged = word.trim_matches(FLAGS);
    let letter = "abcdefg".find(&word).filter(|_| word.len() == 1 && tokens.is_empty());
    if word.is_empty() || word == "·" {
        let is_a_back = next.is_marked && lower.len() > 1;
        return push(tokens, next, if is_a_back { Kind::Marks(1) } else { Kind::Blank });
    } else if let Some(index) = letter.filter(|_| next.has_colon) {
        return push(tokens, next, Kind::Label(index + 1));
    } else if card_of(&word).is_some() && lower.trim_matches(['-', '_']) != lower {
        // A dash beside a card may be a flag, a bullet or half of a move.
        return push(tokens, next, Kind::Unknown);
    } else if is_among(FILLERS, &word) {
        return;
    } else if let Some(kind) = kind_of(&word) {
        return push(tokens, next, kind);
    } else if let Some(card) = card_of(unflagged) {
        next.is_marked = true;
        return push(tokens, next, Kind::Card(card));
    }
    // Cards may run together, as in `JDTS3S`. With a dash between them they are a move.
    let (mut rest, before) = (lower.as_str(), tokens.len());
    while let Some((card, after)) = Card::split_from(rest) {
        push(tokens, next, Kind::Card(card));
        rest = after;
    }
    if !rest.is_empty() {
        tokens.truncate(before);
        push(tokens, next, Kind::Unknown);
    }
}

/// Adds a token, or joins it to the one before if together they are one thing.
fn push<'a>(tokens: &mut Vec<Token<'a>>, next: &mut Token<'a>, kind: Kind) {
    let token = Token { kind, ..*next };
    next.gap = ' ';
    match tokens.last_mut().and_then(|last| Some((joined(last, &token)?, last))) {
        Some((kind, last)) => (last.kind, last.end) = (kind, token.end),
        None => tokens.push(token),
    }
}

fn joined(first: &Token, second: &Token) -> Option<Kind> {
    if first.is_closing || first.is_marked != second.is_marked {
        return None;
    }
    let rank = |kind| match kind {
        Kind::Rank(rank) => Some(rank),
        Kind::Number(number @ 2..=10) => Rank::new(number as u8),
        _ => None,
    };
    Some(match (first.kind, second.kind) {
        // The `6.` of a numbered list is no rank.
        (Kind::Number(_), Kind::Suit(_)) if first.has_colon || first.text.ends_with('.') => {
            return None;
        }
        (Kind::Suit(_), Kind::Number(0) | Kind::Blank) => Kind::Blank,
        (Kind::Suit(suit), other) | (other, Kind::Suit(suit)) if first.cell == second.cell => {
            Kind::Card(Card::new(rank(other)?, suit))
        }
        (Kind::Column, Kind::Number(number)) => Kind::Label(number),
        (Kind::Number(count), Kind::Down) if !first.has_colon => Kind::Count(count),
        (Kind::Down, Kind::Number(count)) if first.has_colon => Kind::Count(count),
        (Kind::Label(number), Kind::Column) if is_among(ORDINALS, first.text) => {
            Kind::Label(number)
        }
        (Kind::Number(_), Kind::Up) if second.gap == ' ' && !first.has_colon => Kind::Up,
        _ => return None,
    })
}

/// What a word in lower case stands for.
fn kind_of(word: &str) -> Option<Kind> {
    let lists = [
        (DOWN, Kind::Down),
        (UP, Kind::Up),
        (THEN, Kind::Then),
        (EMPTY, Kind::Blank),
        (COLUMN, Kind::Column),
    ];
    if let Some((_, kind)) = lists.into_iter().find(|(words, _)| is_among(words, word)) {
        return Some(kind);
    }
    if let Some(card) = card_of(word) {
        return Some(Kind::Card(card));
    }
    if let Some(index) = ORDINALS.split(' ').position(|ordinal| ordinal == word) {
        return Some(Kind::Label(index % 7 + 1));
    }
    let (first, length) = (word.chars().next()?, word.chars().count());
    if MARKS.contains(first) && word.chars().all(|sign| sign == first) {
        return Some(Kind::Marks(length));
    }
    if let Some(suit) = suit_of(word) {
        return Some(Kind::Suit(suit));
    }
    match rank_of(word) {
        Some(rank) if (2..=10).contains(&rank.number()) && word != "t" => {
            return Some(Kind::Number(rank.number().into()));
        }
        Some(rank) => return Some(Kind::Rank(rank)),
        None if word == "one" => return Some(Kind::Number(1)),
        None if word == "+" => return Some(Kind::Then),
        None => {}
    }
    // A number, alone or with one sign or word that says what it is.
    let rest = word.trim_matches(|sign: char| sign.is_ascii_digit());
    let digits = word.strip_prefix(rest).or(word.strip_suffix(rest))?;
    let number = digits.parse::<u8>().ok().filter(|&number| number <= 52)?.into();
    match rest {
        "" => Some(Kind::Number(number)),
        _ if is_among(COLUMN, rest)
            || is_among("t p", rest) && !word.ends_with(rest)
            || word == "c1" =>
        {
            Some(Kind::Label(number))
        }
        // fc-solve's foundation that has not been started.
        _ if number == 0 && suit_of(rest).is_some() => Some(Kind::Blank),
        // `8X` is far more likely to be a slip for `8C` or `8S` than a count.
        "x" if word.ends_with('x') && number > 6 => None,
        _ if rest.chars().all(|sign| "x×*#?+".contains(sign)) || is_among(DOWN, rest) => {
            Some(Kind::Count(number))
        }
        _ => None,
    }
}

/// `8h`, `h8`, `♥10` or `🂸`.
fn card_of(word: &str) -> Option<Card> {
    if let Some((card, "")) = Card::split_from(word) {
        return Some(card);
    }
    let mut signs = word.chars();
    match (signs.next()?, signs.as_str()) {
        (picture @ '🂡'..='🃞', "") => {
            let place = picture as usize - '🂠' as usize;
            let suit = Suit::ALL[3 - place / 16];
            // Unicode has a Knight between the Jack and the Queen.
            let rank = match place as u8 % 16 {
                12 => return None,
                rank => rank - u8::from(rank > 12),
            };
            Some(Card::new(Rank::new(rank)?, suit))
        }
        (suit, rank) if rank.len() <= 2 => Some(Card::new(rank_of(rank)?, Suit::from_char(suit)?)),
        _ => None,
    }
}

/// Whether a word is a suit, but for any digits, dashes and dots.
pub(super) fn has_a_suit(word: &str) -> bool {
    suit_of(word.trim_matches(|sign: char| sign.is_ascii_digit() || "-._".contains(sign))).is_some()
}

fn rank_of(word: &str) -> Option<Rank> {
    match Rank::split_from(word) {
        Some((rank, "")) => Some(rank),
        _ => Rank::new(RANKS.iter().position(|names| is_among(names, word))? as u8 + 1),
    }
}

fn suit_of(word: &str) -> Option<Suit> {
    let mut signs = word.chars();
    match (signs.next(), signs.next()) {
        (Some(sign), None) => Suit::from_char(sign),
        _ => Some(Suit::ALL[SUITS.iter().position(|names| is_among(names, word))?]),
    }
}
