//! A hint that does not lead back to a move that has lost this game.
//!
//! The coach sees no face-down card. If its plan has a move that the player was told had lost,
//! the solver says whether that still loses, and if so the coach thinks again without it.

use yukon_coach::{Advice, Deliberation};
use yukon_core::{Move, Position};
use yukon_solver::Verdict;

use super::{Purpose, Solving};
use crate::game::Game;

/// The advice, and what was learnt of the moves that once lost.
#[derive(Clone)]
pub(crate) struct Counsel {
    pub advice: Advice,
    /// They would lose again, though the game can be won.
    pub losing: Vec<Move>,
    /// Played as the plan has them, they keep the win.
    pub harmless: Vec<Move>,
}

pub(crate) struct Advising {
    position: Position,
    barred: Vec<Move>,
    /// The moves that once lost, and are not known to lose from here.
    suspects: Vec<Move>,
    losing: Vec<Move>,
    stage: Stage,
}

#[allow(clippy::large_enum_variant, reason = "a thought is always boxed")]
enum Stage {
    Deliberating(Deliberation),
    /// Asks about the position after the plan's move of this index.
    Checking(Counsel, usize, Solving),
    Done(Counsel),
}

impl Advising {
    pub fn new(game: &Game) -> Advising {
        let (barred, mut suspects) = (game.losing_moves(), game.once_losing_moves());
        suspects.retain(|step| !barred.contains(step));
        let stage = Stage::Deliberating(Deliberation::avoiding(game.table(), &barred));
        Advising { position: game.position().clone(), barred, suspects, losing: Vec::new(), stage }
    }

    pub fn advance(&mut self) -> Option<Counsel> {
        self.stage = match &mut self.stage {
            Stage::Done(counsel) => return Some(counsel.clone()),
            Stage::Deliberating(deliberation) => {
                let (advice, losing) = (deliberation.advance()?, self.losing.clone());
                self.check(Counsel { advice, losing, harmless: Vec::new() }, 0)
            }
            Stage::Checking(counsel, index, solving) => {
                let (verdicts, mut counsel, index) = (solving.advance()?, counsel.clone(), *index);
                let step = counsel.advice.plan[index];
                match verdicts {
                    (Verdict::Winnable(_), _) => {
                        counsel.harmless.push(step);
                        self.check(counsel, index + 1)
                    }
                    (Verdict::Unwinnable, Some(Verdict::Winnable(_))) => self.bar(step),
                    _ => Stage::Done(counsel),
                }
            }
        };
        None
    }

    /// Turns to the plan's next suspect from this index on, if it has one.
    fn check(&self, counsel: Counsel, from: usize) -> Stage {
        let mut position = self.position.clone();
        for (index, &step) in counsel.advice.plan.iter().enumerate() {
            let before = position.clone();
            if position.play(step).is_err() {
                break;
            }
            if index >= from && self.suspects.contains(&step) {
                let solving = Solving::new(&position, Some(before), Purpose::Verdict);
                return Stage::Checking(counsel, index, solving);
            }
        }
        Stage::Done(counsel)
    }

    fn bar(&mut self, step: Move) -> Stage {
        self.suspects.retain(|&other| other != step);
        self.losing.push(step);
        let barred = [&self.barred[..], &self.losing].concat();
        Stage::Deliberating(Deliberation::avoiding(self.position.table(), &barred))
    }
}
