//! Whether a position can be won and, if not, whether its game ever could.

use yukon_core::Position;
use yukon_solver::{Limits, Search, Verdict};

use crate::work::{Work, brief_search, slice};

pub(crate) struct VerdictSearch {
    /// The game's start, if its verdict is wanted after a "no".
    start: Option<Position>,
    search: Search,
    is_at_start: bool,
}

pub(crate) struct Proved {
    pub now: Verdict,
    pub start: Option<Verdict>,
}

impl VerdictSearch {
    pub fn new(position: &Position, start: Option<Position>) -> VerdictSearch {
        VerdictSearch {
            start,
            search: Search::new(position, Limits::in_play()),
            is_at_start: false,
        }
    }
}

impl Work for VerdictSearch {
    type Found = Proved;

    fn advance(&mut self) -> Option<Proved> {
        let found = slice(&mut self.search)?;
        match &self.start {
            _ if self.is_at_start => Some(Proved { now: Verdict::Unwinnable, start: Some(found) }),
            Some(start) if found == Verdict::Unwinnable => {
                (self.search, self.is_at_start) = (brief_search(start), true);
                None
            }
            _ => Some(Proved { now: found, start: None }),
        }
    }
}
