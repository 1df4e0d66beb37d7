//! Work that takes too long for a command: the host runs it in slices, and input never waits.

mod advising;
mod appraising;
mod dealer;
mod explaining;
mod looking_back;
mod posing;
mod reviewing;
mod solving;
mod study;
mod turning_point;
mod undone;

use yukon_coach::Grading;
use yukon_solver::{Search, Verdict};

pub(crate) use advising::{Advising, is_proved_safe};
pub(crate) use appraising::{Appraising, Subject, grading_of};
pub(crate) use dealer::Dealer;
pub(crate) use explaining::{Because, Explaining, Explanation, Inquiry};
pub(crate) use looking_back::{Found, LookingBack, Question};
pub(crate) use posing::Posing;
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
    },
    Visit(Visited, LookingBack),
    Solve(Solving),
    Study(Study),
    /// With the keepsake of an attempt to take up, or else nothing.
    Pose(Posing, String),
    LookBack(LookingBack),
    Rewind(TurningPoint),
    Why(Inquiry),
    Hint(Advising, HintStage),
    /// The hint that the coach gives unasked.
    Coach(Advising),
    Review(Appraising),
    Grade(Grading, Game),
}

/// What a link, a file or the daily holds.
#[allow(clippy::large_enum_variant, reason = "a thought is always boxed")]
pub(crate) enum Visited {
    Game(Game),
    Daily(Dealer),
}

/// How much of a hint is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HintStage {
    Place,
    Move,
    /// The whole plan, at this step.
    Plan(usize),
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
            Task::Pose(posing, _) => posing.advance().is_some(),
            Task::Study(study) => study.advance(),
            Task::LookBack(looking) => looking.advance(),
            Task::Rewind(point) => point.advance().is_some(),
            Task::Why(inquiry) => inquiry.advance().is_some(),
            Task::Visit(Visited::Daily(dealer), looking) => {
                dealer.advance().is_some() && looking.advance()
            }
            Task::Visit(_, looking) => looking.advance(),
            Task::Grade(grading, _) => grading.advance().is_some(),
            Task::Hint(advising, _) | Task::Coach(advising) => advising.advance().is_some(),
            Task::Review(appraising) => appraising.advance().is_some(),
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
