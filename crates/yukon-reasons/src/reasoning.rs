//! The search for a reason: one circle if there is one, or else a few cases.

use yukon_core::{Card, Move, Position};

use crate::circle::Circle;
use crate::fork::{Fork, Narrowing};
use crate::hope::{Hope, Step};
use crate::knot;

/// More cases than this are not worth stepping through.
const MOST_CASES: usize = 6;
/// More first moves than this do not fit in a sentence.
const MOST_FIRST_MOVES: usize = 4;

/// Why a position is lost. A circle or cases prove it, with no help from the solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// These cards wait for each other already.
    Circle(Circle),
    /// A win would have to play one of these moves, and whichever came first would lead to a circle.
    Cases(Vec<Case>),
    /// There is no short reason: it takes many cases, or the position is not lost, or it has
    /// unknown cards.
    NotFound,
}

/// One way that the game could go on, and the circle that it ends in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Of the cases' moves, the first to be played, now or later.
    pub step: Move,
    /// If that does not close a circle yet: of the moves that a win would then need, the first to
    /// be played. The cases with the same `step` list them all.
    pub then: Option<Move>,
    /// The circle that stands afterwards.
    pub circle: Circle,
}

/// The making of a [`Reason`], in slices.
pub struct Reasoning {
    start: Hope,
    focus: Option<Card>,
    stage: Stage,
}

enum Stage {
    Starting,
    /// Looking for cases of one move, and then, with foresight, of two.
    Forking {
        foresight: usize,
    },
    Narrowing(Box<Narrowing>),
    Done(Reason),
}

impl Reasoning {
    /// Prepares to explain a position. Of several circles, it prefers one that shows the part of
    /// `focus`, such as the card that was moved last.
    pub fn new(position: &Position, focus: Option<Card>) -> Reasoning {
        let is_known = position.unknown().is_empty();
        let stage = if is_known { Stage::Starting } else { Stage::Done(Reason::NotFound) };
        Reasoning { start: Hope::new(position), focus, stage }
    }

    /// Works for a few milliseconds. Gives the reason once it is ready, and ever after.
    pub fn advance(&mut self) -> Option<Reason> {
        let after_failure = |foresight| match foresight {
            0 => Stage::Forking { foresight: 1 },
            _ => Stage::Done(Reason::NotFound),
        };
        self.stage = match &mut self.stage {
            Stage::Done(reason) => return Some(reason.clone()),
            Stage::Starting => match knot::circle(&self.start.clone().widened(), self.focus) {
                Some(circle) => Stage::Done(Reason::Circle(circle)),
                None => Stage::Forking { foresight: 0 },
            },
            &mut Stage::Forking { foresight } => {
                match Narrowing::new(self.start.clone(), foresight) {
                    Some(narrowing) => Stage::Narrowing(Box::new(narrowing)),
                    None => after_failure(foresight),
                }
            }
            Stage::Narrowing(narrowing) => match cases(narrowing.advance()?) {
                Some(cases) => Stage::Done(Reason::Cases(cases)),
                None => after_failure(narrowing.foresight),
            },
        };
        None
    }
}

/// The cases of a fork, if they are few.
fn cases(fork: &Fork) -> Option<Vec<Case>> {
    let mut ends = Vec::new();
    for &step in Some(&fork.fatal).filter(|fatal| fatal.len() <= MOST_FIRST_MOVES)? {
        let hope = fork.hope.after(step);
        if !hope.clone().can_win(0) {
            ends.push((step, None, hope));
            continue;
        }
        let Fork { hope, fatal } = Narrowing::new(hope, 0)?.finish();
        ends.extend(fatal.into_iter().map(|then| (step, Some(then), hope.after(then))));
    }
    let case = |(step, then, hope): (Step, Option<Step>, Hope)| {
        let (step, then) = (step.to_move()?, then.and_then(Step::to_move));
        let circle = knot::circle(&hope.widened(), Some(then.unwrap_or(step).card))?;
        Some(Case { step, then, circle })
    };
    (ends.len() <= MOST_CASES).then(|| ends.into_iter().map(case).collect())?
}
