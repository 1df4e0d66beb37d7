//! What an Alaska search does after a *miss*: winning steps for which no hops were found.
//!
//! Seats can lock. Say that 8H lies on 9H and carries JH, on which TH lies and carries 7H. Then 8H
//! cannot hop into its own load, and so TH cannot have 9H. Yet with TH on 9H and 8H on 7H, each
//! would have a seat too.
//! A state does not say which way round
//! a lock was closed, so steps can win where moves do not. Each remedy here is dearer than the last.

use super::Search;
use crate::bits::Index;
use crate::dead_ends::DeadEnds;
use crate::proof::Notes;
use crate::start::Start;
use crate::suits::{self, Exhaustion};
use crate::{Verdict, shortcut};

/// Most misses are bad luck, and another order of steps wins. After this many, a lock may have been
/// closed before the start. Counting the first guests as still in their places shows that.
const MISSES_BY_CHANCE: u32 = 4;
/// After this many, every position is tried.
const MOST_MISSES: u32 = 64;
/// Shortening a win and looking for its hops takes as long as this many nodes.
const NODES_PER_LINE: u64 = 500;

impl Search {
    /// Turns the winning steps of `path` into a line, or starts over.
    pub(super) fn find_hops(&mut self) -> Option<Verdict> {
        let found = self.path.clone();
        shortcut::drop_needless_steps(&self.start, &mut self.path);
        let write = |states| suits::write(self.position.clone(), &self.start, states);
        if let Some(line) = write(&self.path).or_else(|| write(&found)) {
            return Some(Verdict::Winnable(line));
        }
        self.nodes += NODES_PER_LINE;
        self.misses += 1;
        if self.misses == MISSES_BY_CHANCE && self.start.gone != self.start.home {
            self.start = Start::all_in_place(&self.position);
            self.dead_ends = DeadEnds::new(self.limits.memory);
            self.notes = self.notes.take().map(|_| Notes::all_in_place());
        } else if self.misses == MOST_MISSES {
            self.start = Start::new(&self.position);
            (self.dead_ends, self.reasons) = (DeadEnds::new(0), Vec::new());
            self.notes = self.notes.take().map(|_| Notes::default());
            self.exhaustion = Some(Exhaustion::new(&self.start, self.limits.memory));
        }
        self.start_over(0);
        None
    }

    /// What is added to a card's promise to give another order after each miss. At first it is 0.
    pub(super) fn whim(&self, card: Index) -> i32 {
        let mixed = ((card as u32 + 1) * self.misses).wrapping_mul(0x9E37_79B9).rotate_left(15);
        (mixed.wrapping_mul(0x85EB_CA6B) >> 24) as i32
    }
}
