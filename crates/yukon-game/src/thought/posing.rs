//! Getting a puzzle ready, so that every move in it can be answered at once.

use yukon_coach::Grading;
use yukon_core::Move;
use yukon_puzzles::PuzzleSearch;

use crate::game::Game;
use crate::puzzles::{Answers, Which};

#[allow(clippy::large_enum_variant, reason = "a thought is always boxed")]
pub(crate) enum Posing {
    Numbered(PuzzleSearch),
    /// The last of the moves is the one being graded.
    Own {
        answers: Answers,
        moves: Vec<Move>,
        grading: Option<Grading>,
    },
}

impl Posing {
    pub fn own(answers: Answers) -> Posing {
        Posing::Own { moves: answers.ungraded(), answers, grading: None }
    }

    pub fn advance(&mut self) -> Option<(Game, Option<Answers>)> {
        match self {
            Posing::Numbered(making) => {
                let puzzle = making.advance()?;
                Some((Which::Numbered(puzzle.number).game_at(&puzzle.position), None))
            }
            Posing::Own { answers, moves, grading } => {
                let position = &answers.mistake.position;
                let Some(&step) = moves.last() else {
                    return Some((answers.which.game_at(position), Some(answers.clone())));
                };
                let grades =
                    grading.get_or_insert_with(|| Grading::new(position, &[step])).advance()?;
                grades.decisions.iter().for_each(|it| answers.take_grade(step, it.grade));
                moves.pop();
                *grading = None;
                None
            }
        }
    }
}
