//! The grammar of a column: its label, its face-down cards and its face-up cards.

use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, repeat, terminated};
use winnow::error::EmptyError;
use winnow::token::any;
use yukon_core::{Fault, WrittenColumn};

use crate::error::{Cause, Error};
use crate::tokens::{Kind, Parsed, Row, Token, suit};

/// Reads seven columns, beside foundations that hold `at_home` cards.
pub fn read(mut rows: Vec<Row>, at_home: usize) -> Result<[WrittenColumn; 7], Error> {
    if let Some(word) = rows.iter().find_map(Row::first_unknown) {
        return Err(word.not_a_card());
    }
    let named = at_home + rows.iter().map(|row| row.count(Token::names_card)).sum::<usize>();
    rows.iter_mut().for_each(drop_blanks);
    drop_labels(&mut rows, named)?;
    rows.iter_mut().for_each(drop_blanks);
    check_order(&rows)?;
    check_marks(&rows)?;
    divide_at_bars(&mut rows)?;
    let parts = rows.iter().map(split).collect::<Result<Vec<_>, _>>()?;
    let below = || parts.iter().flat_map(|(below, _)| below);
    if let Some(count) =
        below().find(|it| named == 52 && it.is_numeral() && unknown(it, usize::MAX) > 0)
    {
        return Err(Cause::CountedAndNamed.on(count.line));
    }
    if named == 52 && !below().any(Token::names_card) {
        check_alike(&rows)?;
    }
    // `XX` is one card, or two if that makes a deck and no column has a second run, as `XX XX` has.
    let has_one_run = parts.iter().all(|(below, _)| below.len() <= 1);
    let total = |each| named + below().map(|token| unknown(token, each)).sum::<usize>();
    let widths = [usize::MAX, 1, 2].into_iter().filter(|_| has_one_run);
    let signs_each = widths.min_by_key(|&each| total(each).abs_diff(52)).unwrap_or(usize::MAX);
    Ok(std::array::from_fn(|index| {
        let (below, above) = &parts[index];
        let face_down = below.iter().flat_map(|token| match token.kind {
            Kind::Card(card) | Kind::Hidden(card) => vec![Some((card, token.line))],
            _ => vec![None; unknown(token, signs_each)],
        });
        let face_up = above.iter().filter_map(|token| Some((token.card()?, token.line)));
        WrittenColumn {
            line: rows[index].line,
            face_down: face_down.collect(),
            face_up: face_up.collect(),
        }
    }))
}

/// How many unknown cards a token stands for.
fn unknown(token: &Token, signs_each: usize) -> usize {
    match token.kind {
        Kind::Count(count) | Kind::Number(count) | Kind::Backs(count) => count,
        Kind::Marks(signs) => signs.div_ceil(signs_each),
        Kind::Dashes | Kind::Down => 1,
        _ => 0,
    }
}

/// A bullet, and the blanks of an empty column or of cells after the last card.
fn drop_blanks(Row { tokens, .. }: &mut Row) {
    while tokens.pop_if(|it| matches!(it.kind, Kind::Blank | Kind::Dashes)).is_some() {}
    if tokens.first().is_some_and(|token| token.kind == Kind::Blank) {
        tokens.remove(0);
    }
}

/// Either every column has its label, or none has. Any other number is a count.
fn drop_labels(rows: &mut [Row], named: usize) -> Result<(), Error> {
    let firsts = Vec::from_iter(rows.iter().map(|row| row.tokens.first().map(|it| it.kind)));
    let number = |index: usize| match firsts[index] {
        Some(Kind::Label(number) | Kind::Number(number)) => Some(number),
        _ => None,
    };
    let from = usize::from(number(0) != Some(0));
    let misplaced = Vec::from_iter((0..7).filter(|&index| number(index) != Some(index + from)));
    let is_called_so = firsts.iter().any(|first| matches!(first, Some(Kind::Label(_))));
    let is_told =
        |it: &Token| it.names_card() && it.card().is_none() || unknown(it, usize::MAX) > 0;
    let is_marked = rows.iter().any(|row| row.tokens.iter().skip(1).any(is_told));
    let has_bar =
        |row: &Row| row.tokens.windows(2).any(|it| it[0].names_card() && it[1].gap == '|');
    let are_counts = match (from, named) {
        _ if is_called_so => false,
        _ if is_marked && (1..=7).all(|label| (0..7).any(|it| number(it) == Some(label))) => false,
        _ if misplaced.len() > 2 => true,
        _ if is_marked => false,
        // They may count cards that are named after them, if every column has so many.
        (0, 52) => {
            (0..7).all(|index| rows[index].tokens.len() > index + 1 && !has_bar(&rows[index]))
        }
        (0, _) => true,
        _ => !misplaced.is_empty() && named + (0..7).filter_map(number).sum::<usize>() == 52,
    };
    match misplaced.first() {
        _ if are_counts => Ok(()),
        Some(&index) => Err(Cause::ColumnOrder(index + from).on(rows[index].line)),
        None => {
            rows.iter_mut().for_each(|row| _ = row.tokens.remove(0));
            Ok(())
        }
    }
}

