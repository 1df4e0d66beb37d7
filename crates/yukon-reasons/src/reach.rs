//! Finds a real position for a case, so that it can be shown on the cards.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use yukon_core::{Card, Column, Move, Position, Target};

use crate::reasoning::Case;

const MOST_POSITIONS: usize = 5_000;

/// A position that a game from `start` can reach, in which the case with this index has just come
/// about. There is none if a short search finds none: a case need not be possible at all.
pub fn reach(start: &Position, cases: &[Case], index: usize) -> Option<Position> {
    let case = cases.get(index)?;
    let first = play_first(start, case.step, &Vec::from_iter(cases.iter().map(|it| it.step)))?;
    let seconds = cases.iter().filter(|it| it.step == case.step).filter_map(|it| it.then);
    match case.then {
        Some(then) => play_first(&first, then, &Vec::from_iter(seconds)),
        None => Some(first),
    }
}

/// The position just after `goal`, on a way that plays none of the `rivals` before it.
fn play_first(start: &Position, goal: Move, rivals: &[Move]) -> Option<Position> {
    let (mut positions, mut seen) = (vec![start.clone()], HashSet::from([start.clone()]));
    let mut waiting = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((_, moves, index))) =
        waiting.pop().filter(|_| seen.len() < MOST_POSITIONS)
    {
        for step in positions[index].table().legal_moves() {
            let mut next = positions[index].clone();
            next.play(step).ok()?;
            if step == goal {
                return Some(next);
            }
            if !rivals.contains(&step) && seen.insert(next.clone()) {
                waiting.push(Reverse((
                    moves + 1 + distance(&next, goal),
                    moves + 1,
                    positions.len(),
                )));
                positions.push(next);
            }
        }
    }
    None
}

/// A guess at how far off a move is, which favours turning cards over and uncovering its two cards.
fn distance(position: &Position, goal: Move) -> usize {
    let table = position.table();
    let depth = |card: Card| {
        let in_column = |column| {
            let mut pile = position.face_down(column).iter().chain(table.face_up(column)).rev();
            pile.position(|&it| it == card)
        };
        Column::ALL.into_iter().find_map(in_column).unwrap_or(52)
    };
    let to_uncover = match goal.target {
        Target::Card(host) => depth(host),
        Target::Foundation => depth(goal.card),
        Target::Empty | Target::Column(_) => 0,
    };
    let to_turn = if table.unseen().contains(goal.card) { depth(goal.card) } else { 0 };
    to_uncover + to_turn + 3 * table.unseen().len()
}
