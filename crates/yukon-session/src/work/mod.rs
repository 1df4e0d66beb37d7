//! Work that takes too long for a command: the front end runs it in slices, and input never waits.

mod sliced;
mod turning_point;

use yukon_core::Position;
use yukon_library::Reading;
use yukon_solver::{Limits, Search, Verdict};

pub(crate) use sliced::{Sliced, until, verdict_on};
pub(crate) use turning_point::{Finding, TurningPoint};

/// A millisecond or two of the solver's time.
const SLICE_NODES: u64 = 5_000;
/// For a search that nobody has asked for, which leaves a hard position undecided.
const BRIEF_NODES: u64 = 200_000;

/// It needs nothing but itself to advance, so it can go to another thread.
pub(crate) trait Work: Send + 'static {
    type Found: Send;

    /// Works for a few milliseconds.
    fn advance(&mut self) -> Option<Self::Found>;

    fn finish(&mut self) -> Self::Found {
        loop {
            if let Some(found) = self.advance() {
                return found;
            }
        }
    }
}

/// What a command gives if it only sometimes has work to do first.
pub(crate) enum Soon<T, W> {
    Now(T),
    After(W),
}

impl<T: Send + 'static> Work for Reading<T> {
    type Found = ();

    fn advance(&mut self) -> Option<()> {
        Reading::advance(self).then_some(())
    }
}

pub(crate) fn slice(search: &mut Search) -> Option<Verdict> {
    search.advance(SLICE_NODES)
}

pub(crate) fn brief_search(position: &Position) -> Search {
    Search::new(position, Limits { nodes: BRIEF_NODES, ..Limits::default() })
}