/// With its count at its end, a column may be written from its top card.
fn check_order(rows: &[Row]) -> Result<(), Error> {
    let count_at_end = |row: &Row| {
        let last =
            row.tokens.last().filter(|it| it.is_numeral() && row.count(Token::names_card) > 0);
        last.map(|token| (token.line, token.text.len()))
    };
    match Vec::from_iter(rows.iter().filter_map(count_at_end))[..] {
        // A short one alone is more likely what is left of a card.
        [(line, 3..)] | [(line, _), _, ..] => Err(Cause::UnclearOrder.on(line)),
        _ => Ok(()),
    }
}

/// A card is face down by a star or by other brackets than ours only if all such cards are.
fn check_marks(rows: &[Row]) -> Result<(), Error> {
    let all = || rows.iter().flat_map(|row| &row.tokens);
    let hidden = || all().filter(|token| matches!(token.kind, Kind::Hidden(_)));
    let opener = |token: &Token| token.text.chars().next();
    let usual = hidden().next().and_then(opener);
    let has_others = all().any(|token| unknown(token, usize::MAX) > 0);
    let is_odd = |token: &&Token| opener(token) != usual || usual == Some('*') && has_others;
    // `[JD, 5H]` is a list.
    let mut tops = rows.iter().filter_map(|row| row.tokens.last());
    let is_listed = |top: &&Token| matches!(top.kind, Kind::Hidden(_)) && usual != Some('<');
    // Among marks, a bare number is more likely a card that has lost its suit.
    let has_marks = all().any(|token| matches!(token.kind, Kind::Marks(_)));
    let is_bare = |token: &&Token| has_marks && matches!(token.kind, Kind::Number(1..));
    let unclear = hidden().find(is_odd).or(tops.find(is_listed)).or(all().find(is_bare));
    unclear.map_or(Ok(()), |token| Err(Cause::UnclearFaceDown.on(token.line)))
}

/// The cards before a bar lie face down, as in `9H KD | KH JS`, unless bars part all the cards.
fn divide_at_bars(rows: &mut [Row]) -> Result<(), Error> {
    let gaps = |row: &Row| {
        let pairs = row.tokens.windows(2).zip(1..).filter(|(pair, _)| pair[0].card().is_some());
        Vec::from_iter(pairs.map(|(pair, index)| (index, pair[1].gap == '|')))
    };
    let bars = |row: &Row| Vec::from_iter(gaps(row).into_iter().filter(|it| it.1).map(|it| it.0));
    let has_marks = rows.iter().any(|row| row.count(|it| it.card().is_none()) > 0);
    if rows.iter().flat_map(gaps).all(|it| it.1) && rows.iter().any(|row| bars(row).len() > 1) {
        return Ok(());
    }
    for row in rows {
        match bars(row)[..] {
            [] => {}
            [bar] if !has_marks => row.tokens[..bar].iter_mut().for_each(|token| {
                token.kind = token.card().map_or(token.kind, Kind::Hidden);
            }),
            _ => return Err(Cause::UnclearFaceDown.on(row.line)),
        }
    }
    Ok(())
}

