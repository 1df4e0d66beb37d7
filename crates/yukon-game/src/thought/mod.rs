//! Work that takes too long for a command: the host runs it in slices, and input never waits.

mod dealer;
mod reviewing;
mod turning_point;

use yukon_coach::Deliberation;
use yukon_solver::{Search, Verdict};

pub(crate) use dealer::Dealer;
pub(crate) use reviewing::{Loss, Reviewing, Truth};
pub(crate) use turning_point::{Finding, TurningPoint};

use crate::game::Game;

/// A millisecond or two of the solver's time.
const SLICE_NODES: u64 = 5_000;

/// The unfinished answer to a request. It needs no [`Player`](crate::Player) to advance, so a
/// host may move it to another thread, run several, or drop it.
pub struct Thought {
    /// The position that it is about, if it is about the game in play.
    pub(crate) stamp: Option<String>,
    pub(crate) task: Task,
}

#[allow(clippy::large_enum_variant, reason = "a thought is always boxed")]
pub(crate) enum Task {
    Deal(Dealer),
    Verdict { search: Search, with_solution: bool },
    Rewind(TurningPoint),
    Hint(Deliberation),
    Review(Reviewing),
}

impl Thought {
    pub(crate) fn about(game: &Game, task: Task) -> Thought {
        Thought { stamp: Some(game.stamp()), task }
    }

    /// Thinks for a few milliseconds. It is true once the thought is ready to conclude.
    pub fn advance(&mut self) -> bool {
        match &mut self.task {
            Task::Deal(dealer) => dealer.advance().is_some(),
            Task::Verdict { search, .. } => slice(search).is_some(),
            Task::Rewind(point) => point.advance().is_some(),
            Task::Hint(deliberation) => deliberation.advance().is_some(),
            Task::Review(reviewing) => reviewing.advance().is_some(),
        }
    }
}

pub(crate) fn slice(search: &mut Search) -> Option<Verdict> {
    search.advance(SLICE_NODES)
}

/// Runs sliced work to its end.
pub(crate) fn finish<T>(mut advance: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = advance() {
            return result;
        }
    }
}
