//! The search for a reason: one circle if there is one, or else a few cases.

use yukon_core::{Card, Move, Position};

use crate::best_case::{BestCase, Step};
use crate::circle::Circle;
use crate::fork::{Fork, Narrowing};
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
    /// A win would have to play one of these moves, and whichever came first would lead to a
    /// circle.
    Cases(Vec<Case>),
    /// There is no short reason: it takes many cases, or the position is not lost, or it has
    /// unknown cards.
    NotFound,
}

/// One way that the game could go on, and the circle that it ends in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Of the cases' moves, the first to be played, now or later.
    pub step: Move,
    /// If that does not close a circle yet: of the moves that a win would then need, the first to
    /// be played. The cases with the same `step` list them all.
    pub then: Option<Move>,
    /// The moves that must have come before the last of those, for the cards of the circle.
    pub implied: Vec<Move>,
    /// The card, of one of all these moves, that holds up the circle's first.
    pub culprit: Card,
    /// The circle that stands afterwards.
    pub circle: Circle,
}

/// The making of a [`Reason`], in slices.
pub struct ReasonSearch {
    start: BestCase,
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

impl ReasonSearch {
    /// Prepares to explain a position. Of several circles, it prefers one that shows the part of
    /// `focus`, such as the card that was moved last.
    pub fn new(position: &Position, focus: Option<Card>) -> ReasonSearch {
        let is_known = position.unknown().is_empty();
        let stage = if is_known { Stage::Starting } else { Stage::Done(Reason::NotFound) };
        ReasonSearch { start: BestCase::new(position), focus, stage }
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
            Stage::Narrowing(narrowing) => match cases(&self.start, narrowing.advance()?) {
                Some(cases) => Stage::Done(Reason::Cases(cases)),
                None => after_failure(narrowing.foresight),
            },
        };
        None
    }
}

/// The cases of a fork, if they are few.
fn cases(start: &BestCase, fork: &Fork) -> Option<Vec<Case>> {
    let mut ends = Vec::new();
    for &step in Some(&fork.fatal).filter(|fatal| fatal.len() <= MOST_FIRST_MOVES)? {
        let best_case = fork.best_case.after(step);
        if !best_case.clone().can_win(0) {
            ends.push((fork.best_case.clone(), step, None));
            continue;
        }
        let Fork { best_case, fatal } = Narrowing::new(best_case, 0)?.finish();
        ends.extend(fatal.into_iter().map(|then| (best_case.clone(), step, Some(then))));
    }
    let cases = ends.iter().map(|(before, step, then)| case(start, before, *step, *then));
    (ends.len() <= MOST_CASES).then(|| cases.collect())?
}

/// The case whose last step is played in the best case `before`. It does without implied moves if
/// it can.
fn case(start: &BestCase, before: &BestCase, step: Step, then: Option<Step>) -> Option<Case> {
    let last = then.unwrap_or(step);
    let plain = Some(before.playing(last).widened()).filter(|best_case| !best_case.wins());
    let best_case = plain.unwrap_or_else(|| before.after(last).widened());
    let moved = Vec::from_iter(best_case.steps_since(start).filter_map(Step::to_move));
    let (step, then, last) = (step.to_move()?, then.and_then(Step::to_move), last.to_move()?);
    let blaming = |culprit| Some((culprit, knot::circle(&best_case, Some(culprit))?));
    let suspects = [last.card].into_iter().chain(moved.iter().map(|step| step.card));
    let mut circles = suspects.filter_map(blaming);
    let (culprit, circle) = circles
        .find(|(culprit, circle)| circle.waits[0].is_held_by(*culprit))
        .or_else(|| blaming(last.card))?;
    let is_implied = |it: &Move| ![step, last].contains(it) && circle.wait_of(it.card).is_some();
    let implied = moved.into_iter().filter(is_implied).collect();
    Some(Case { step, then, implied, culprit, circle })
}
