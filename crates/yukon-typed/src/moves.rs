//! The grammar of a list of moves.

use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, eof, not, opt, peek, preceded, terminated};
use winnow::token::{any, one_of, take_while};
use yukon_core::{Card, Column, Fault, ReadError, Rules, Target, TypedMove};
use yukon_core::{MAX_MOVES, excerpt};

use crate::tokens::{Parsed, boundary, rank, spaces, suit};

/// The moves on these lines of plain text, each with its line.
pub fn read(lines: &[(usize, String)], rules: Rules) -> Result<Vec<(usize, TypedMove)>, ReadError> {
    let mut moves = Vec::new();
    for &(line, ref text) in lines {
        let mut rest = text.as_str();
        while (spaces, opt(numbering), not(eof)).parse_next(&mut rest).is_ok() {
            if moves.len() == MAX_MOVES {
                return Err(Fault::TooManyMoves.on(line));
            }
            let from = rest;
            moves.push((line, step(&mut rest, rules).map_err(|_| not_a_move(from).on(line))?));
        }
    }
    Ok(moves)
}

/// Whether the plain text starts with a move that has a dash or an arrow in it.
pub fn starts_with_move(mut text: &str) -> bool {
    (spaces, opt(numbering), card, dash, target).parse_next(&mut text).is_ok()
}

/// Quotes the first word, or the first three if the second is a dash.
pub fn not_a_move(text: &str) -> Fault {
    let words = Vec::from_iter(text.split_whitespace().take(3));
    let length = if matches!(words[..], [_, "-" | ">" | "->", _]) { 3 } else { words.len().min(1) };
    Fault::NotAMove(excerpt(&words[..length].join(" ")))
}

/// `8H 5C` is two moves, so a card after a mere space is a target only if the first fits on it.
fn step(input: &mut &str, rules: Rules) -> Parsed<TypedMove> {
    let card = card(input)?;
    let fits = |target: &Target| !matches!(*target, Target::Card(host) if !rules.fits(card, host));
    let target = alt((
        preceded(alt((dash, spaces)), target).with_taken().verify_map(|(target, text)| {
            (!text.starts_with(' ') || text.contains(['-', '>']) || fits(&target))
                .then_some(Some(target))
        }),
        (end, not(dash)).value(None),
    ))
    .parse_next(input)?;
    Ok(TypedMove { card, target })
}

fn target(input: &mut &str) -> Parsed<Target> {
    let column = any.verify_map(|sign: char| Column::from_number(sign.to_digit(10)? as usize));
    let target = alt((
        card.map(Target::Card),
        one_of(['E', 'e']).value(Target::Empty),
        one_of(['F', 'f']).value(Target::Foundation),
        column.map(Target::Column),
    ));
    terminated(target, end).parse_next(input)
}

/// `5 C7` would be a column and a stray word, so a suit after a space must end its word.
fn card(input: &mut &str) -> Parsed<Card> {
    let spaced = terminated(preceded(' ', suit), boundary);
    (rank, alt((suit, spaced))).map(|(rank, suit)| Card::new(rank, suit)).parse_next(input)
}

fn dash(input: &mut &str) -> Parsed<()> {
    (spaces, take_while(1.., ['-', '>']), spaces).void().parse_next(input)
}

/// The `12.` of a numbered list.
fn numbering(input: &mut &str) -> Parsed<()> {
    (digit1, one_of(['.', ')', ':']), spaces).void().parse_next(input)
}

fn end(input: &mut &str) -> Parsed<()> {
    peek(alt((" ", eof))).void().parse_next(input)
}
