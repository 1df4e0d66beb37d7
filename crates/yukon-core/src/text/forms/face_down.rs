//! Settles which cards lie face down, from bars, brackets, marks, words and counts.

use super::Stack;
use super::words::{BARS, FLAGS, Kind, Token, WIDE};
use crate::text::{Fault, ReadError};

fn is_face_down(token: &Token) -> bool {
    matches!(token.kind, Kind::Count(_) | Kind::Marks(_))
        || token.card().is_some() && token.is_marked
}

/// Whether it is a count that was written as one.
fn is_count(token: &&Token) -> bool {
    matches!(token.kind, Kind::Count(_)) && token.text.contains(char::is_alphanumeric)
}

pub(super) fn all<'a, 'b>(stacks: &'b [Stack<'a>]) -> impl Iterator<Item = &'b Token<'a>> {
    stacks.iter().flat_map(|stack| &stack.tokens)
}

/// Whether seven columns start with numbers, too few of which are in place to be their labels.
pub(super) fn are_counted(stacks: &[Stack]) -> bool {
    let misplaced = stacks.iter().zip(1..).map(|(stack, place)| match stack.tokens.first()?.kind {
        Kind::Number(number) => Some(usize::from(number != place)),
        _ => None,
    });
    stacks.len() == 7 && misplaced.sum::<Option<usize>>().is_some_and(|count| count > 2)
}

/// The place of each card or mark that follows another, and what parts them.
fn gaps(stack: &Stack) -> Vec<(usize, char)> {
    let (mut gaps, mut follows_entry, mut word) = (Vec::new(), false, None);
    for (index, token) in stack.tokens.iter().enumerate() {
        let is_entry = token.card().is_some() || is_face_down(token);
        word = Some(token.gap).filter(|gap| BARS.contains(gap)).or(word);
        if matches!(token.kind, Kind::Blank | Kind::Then) {
            word = word.or(Some('-'));
            continue;
        }
        gaps.extend((is_entry && follows_entry).then_some((index, word.unwrap_or(token.gap))));
        (follows_entry, word) = (is_entry, None);
    }
    gaps
}

/// Marks the cards before a bar as face down, as in `9H KD | KH JS`, and says if there were any.
/// Any other odd gap may be meant as a bar too, and is one if a table's heading says so.
pub(super) fn divide(stacks: &mut [Stack], is_headed: bool) -> Result<bool, ReadError> {
    let is_told =
        |token: &Token| is_face_down(token) || matches!(token.kind, Kind::Down | Kind::Up);
    let has_marks = all(stacks).any(is_told);
    let gaps = Vec::from_iter(stacks.iter().map(gaps));
    let unclear = |stack: &Stack| Err(Fault::UnclearFaceDown.on(stack.line));
    let mut is_divided = false;
    for sign in ['|', '/', '\\', ';', '\t', ',', ':', '-', WIDE] {
        let is_bar = BARS.contains(&sign) || is_headed && ";\t,".contains(sign);
        let count = |gaps: &Vec<(usize, char)>| gaps.iter().filter(|gap| gap.1 == sign).count();
        let is_odd = gaps.iter().any(|gaps| count(gaps) < gaps.len());
        if let Some(index) = gaps.iter().position(|gaps| count(gaps) > 1) {
            // It parts every card from the next, or else it has no one meaning.
            if is_bar && is_odd && !has_marks {
                return unclear(&stacks[index]);
            }
            continue;
        }
        let is_habit = gaps.iter().map(count).sum::<usize>() > 1 + usize::from(sign == WIDE);
        let has_other_bar = is_divided;
        for (stack, gaps) in stacks.iter_mut().zip(&gaps) {
            let bar = gaps.iter().find(|gap| gap.1 == sign).map_or(0, |gap| gap.0);
            let below = &mut stack.tokens[..bar];
            match (is_bar, has_marks) {
                _ if below.iter().all(|token| token.card().is_none() || token.is_marked) => {}
                (true, false) if has_other_bar && BARS.contains(&sign) => return unclear(stack),
                (true, false) => {
                    below.iter_mut().for_each(|token| token.is_marked = true);
                    is_divided = true;
                }
                (true, true) if is_odd => return unclear(stack),
                (false, false) if is_odd && is_habit && !is_divided => return unclear(stack),
                _ => {}
            }
        }
    }
    Ok(is_divided)
}

