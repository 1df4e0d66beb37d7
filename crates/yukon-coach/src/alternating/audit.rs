//! A search of the real game, hops and all, for the rare table whose sketch promises too much.

use std::collections::{HashSet, VecDeque};

use yukon_core::Table;

use super::route::representative;
use super::sketch::{Action, Sketch};
use super::sketch_reach::Reach;
use crate::model::Finding;

/// A search for a turn-up or the win that can be paused.
#[derive(Clone, Debug)]
pub struct Audit {
    waiting: VecDeque<(Table, Vec<Action>)>,
    seen: HashSet<Table>,
}

impl Audit {
    pub fn new(table: &Table) -> Audit {
        let waiting = VecDeque::from([(representative(table), Vec::new())]);
        Audit { waiting, seen: HashSet::new() }
    }

    /// Visits at most this many tables.
    pub fn advance(&mut self, tables: usize) -> Option<Finding<Action>> {
        for _ in 0..tables {
            let Some((table, line)) = self.waiting.pop_front() else {
                return Some(Finding::Exhausted);
            };
            if let Some(way) = self.expand(&table, &line) {
                return Some(Finding::Way(way));
            }
        }
        None
    }

    fn expand(&mut self, table: &Table, line: &[Action]) -> Option<Vec<Action>> {
        let Sketch { frame, state } = Sketch::of(table);
        if Reach::of(&frame, &state).is_hopeless() {
            return None;
        }
        for step in table.safe_home_move().map_or_else(|| table.legal_moves(), |safe| vec![safe]) {
            let action = Action::of(table, step);
            let line = || line.iter().copied().chain(action).collect();
            let next = match table.after(step) {
                Ok(Some(next)) if !next.is_won() => next,
                _ => return Some(line()),
            };
            if !self.seen.insert(next.clone()) {
                continue;
            }
            // A turn-up is sought breadth first, to waste no move. A win lies too deep for that.
            match state.unseen() == 0 && action.is_some() {
                true => self.waiting.push_front((next, line())),
                false => self.waiting.push_back((next, line())),
            }
        }
        None
    }
}
