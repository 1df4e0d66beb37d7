//! A loss that is proved by a tour of every position that moves lead to. It rests on no lemma.
//!
//! Each line is a move, or `back`, which takes the last move back. A position may be left by `back`
//! only once the tour has met all that its moves lead to, and the start is left last. So no move
//! leads out of the positions that were met, and none of them may be won.

use std::collections::HashSet;

use yukon_core::{Column, Position};

use crate::{Flaw, Proved};

/// These bound the memory that a proof can claim.
const MOST_POSITIONS: usize = 5_000_000;
const MOST_MOVES_DEEP: usize = 100_000;

pub fn check<'a>(
    start: &Position,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Proved, Flaw> {
    let (mut path, mut met) = (vec![start.clone()], HashSet::from([key(start)]));
    for (line, text) in lines {
        let has_room = met.len() <= MOST_POSITIONS && path.len() <= MOST_MOVES_DEEP;
        let position = path.last().filter(|_| has_room).ok_or(Flaw::Unreadable { line })?;
        let after = |step| {
            let mut next = position.clone();
            next.play(step).map(|_| next)
        };
        if text == "back" {
            let is_met = |step| after(step).is_ok_and(|next| met.contains(&key(&next)));
            if position.table().is_won() || !position.table().legal_moves().into_iter().all(is_met)
            {
                return Err(Flaw::DoesNotFollow { line });
            }
            path.pop();
        } else {
            let step = text.parse().map_err(|_| Flaw::Unreadable { line })?;
            let next = after(step).map_err(|_| Flaw::IllegalMove { line })?;
            met.insert(key(&next));
            path.push(next);
        }
    }
    if path.is_empty() { Ok(Proved::Unwinnable) } else { Err(Flaw::NoConclusion) }
}

/// What each card lies on, and which way up: the position, but for the order of its columns.
fn key(position: &Position) -> [u8; 52] {
    const FLOOR: u8 = 52;
    const FACE_DOWN: u8 = 64;
    const HOME: u8 = 255;
    let mut key = [HOME; 52];
    for column in Column::ALL {
        let (face_down, mut beneath) = (position.face_down(column), FLOOR);
        for (depth, card) in face_down.iter().chain(position.table().face_up(column)).enumerate() {
            key[card.index()] = beneath + if depth < face_down.len() { FACE_DOWN } else { 0 };
            beneath = card.index() as u8;
        }
    }
    key
}