/// Refuses a board with no card face down, if a heading or the letters' case hints at some.
pub(super) fn doubt(stacks: &[Stack], is_headed: bool) -> Result<(), ReadError> {
    // Some solvers write a face-down card in lower case, and we read any case as face up.
    let mut in_two_cases = stacks.iter().filter(|stack| starts_in_lower_case(stack));
    let doubtful = in_two_cases.next().filter(|_| in_two_cases.next().is_some());
    match doubtful.or(stacks.first().filter(|_| is_headed)) {
        Some(stack) if !all(stacks).any(is_face_down) => Err(Fault::UnclearFaceDown.on(stack.line)),
        _ => Ok(()),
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
    let named = at_home + all(stacks).filter(|token| token.card().is_some()).count();
    read_dashes(stacks, named);
    stacks.iter_mut().for_each(read_words);
    unwrap_cards(stacks)?;
    drop_counted_marks(stacks, named);
    read_numbers(stacks, named < 52)?;
    check_counts(stacks)?;
    check_flags(stacks)?;
    // `XX` is one card, and `XXX` may be three, or `????` two: whichever makes a whole deck.
    let count = |token: &Token, signs_each: usize| match token.kind {
        Kind::Marks(signs) => signs.div_ceil(signs_each),
        Kind::Count(count) => count,
        _ => 0,
    };
    let adds_up =
        |&each: &usize| named + all(stacks).map(|it| count(it, each)).sum::<usize>() == 52;
    let is_run = |token: &&Token| matches!(token.kind, Kind::Marks(_));
    let runs = Vec::from_iter(all(stacks).filter(is_run));
    let is_uneven = runs.windows(2).any(|pair| pair[0].kind != pair[1].kind);
    // `## ##` is two cards, even where four would make up for a row that is missing.
    let is_repeated = stacks.iter().any(|stack| stack.tokens.iter().filter(is_run).count() > 1);
    let widths: &[usize] = if is_repeated && !is_uneven { &[] } else { &[usize::MAX, 1, 2] };
    let signs_each = widths.iter().copied().find(adds_up).unwrap_or(usize::MAX);
    // In runs of several lengths each sign is a card, however a stray count makes them add up.
    if let Some(count) = all(stacks).find(is_count).filter(|_| is_uneven && signs_each > 1) {
        return Err(Fault::UnclearFaceDown.on(count.line));
    }
    for stack in stacks {
        let (mut ordered, mut face_up) = (Vec::new(), false);
        for &token in &stack.tokens {
            match (token.kind, face_up) {
                (Kind::Count(_), true) => return Err(Fault::UnclearOrder.on(token.line)),
                (_, true) if is_face_down(&token) => {
                    return Err(Fault::FaceDownOnTop.on(token.line));
                }
                (Kind::Marks(_), _) => {
                    ordered.push(Token { kind: Kind::Count(count(&token, signs_each)), ..token })
                }
                _ => {
                    face_up |= token.card().is_some() && !token.is_marked;
                    ordered.push(token);
                }
            }
        }
        stack.tokens = ordered;
    }
    Ok(())
}

/// A count stands for all of a column's face-down cards. Beside others, it is more likely a slip.
fn check_counts(stacks: &[Stack]) -> Result<(), ReadError> {
    let ends_in_number =
        |stack: &&Stack| matches!(stack.tokens[..], [_, .., Token { kind: Kind::Number(_), .. }]);
    if let [first, _, ..] = Vec::from_iter(stacks.iter().filter(ends_in_number))[..] {
        return Err(Fault::UnclearOrder.on(first.line));
    }
    for stack in stacks {
        let face_down = stack.tokens.iter().filter(|token| is_face_down(token)).count();
        if let Some(count) = stack.tokens.iter().find(is_count).filter(|_| face_down > 1) {
            return Err(Fault::UnclearFaceDown.on(count.line));
        }
    }
    Ok(())
}

/// `5H?` lies face down only where all such cards are written so. Alone, it may be one in doubt.
fn check_flags(stacks: &[Stack]) -> Result<(), ReadError> {
    let is_flagged = |token: &&Token| token.card().is_some() && token.text.contains(FLAGS);
    let face_down = all(stacks).filter(|token| is_face_down(token)).count();
    let is_habit = all(stacks).filter(is_flagged).count() >= face_down.max(2);
    match all(stacks).find(is_flagged) {
        Some(token) if !is_habit => Err(Fault::UnclearFaceDown.on(token.line)),
        _ => Ok(()),
    }
}

/// Dashes or dots under the face-up cards lie face down, if they make a whole deck.
fn read_dashes(stacks: &mut [Stack], named: usize) {
    let dashes = |stack: &Stack| {
        let below = stack.tokens.iter().position(|token| token.card().is_some()).unwrap_or(0);
        stack.tokens[..below].iter().filter(|token| token.kind == Kind::Blank).count()
    };
    let are_bullets = stacks.iter().all(|stack| dashes(stack) <= 1);
    if !are_bullets && named + stacks.iter().map(dashes).sum::<usize>() == 52 {
        for stack in stacks {
            let count = dashes(stack);
            let blanks = stack.tokens.iter_mut().filter(|token| token.kind == Kind::Blank);
            blanks.take(count).for_each(|token| token.kind = Kind::Count(1));
        }
    }
}

/// Reads `down: 9H KD, up: KH JS`, `9H KD face down, then KH JS` and `9H (down) KH`. With no card
/// named in such a way, each `down` is a card.
fn read_words(stack: &mut Stack) {
    let tokens = &mut stack.tokens;
    let word = tokens.iter().rposition(|token| token.kind == Kind::Down);
    let has_word = word.is_some();
    // Only the first `then` after the word ends the face-down cards.
    let thens =
        tokens.iter_mut().skip(word.unwrap_or(usize::MAX)).filter(|it| it.kind == Kind::Then);
    thens.skip(1).for_each(|token| token.kind = Kind::Blank);
    let divides = |token: &Token| match token.kind {
        Kind::Then => has_word,
        kind => kind == Kind::Up || kind == Kind::Down && token.is_marked,
    };
    let last_card = tokens.iter().rposition(|token| token.card().is_some()).unwrap_or(0);
    let divider = tokens[..last_card].iter().rposition(divides).unwrap_or(0);
    let below = &mut tokens[..divider];
    let names_cards = below.iter().any(|it| it.card().is_some() || it.kind == Kind::Blank)
        || below.last().is_some_and(|token| token.kind == Kind::Down && token.has_colon);
    below.iter_mut().for_each(|token| token.is_marked |= names_cards);
    // In `3x <??>` and `?? x3`, the marks only say what is counted.
    let is_factor = |it: &Token| matches!(it.kind, Kind::Count(_)) && it.text.contains(['x', '×']);
    let marks = tokens.iter().filter(|it| matches!(it.kind, Kind::Marks(_) | Kind::Down)).count();
    let has_factor = marks == 1 && tokens.iter().any(is_factor);
    tokens.retain_mut(|token| {
        if token.kind == Kind::Down && !names_cards {
            token.kind = Kind::Marks(1);
        }
        match token.kind {
            Kind::Marks(_) => !has_factor,
            kind => !matches!(kind, Kind::Down | Kind::Up | Kind::Then | Kind::Blank),
        }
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
fn read_numbers(stacks: &mut [Stack], lacks_cards: bool) -> Result<(), ReadError> {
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
    let is_numbered =
        |stack: &&Stack| matches!(stack.tokens[..], [Token { kind: Kind::Number(_), .. }, ..]);
    let (labelled, counted): (Vec<&Stack>, Vec<_>) =
        stacks.iter().filter(is_numbered).partition(|stack| is_told_otherwise(stack));
    // A second number among columns that have one each is more likely a card without its suit.
    if let Some(stack) = labelled.first().filter(|_| !are_labels && !counted.is_empty()) {
        return Err(Fault::UnclearFaceDown.on(stack.line));
    }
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
    Ok(())
}
