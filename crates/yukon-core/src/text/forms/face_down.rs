//! Settles which cards lie face down, from bars, brackets, marks, words and counts.

use super::Stack;
use super::words::{Kind, Token};
use crate::text::{Fault, ReadError};

fn is_face_down(token: &Token) -> bool {
    matches!(token.kind, Kind::Count(_) | Kind::Marks(_))
        || token.card().is_some() && token.is_marked
}

pub(super) fn all<'a, 'b>(stacks: &'b [Stack<'a>]) -> impl Iterator<Item = &'b Token<'a>> {
    stacks.iter().flat_map(|stack| &stack.tokens)
}

/// Where a delimiter comes between two cards or marks.
fn breaks(stack: &Stack, delimiter: char) -> Vec<usize> {
    let is_entry = |token: &Token| token.card().is_some() || is_face_down(token);
    let tokens = &stack.tokens;
    let is_break = |&index: &usize| {
        tokens[index].gap == delimiter && is_entry(&tokens[index - 1]) && is_entry(&tokens[index])
    };
    (1..tokens.len()).filter(is_break).collect()
}

/// Marks the cards before a bar as face down, as in `9H KD | KH JS`, and says if there were any.
/// `is_headed` says that a table's heading makes any other delimiter such a bar.
pub(super) fn divide(stacks: &mut [Stack], is_headed: bool) -> Result<bool, ReadError> {
    let has_marks = all(stacks).any(|token| is_face_down(token) || token.kind == Kind::Down);
    let count = |stack: &Stack, delimiter| breaks(stack, delimiter).len();
    let has_spaces = stacks.iter().any(|stack| count(stack, ' ') > 0);
    let unclear = |stack: &Stack| Err(Fault::UnclearFaceDown.on(stack.line));
    let mut is_divided = false;
    for delimiter in ['|', '/', ';', '\t', ','] {
        let is_bar = is_headed || "|/".contains(delimiter);
        if let Some(stack) = stacks.iter().find(|stack| count(stack, delimiter) > 1) {
            // It parts every card from the next, or else it has no one meaning.
            if is_bar && has_spaces && !has_marks && (delimiter == '|' || is_headed) {
                return unclear(stack);
            }
            continue;
        }
        let broken = stacks.iter().filter(|stack| count(stack, delimiter) == 1).count();
        for stack in stacks.iter_mut() {
            let [bar] = breaks(stack, delimiter)[..] else { continue };
            let is_news = stack.tokens[..bar].iter().any(|it| it.card().is_some() && !it.is_marked);
            match is_news {
                true if is_bar && has_marks && !has_spaces => {}
                true if is_bar && has_marks => return unclear(stack),
                true if is_bar => {
                    stack.tokens[..bar].iter_mut().for_each(|token| token.is_marked = true);
                    is_divided = true;
                }
                true if !has_marks && has_spaces && broken > 1 => return unclear(stack),
                _ => {}
            }
        }
    }
    if is_headed && let Some(stack) = stacks.first().filter(|_| !is_divided && !has_marks) {
        let is_count = |token: &&Token| matches!(token.kind, Kind::Number(_));
        if stacks.iter().all(|stack| stack.tokens.iter().filter(is_count).count() == 0) {
            return unclear(stack);
        }
    }
    // Some solvers write a face-down card in lower case, and we read any case as face up.
    let mut in_two_cases = stacks.iter().filter(|stack| starts_in_lower_case(stack));
    match (in_two_cases.next(), in_two_cases.next()) {
        (Some(stack), Some(_)) if !has_marks && !is_divided => unclear(stack),
        _ => Ok(is_divided),
    }
}

/// Whether some cards in lower case lie under others in upper case.
fn starts_in_lower_case(stack: &Stack) -> bool {
    let cards =
        || stack.tokens.iter().filter(|token| token.card().is_some() && token.text.len() <= 3);
    let has_upper = |token: &&Token| token.text.contains(|sign: char| sign.is_ascii_uppercase());
    let lower =
        cards().take_while(|it| !has_upper(it) && it.text.contains(char::is_alphabetic)).count();
    lower > 0 && lower < cards().count() && cards().skip(lower).all(|token| has_upper(&token))
}

