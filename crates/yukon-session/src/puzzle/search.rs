//! Getting a puzzle ready, so that every move in it can be answered at once.

use yukon_coach::Grading;
use yukon_core::{Move, Position};
use yukon_library::game::Game;
use yukon_library::puzzles::PuzzleId;
use yukon_puzzles::PuzzleSearch;

use super::standing::Answers;
use crate::context::{Context, OrRefusal};
use crate::work::Work;

pub(crate) enum PuzzleSetup {
    Numbered(Box<PuzzleSearch>),
    /// The last of the moves is the one being graded.
    Mistake {
        answers: Box<Answers>,
        moves: Vec<Move>,
        grading: Option<Box<Grading>>,
    },
}

impl PuzzleSetup {
    pub fn new(cx: &mut Context, id: PuzzleId) -> OrRefusal<PuzzleSetup> {
        let mistake = match id {
            PuzzleId::Numbered(number) => {
                return Ok(PuzzleSetup::Numbered(PuzzleSearch::new(number).into()));
            }
            PuzzleId::Mistake(digest) => cx.library.logbook().mistake_to_set(digest),
        };
        let Some(mistake) = mistake else { return cx.refuse("no-such-game") };
        let answers = Box::new(Answers::new(id, mistake));
        Ok(PuzzleSetup::Mistake { moves: answers.ungraded(), answers, grading: None })
    }
}

impl Work for PuzzleSetup {
    type Found = (Game, Option<Answers>);

    fn advance(&mut self) -> Option<Self::Found> {
        let game_at = |id, position: &Position| Game::new(position.layout().into()).as_puzzle(id);
        match self {
            PuzzleSetup::Numbered(search) => {
                let puzzle = search.advance()?;
                Some((game_at(PuzzleId::Numbered(puzzle.number), &puzzle.position), None))
            }
            PuzzleSetup::Mistake { answers, moves, grading } => {
                let position = &answers.mistake.position;
                let Some(&step) = moves.last() else {
                    return Some((game_at(answers.id, position), Some(Answers::clone(answers))));
                };
                let begin = || Grading::new(position, &[step]).into();
                let grades = grading.get_or_insert_with(begin).advance()?;
                grades.decisions.iter().for_each(|it| answers.take_grade(step, it.grade));
                moves.pop();
                *grading = None;
                None
            }
        }
    }
}
