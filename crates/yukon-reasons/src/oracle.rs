//! The solver, for a routine that asks it many questions and must still run in slices.
//!
//! The routine gives up when an answer is not ready, and is run again from the top in the next
//! slice. It then asks the same questions in the same order, and those are answered from memory.

use yukon_core::Position;
use yukon_solver::{Limits, Search, Verdict};

const NODES_PER_SLICE: u64 = 5_000;
/// What setting up a search and writing its line cost, in nodes.
const OVERHEAD: u64 = 200;
const LIMITS: Limits = Limits { nodes: 50_000, memory: 16 << 20 };

#[derive(Default)]
pub struct Oracle {
    answers: Vec<bool>,
    asked: usize,
    search: Option<Search>,
    nodes_left: u64,
}

impl Oracle {
    pub fn begin_slice(&mut self) {
        (self.asked, self.nodes_left) = (0, NODES_PER_SLICE);
    }

    /// Whether a win from here is proved, or `None` if the slice is over.
    pub fn wins(&mut self, position: &Position) -> Option<bool> {
        if self.asked == self.answers.len() {
            let search = self.search.get_or_insert_with(|| Search::new(position, LIMITS));
            let before = search.nodes();
            let verdict = search.advance(self.nodes_left)?;
            self.nodes_left = self.nodes_left.saturating_sub(search.nodes() - before + OVERHEAD);
            self.answers.push(matches!(verdict, Verdict::Winnable(_)));
            self.search = None;
        }
        self.asked += 1;
        Some(self.answers[self.asked - 1])
    }
}
