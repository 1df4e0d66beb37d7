//! A search of every line of moves, the shortest first, for when the planner has none.

use std::collections::{HashSet, VecDeque};

use super::board::{Board, Key, Step};
use super::board_reach::{Loads, Reach};
use crate::model::Finding;

/// What a sweep looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    TurnUp,
    /// Any move that is not a hop. Each is found once, after the fewest hops.
    Progress,
}

const BOARDS_PER_SLICE: usize = 500;

/// A search that can be paused, and that goes on after a find.
#[derive(Clone, Debug)]
pub struct Sweep {
    aim: Aim,
    barred: Vec<Step>,
    /// Boards to visit, each with its last entry in `trail`.
    waiting: VecDeque<(Board, Option<usize>)>,
    trail: Vec<(Step, Option<usize>)>,
    seen: HashSet<Key>,
    /// The entries in `trail` that reach the aim, and how many of them were given out.
    finds: Vec<usize>,
    given: usize,
}

impl Sweep {
    pub fn new(board: &Board, aim: Aim, barred: &[Step]) -> Sweep {
        let (waiting, seen) = (VecDeque::from([(*board, None)]), HashSet::from([board.key()]));
        let (barred, trail, finds) = (barred.to_vec(), Vec::new(), Vec::new());
        Sweep { aim, barred, waiting, trail, seen, finds, given: 0 }
    }

    /// Searches for a slice. It gives up when it has met `most` boards.
    pub fn advance(&mut self, most: usize) -> Option<Finding<Step>> {
        for _ in 0..BOARDS_PER_SLICE {
            if let Some(&last) = self.finds.get(self.given) {
                self.given += 1;
                let back = std::iter::successors(Some(last), |&entry| self.trail[entry].1);
                let mut line: Vec<Step> = back.map(|entry| self.trail[entry].0).collect();
                line.reverse();
                return Some(Finding::Way(line));
            }
            let Some((board, entry)) = self.waiting.pop_front() else {
                return Some(if self.barred.is_empty() {
                    Finding::Exhausted
                } else {
                    Finding::GaveUp
                });
            };
            self.visit(&board, entry);
        }
        (self.seen.len() >= most).then_some(Finding::GaveUp)
    }

    fn visit(&mut self, board: &Board, entry: Option<usize>) {
        if self.aim == Aim::TurnUp && Reach::of(board, &Loads::of(board)).turn_ups == 0 {
            return;
        }
        for step in board.steps().filter(|&step| !board.is_among(step, &self.barred)) {
            let next = board.after(step);
            let is_find = match self.aim {
                Aim::TurnUp => next.turning.is_some(),
                Aim::Progress => !board.is_hop(step),
            };
            if is_find && self.finds.iter().all(|&find| self.trail[find].0 != step) {
                self.finds.push(self.trail.len());
            } else if !is_find && self.seen.insert(next.key()) {
                self.waiting.push_back((next, Some(self.trail.len())));
            } else {
                continue;
            }
            self.trail.push((step, entry));
        }
    }
}
