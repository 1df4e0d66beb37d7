//! The search for a reason: one circle if there is one, or else a few cases.

use yukon_core::{Card, Move, Position};

use crate::circle::Circle;
use crate::hope::{Hope, Step};
use crate::knot;

/// More cases than this are not worth stepping through.
const MOST_CASES: usize = 4;

/// Why a position is lost. A circle or cases prove it, with no help from the solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// These cards wait for each other already.
    Circle(Circle),
    /// A win would have to play one of these moves, and whichever came first would close a circle.
    Cases(Vec<Case>),
    /// There is no short reason: it takes many cases, or the position is not lost, or it has
    /// unknown cards.
    NotFound,
}

/// A move, now or later, and what follows if it is the first of a reason's cases to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The move.
    pub step: Move,
    /// The circle that stands after it.
    pub circle: Circle,
}

/// The making of a [`Reason`], in slices.
pub struct Reasoning {
    focus: Option<Card>,
    stage: Stage,
}

enum Stage {
    Starting(Hope),
    Narrowing(Box<Narrowing>),
    Done(Reason),
}

/// A hope that cannot win without one of these fatal steps.
#[derive(Clone)]
struct Fork {
    hope: Hope,
    fatal: Vec<Step>,
}

/// Lets fatal steps pass as harmless, one at a time, for as long as the rest still bar the win.
struct Narrowing {
    fork: Fork,
    narrowest: Fork,
    excused: Vec<Step>,
    needed: Vec<Step>,
}

impl Reasoning {
    /// Prepares to explain a position. Of several circles, it prefers one that shows the part of
    /// `focus`, such as the card that was moved last.
    pub fn new(position: &Position, focus: Option<Card>) -> Reasoning {
        let stage = match position.unknown().is_empty() {
            true => Stage::Starting(Hope::new(position)),
            false => Stage::Done(Reason::NotFound),
        };
        Reasoning { focus, stage }
    }

    /// Works for a millisecond or so. Gives the reason once it is ready, and ever after.
    pub fn advance(&mut self) -> Option<Reason> {
        self.stage = match &mut self.stage {
            Stage::Done(reason) => return Some(reason.clone()),
            Stage::Starting(hope) => match knot::circle(&hope.clone().widened(), self.focus) {
                Some(circle) => Stage::Done(Reason::Circle(circle)),
                None => match Fork::of(hope.clone(), &[]) {
                    Some(fork) => Stage::Narrowing(Box::new(Narrowing::new(fork))),
                    None => Stage::Done(Reason::NotFound),
                },
            },
            Stage::Narrowing(narrowing) => {
                Stage::Done(narrowing.advance()?.cases().map_or(Reason::NotFound, Reason::Cases))
            }
        };
        None
    }
}

impl Fork {
    fn of(mut hope: Hope, excused: &[Step]) -> Option<Fork> {
        let fatal = hope.widen_with_care(excused);
        (!hope.wins()).then_some(Fork { hope, fatal })
    }

    fn cases(&self) -> Option<Vec<Case>> {
        let case = |&fatal: &Step| {
            let step = fatal.to_move()?;
            Some(Case { step, circle: knot::circle(&self.hope.after(fatal), Some(step.card))? })
        };
        (self.fatal.len() <= MOST_CASES).then(|| self.fatal.iter().map(case).collect())?
    }
}

impl Narrowing {
    fn new(fork: Fork) -> Narrowing {
        Narrowing { narrowest: fork.clone(), fork, excused: Vec::new(), needed: Vec::new() }
    }

    fn advance(&mut self) -> Option<&Fork> {
        let Some(&step) = self.fork.fatal.iter().find(|step| !self.needed.contains(step)) else {
            return Some(&self.narrowest);
        };
        self.excused.push(step);
        match Fork::of(self.fork.hope.clone(), &self.excused) {
            Some(fork) => self.fork = fork,
            None => self.needed.extend(self.excused.pop()),
        }
        if self.fork.fatal.len() < self.narrowest.fatal.len() {
            self.narrowest = self.fork.clone();
        }
        None
    }
}
