//! What one line of plain text looks like: a field, a column, moves or prose.

use super::{first_word, strip_word};
use crate::Card;

/// Part of a line of the text.
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

/// No column or title has more words than this, so a line is judged by its first ones.
const WORDS_JUDGED: usize = 120;

/// The line without a comment at its end. The sign in `Deal: #172` or `#ms5` starts none.
pub(super) fn uncommented(text: &str) -> &str {
    let is_deal = split_key(text).0 == "deal";
    let starts_comment = |&index: &usize| {
        let (before, after) = (&text[..index], &text[index + 1..]);
        let number = strip_word(after, "ms").unwrap_or(after);
        before.ends_with(' ') && !(is_deal && number.starts_with(char::is_numeric))
    };
    let end = text.match_indices('#').map(|(index, _)| index).find(starts_comment);
    text[..end.unwrap_or(text.len())].trim_end()
}

/// A line's first word in lower case, whether a colon follows, and the rest.
pub(super) fn split_key(text: &str) -> (String, bool, &str) {
    let rest = text.trim_start_matches(char::is_alphabetic);
    let key = text[..text.len() - rest.len()].to_ascii_lowercase();
    match rest.trim_start().strip_prefix([':', '=']) {
        Some(value) if !key.is_empty() => (key, true, value.trim()),
        _ => (key, false, rest.trim()),
    }
}

pub(super) fn is_column_word(word: &str) -> bool {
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

/// How many of a line's words are cards or the targets of moves, and how many are not.
pub(super) fn count_words(text: &str) -> (usize, usize) {
    let mut rest = split_column_number(text).1;
    if is_empty_column(rest) {
        return (0, 0);
    }
    let (mut cards, mut others) = (0, 0);
    while cards + others < WORDS_JUDGED {
        rest = rest.trim_start_matches([' ', '<', '>', '-', '?']);
        let word = first_word(rest);
        match Card::split_from(rest) {
            _ if rest.is_empty() => break,
            Some((_, after)) if !after.starts_with(char::is_lowercase) => {
                (cards, rest) = (cards + 1, after)
            }
            _ if cards > 0 && word.len() == 1 && "EFef1234567".contains(word) => {
                (cards, rest) = (cards + 1, &rest[1..])
            }
            _ => (others, rest) = (others + 1, &rest[word.len()..]),
        }
    }
    (cards, others)
}

/// Whether a line has words, and at most half of them are cards.
pub(super) fn is_prose(text: &str) -> bool {
    let (cards, others) = count_words(text);
    others > 0 && others >= cards
}

pub(super) fn is_empty_column(cards: &str) -> bool {
    let word = cards.trim_matches([' ', '-', '(', ')']);
    word.is_empty() || word.eq_ignore_ascii_case("empty")
}

pub(super) fn has_dashed_move(text: &str) -> bool {
    let mut words = text.split(' ').take(WORDS_JUDGED);
    let dash_follows = |rest: &str| rest.trim_start().starts_with(['-', '>']);
    let starts_move = |text| Card::split_from(text).is_some_and(|(_, rest)| dash_follows(rest));
    !text.contains('<') && (starts_move(text) || words.any(starts_move))
}

/// Skips the `12.` of a numbered list.
pub(super) fn skip_move_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    match rest.strip_prefix(['.', ')', ':']) {
        Some(after) if rest.len() < text.len() => after.trim_start(),
        _ => text,
    }
}
