//! Whether a position can be won and, if not, whether its game ever could.

use yukon_core::Position;
use yukon_solver::{Limits, Search, Verdict};

use super::slice;
use super::study::search_of_start;

/// Why the verdict is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Verdict,
    Solution,
    ShowMe,
    Sign,
}

pub(crate) struct Solving {
    pub purpose: Purpose,
    /// The game's start, if its verdict is wanted after a "no".
    start: Option<Position>,
    search: Search,
    verdict: Option<Verdict>,
}

impl Solving {
    pub fn new(position: &Position, start: Option<Position>, purpose: Purpose) -> Solving {
        Solving { purpose, start, search: Search::new(position, Limits::in_play()), verdict: None }
    }

    /// The position's verdict, and that of the start if it was needed.
    pub fn advance(&mut self) -> Option<(Verdict, Option<Verdict>)> {
        let found = slice(&mut self.search)?;
        match (&self.verdict, &self.start) {
            (Some(verdict), _) => Some((verdict.clone(), Some(found))),
            (None, Some(start)) if found == Verdict::Unwinnable => {
                (self.search, self.verdict) = (search_of_start(start), Some(found));
                None
            }
            (None, _) => Some((found, None)),
        }
    }
}