/// A column's tokens for face-down cards, and for face-up ones.
fn split<'a>(row: &Row<'a>) -> Result<(Vec<Token<'a>>, Vec<Token<'a>>), Error> {
    let mut rest = &row.tokens[..];
    let parts =
        (face_down, repeat(0.., token(|it| matches!(it, Kind::Card(_))))).parse_next(&mut rest);
    let (below, above): (_, Vec<_>) = parts.unwrap_or_default();
    let Some(stray) = rest.first() else { return Ok((below, above)) };
    Err(match stray.kind {
        Kind::Number(_) | Kind::Count(_) | Kind::Label(_) if !above.is_empty() => {
            stray.not_a_card()
        }
        Kind::Hidden(_) | Kind::Backs(_) | Kind::Marks(_) if !above.is_empty() => {
            Fault::FaceDownOnTop.on(stray.line).into()
        }
        _ => Cause::UnclearFaceDown.on(stray.line),
    })
}

/// `down: 9H KD, up:`, or `9H KD face down, then`, or a count, or a mark for each card.
fn face_down<'a>(input: &mut &[Token<'a>]) -> Parsed<Vec<Token<'a>>> {
    use Kind::{Backs, Blank, Card, Count, Dashes, Down, Hidden, Marks, Number, Then, Up};
    let listed = || token(|it| matches!(it, Card(_) | Marks(_) | Backs(_) | Blank));
    let count = token(|it| matches!(it, Count(_) | Number(_))).map(|count| vec![count]);
    let marked = token(|it| matches!(it, Hidden(_) | Marks(_) | Backs(_) | Dashes | Down));
    let down = || token(|it| it == Down);
    alt((
        delimited(down(), repeat(0.., listed()), token(|it| it == Up)),
        terminated(repeat(1.., listed()), (down(), token(|it| it == Then))),
        terminated(alt((count, repeat(0.., marked))), opt(token(|it| it == Then || it == Up))),
    ))
    .parse_next(input)
}

fn token<'a: 'b, 'b>(is: fn(Kind) -> bool) -> impl Parser<&'b [Token<'a>], Token<'a>, EmptyError> {
    any.verify(move |token: &Token| is(token.kind))
}

/// Where no card is marked face down, any habit that sets some cards apart may mark them: an odd
/// gap, the case of the letters, quotes, a dot, or another spelling.
fn check_alike(rows: &[Row]) -> Result<(), Error> {
    fn case(card: &Token, sign: Option<char>) -> Option<bool> {
        sign.filter(|it| it.is_ascii_alphabetic() && card.text.len() < 5).map(char::is_uppercase)
    }
    let habits: [fn(&Token) -> Option<bool>; 6] = [
        |card| case(card, card.text.chars().next()),
        |card| case(card, card.text.chars().last()),
        |card| Some(card.is_quoted),
        |card| Some(card.text.is_ascii()),
        |card| Some(card.text.chars().count() > 5),
        |card| (card.text.len() < 6).then(|| suit(&mut &*card.text).is_ok()),
    ];
    let gaps = |row: &Row| {
        let pairs = row.tokens.windows(2).filter(|pair| pair[0].card().is_some());
        Vec::from_iter(
            pairs.map(|pair| if pair[0].text.ends_with('.') { '.' } else { pair[1].gap }),
        )
    };
    let all_gaps = Vec::from_iter(rows.iter().flat_map(gaps));
    let usual = all_gaps.iter().max_by_key(|&gap| all_gaps.iter().filter(|&it| it == gap).count());
    let is_uneven = |row: &&Row| {
        let changes = |habit: &fn(&Token) -> Option<bool>| {
            let cards = row.tokens.iter().filter(|token| token.card().is_some());
            Vec::from_iter(cards.filter_map(habit)).chunk_by(bool::eq).count() > 1
        };
        // The cards of a column that runs down a grid are parted by lines.
        let is_one_line = row.tokens.iter().all(|token| token.line == row.line);
        let odd = Vec::from_iter(gaps(row).into_iter().filter(|gap| Some(gap) != usual));
        // Several gaps of another width only line the cards up.
        let is_padding = odd.len() > 1 && odd.iter().chain(usual).all(|&gap| " _".contains(gap));
        habits.iter().any(changes) || is_one_line && !odd.is_empty() && !is_padding
    };
    match Vec::from_iter(rows.iter().filter(is_uneven))[..] {
        [first, _, ..] => Err(Cause::UnclearFaceDown.on(first.line)),
        _ => Ok(()),
    }
}
