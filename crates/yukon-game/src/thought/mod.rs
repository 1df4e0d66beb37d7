//! Work that takes too long for a command: the host runs it in slices, and input never waits.

mod dealer;
mod explaining;
mod looking_back;
mod reviewing;
mod solving;
mod study;
mod turning_point;

use yukon_coach::Deliberation;
use yukon_solver::{Search, Verdict};

pub(crate) use dealer::Dealer;
pub(crate) use explaining::{Because, Explaining, Explanation, Inquiry};
pub(crate) use looking_back::{Found, LookingBack, Question};
pub(crate) use reviewing::{Loss, Reviewing, Truth};
pub(crate) use solving::{Purpose, Solving};
pub(crate) use study::Study;
pub(crate) use turning_point::{Finding, TurningPoint};

use crate::game::Game;
use crate::protocol::Message;

/// A millisecond or two of the solver's time.
const SLICE_NODES: u64 = 5_000;

/// The unfinished answer to a request. It needs no [`Player`](crate::Player) to advance, so a
/// host may move it to another thread, run several, or drop it.
pub struct Thought {
    /// The position that it is about, if it is about the game in play.
    pub(crate) stamp: Option<String>,
    pub(crate) task: Task,
    pub(crate) echo: Echo,
}

/// What a reply says about its own request.
#[derive(Default)]
pub(crate) struct Echo {
    pub id: Option<serde_json::Value>,
    pub notices: Vec<Message>,
}

#[allow(clippy::large_enum_variant, reason = "a thought is always boxed")]
pub(crate) enum Task {
    /// `gives_up` is the stamp of the game that the new one replaces, as the player saw it.
    Deal {
        dealer: Dealer,
        gives_up: Option<String>,
        is_visit: bool,
    },
    Solve(Solving),
    Study(Study),
    LookBack(LookingBack),
    Rewind(TurningPoint),
    Why(Inquiry),
    Hint(Deliberation),
    Review(Reviewing),
}

impl Thought {
    pub(crate) fn new(task: Task) -> Thought {
        Thought { stamp: None, task, echo: Echo::default() }
    }

    pub(crate) fn about(game: &Game, task: Task) -> Thought {
        Thought { stamp: Some(game.stamp()), ..Thought::new(task) }
    }

    /// Thinks for a few milliseconds. It is true once the thought is ready to conclude.
    pub fn advance(&mut self) -> bool {
        match &mut self.task {
            Task::Deal { dealer, .. } => dealer.advance().is_some(),
            Task::Solve(solving) => solving.advance().is_some(),
            Task::Study(study) => study.advance(),
            Task::LookBack(looking) => looking.advance(),
            Task::Rewind(point) => point.advance().is_some(),
            Task::Why(inquiry) => inquiry.advance().is_some(),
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