/// Leaves each column with any label, then counts and marked cards, and then face-up cards.
pub(super) fn settle(stacks: &mut [Stack], at_home: usize) -> Result<(), ReadError> {
    stacks.iter_mut().for_each(read_words);
    unwrap_cards(stacks)?;
    let named = at_home + all(stacks).filter(|token| token.card().is_some()).count();
    drop_counted_marks(stacks, named);
    read_numbers(stacks, named < 52);
    // `XX` is one card, and `XXX` may be three, or `????` two: whichever makes a whole deck.
    let count = |token: &Token, signs_each: usize| match token.kind {
        Kind::Marks(signs) => signs.div_ceil(signs_each),
        Kind::Count(count) => count,
        _ => 0,
    };
    let adds_up =
        |&each: &usize| named + all(stacks).map(|it| count(it, each)).sum::<usize>() == 52;
    let signs_each = [usize::MAX, 1, 2].into_iter().find(adds_up).unwrap_or(usize::MAX);
    for stack in stacks {
        let (mut ordered, mut face_up) = (Vec::new(), None);
        for &token in &stack.tokens {
            match (token.kind, face_up) {
                // A count may come after the cards: `KH JS (2 down)`.
                (Kind::Count(_), Some(index)) => ordered.insert(index, token),
                (_, Some(_)) if is_face_down(&token) => {
                    return Err(Fault::FaceDownOnTop.on(token.line));
                }
                (Kind::Marks(_), _) => {
                    ordered.push(Token { kind: Kind::Count(count(&token, signs_each)), ..token })
                }
                _ => {
                    face_up = face_up
                        .or(token.card().filter(|_| !token.is_marked).map(|_| ordered.len()));
                    ordered.push(token);
                }
            }
        }
        stack.tokens = ordered;
    }
    Ok(())
}

/// Reads `down: 9H KD, up: KH JS` and `9H KD face down, then KH JS`. With no card named in that
/// way, each `down` is a card.
fn read_words(stack: &mut Stack) {
    let tokens = &mut stack.tokens;
    let divider = tokens.iter().position(|token| matches!(token.kind, Kind::Up | Kind::Then));
    let below = &mut tokens[..divider.unwrap_or(0)];
    let has_word = below.iter().any(|token| token.kind == Kind::Down);
    let names_cards =
        has_word && below.iter().any(|it| it.card().is_some() || it.kind == Kind::Blank);
    below.iter_mut().for_each(|token| token.is_marked |= names_cards);
    tokens.retain_mut(|token| {
        if token.kind == Kind::Down && !names_cards {
            token.kind = Kind::Marks(1);
        }
        !matches!(token.kind, Kind::Down | Kind::Up | Kind::Then | Kind::Blank)
    });
    // `[]` alone is an empty list.
    if matches!(tokens[..], [Token { kind: Kind::Marks(_), text: "]", .. }]) {
        tokens.clear();
    }
}

/// Brackets round every card, as in `[JD] [5H]` or `[JD, 5H]`, say nothing about any.
fn unwrap_cards(stacks: &mut [Stack]) -> Result<(), ReadError> {
    if all(stacks).any(|token| token.card().is_some() && !token.is_marked) {
        return Ok(());
    }
    for stack in stacks {
        let cards = Vec::from_iter(stack.tokens.iter().filter(|token| token.card().is_some()));
        let closings = cards.iter().filter(|token| token.is_closing).count();
        // `[9H KD] [KH JS]` may be two halves.
        if closings > 1 && closings < cards.len() {
            return Err(Fault::UnclearFaceDown.on(stack.line));
        }
        stack.tokens.iter_mut().for_each(|token| token.is_marked = false);
    }
    Ok(())
}

/// In `3 x` or `3 × ??`, the marks only say what is counted, if the counts make a whole deck.
fn drop_counted_marks(stacks: &mut [Stack], named: usize) {
    let is_mark = |token: &Token| matches!(token.kind, Kind::Marks(1 | 2));
    let count = |stack: &Stack| match stack.tokens[..] {
        [Token { kind: Kind::Number(count), .. }, ref rest @ ..] => {
            let marks = rest.iter().filter(|token| is_face_down(token));
            (marks.clone().all(is_mark) && marks.count() <= 2).then_some(count)
        }
        _ => (!stack.tokens.iter().any(is_face_down)).then_some(0),
    };
    if stacks.iter().map(count).sum::<Option<usize>>().is_some_and(|sum| named + sum == 52) {
        stacks.iter_mut().for_each(|stack| stack.tokens.retain(|token| !is_mark(token)));
    }
}

/// A bare number before the cards is the column's own, or counts its face-down cards. A fresh
/// deal's counts run from 0 to 6 as labels may, and are known by the cards that are lacking.
fn read_numbers(stacks: &mut [Stack], lacks_cards: bool) {
    let run_from = |first: usize| {
        let is_in_place = |(stack, number): (&Stack, usize)| {
            stack.tokens.first().is_some_and(|token| token.kind == Kind::Number(number))
        };
        stacks.iter().zip(first..).all(is_in_place)
    };
    let is_told_otherwise = |stack: &Stack| {
        let mut rest = stack.tokens.iter().skip(1);
        rest.any(|token| is_face_down(token) || matches!(token.kind, Kind::Number(_)))
    };
    let are_labels =
        run_from(1) || !lacks_cards || run_from(0) && stacks.iter().any(is_told_otherwise);
    for stack in stacks {
        let is_label = are_labels || is_told_otherwise(stack);
        let mut is_before_cards = true;
        for (index, token) in stack.tokens.iter_mut().enumerate() {
            token.kind = match token.kind {
                Kind::Number(number) if index == 0 && is_label => Kind::Label(number),
                Kind::Number(count) if is_before_cards || token.is_marked => Kind::Count(count),
                kind => kind,
            };
            is_before_cards &= token.card().is_none();
        }
    }
}
