//! The solver's answer for a table with at most one card face down, where every card is known.

use yukon_core::{Move, Position, Table};
use yukon_solver::Verdict;

use super::board::{Board, moves};
use super::board_search::{Aim, Sweep};
use crate::arrangement::{known, solving};
use crate::model::{Finding, Job};

const PROOF_NODES: u64 = 300_000;
/// The nodes for each try at a line with fewer hops at its head.
const RETRY_NODES: u64 = 20_000;
const MOST_BOARDS: usize = 20_000;

/// A search that can be paused. Its win starts with as few hops as any does, so that the win from
/// the next table does not hop back.
pub struct Endgame {
    start: Position,
    /// Some moves, and the search of the position after them.
    trial: Option<(Vec<Move>, Job<Verdict>)>,
    /// The first win found, and the ways out of the tables that hops lead to.
    first: Option<(Vec<Move>, Sweep)>,
}

impl Endgame {
    pub fn new(table: &Table) -> Endgame {
        let start = known(table);
        let trial = Some((Vec::new(), solving(&start, PROOF_NODES)));
        Endgame { start, trial, first: None }
    }

    /// Searches on. A winning line stops where the last card turns up, if one is still to.
    pub fn advance(&mut self) -> Option<Verdict> {
        let Some((head, search)) = &mut self.trial else {
            return self.try_next_way_out();
        };
        let (verdict, head) = (search()?, std::mem::take(head));
        self.trial = None;
        match (verdict, &self.first) {
            (Verdict::Winnable(rest), Some(_)) => Some(self.win(&[head, rest].concat())),
            (Verdict::Winnable(line), None) => {
                let board = Board::of(self.start.table());
                self.first = Some((line, Sweep::new(&board, Aim::Progress, &[])));
                None
            }
            (verdict, None) => Some(verdict),
            (_, Some(_)) => None,
        }
    }

    fn try_next_way_out(&mut self) -> Option<Verdict> {
        let (line, sweep) = self.first.as_mut()?;
        let mut position = self.start.clone();
        let is_hop = |&&step: &&Move| position.table().is_hop(step) && position.play(step).is_ok();
        let hops = line.iter().take_while(is_hop).count();
        match sweep.advance(MOST_BOARDS)? {
            Finding::Way(steps) if steps.len() <= hops => {
                let head = moves(&steps);
                let mut position = self.start.clone();
                if head.iter().all(|&step| position.play(step).is_ok()) {
                    self.trial = Some((head, solving(&position, RETRY_NODES)));
                }
                None
            }
            _ => {
                let line = line.clone();
                Some(self.win(&line))
            }
        }
    }

    fn win(&self, line: &[Move]) -> Verdict {
        let mut table = self.start.table().clone();
        let shows_nothing =
            |&&step: &&Move| table.after(step).ok().flatten().map(|next| table = next).is_some();
        let quiet = line.iter().take_while(shows_nothing).count();
        Verdict::Winnable(line.iter().copied().take(quiet + 1).collect())
    }
}
