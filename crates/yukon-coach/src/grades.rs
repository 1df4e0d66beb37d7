//! What the coach makes of a game's decisions.

use yukon_core::Move;

use crate::Habit;

/// The least cost of each bad grade, the worst first.
const BAD_GRADES: [(f32, Grade); 3] =
    [(0.20, Grade::Blunder), (0.10, Grade::Mistake), (0.05, Grade::Inaccuracy)];

/// A game's chances and decisions, judged from the face-up cards alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Grades {
    /// The chance of winning at the start, and then after each move: each is the one before, less
    /// the move's cost, plus its luck. It is the hint's chance, amended by what the moves up
    /// to the next turn-up show, such as a better plan than the coach's. What was given up to
    /// avoid a [known loss](crate::Grading::knowing) lowers the chance too, but is no cost.
    pub chances: Vec<f32>,
    /// One for each move.
    pub decisions: Vec<Decision>,
    /// From 0 to 100: each decision keeps the share of it that it did not cost. There is none if
    /// the player never had a choice while the game could be won.
    pub accuracy: Option<f32>,
}

/// One move, graded.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The chance that the choice gave away, before any card that it turned up was seen.
    pub cost: f32,
    /// What the turn-up then added or took. It is 0 if nothing turned up.
    pub luck: f32,
    /// The cost, in a word.
    pub grade: Grade,
    /// The coach's plan in place of the move, if the grade is bad. Otherwise it is empty.
    pub better: Vec<Move>,
    /// The habit that a badly graded move broke and the better plan keeps, if there is one.
    pub habit: Option<Habit>,
}

/// How good a move was. A later grade is a worse one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// No other move was legal.
    Forced,
    /// It cost less than 5 points of the chance.
    Good,
    /// It cost 5 points or more.
    Inaccuracy,
    /// It cost 10 points or more.
    Mistake,
    /// It cost 20 points or more.
    Blunder,
}

impl Grade {
    /// Whether it is an inaccuracy or worse.
    pub fn is_bad(self) -> bool {
        self > Grade::Good
    }

    /// The grade of a choice that gave away this much of the chance.
    pub fn of(cost: f32) -> Grade {
        let bad = BAD_GRADES.into_iter().find(|&(least, _)| cost >= least);
        bad.map_or(Grade::Good, |(_, grade)| grade)
    }
}
