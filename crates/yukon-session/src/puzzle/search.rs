//! Getting a puzzle ready, so that every move in it can be answered at once.

use yukon_coach::Grading;
use yukon_core::Position;
use yukon_library::game::Game;
use yukon_library::puzzles::{Mistake, PuzzleId};
use yukon_puzzles::PuzzleSearch;

use super::standing::{Answers, Goal};
use crate::context::{Context, OrRefusal};
use crate::course::positions::{Taught, taught};
use crate::work::{Sliced, until};

pub(crate) type PuzzleSetup = Sliced<(Game, Option<Goal>)>;

pub(crate) fn setup(cx: &mut Context, id: PuzzleId) -> OrRefusal<PuzzleSetup> {
    let game_at = move |position: &Position| Game::new(position.layout().into()).as_puzzle(id);
    let (mistake, taught) = match id {
        PuzzleId::Numbered(number) => {
            return Ok(Sliced::new(async move {
                let puzzle = until(PuzzleSearch::new(number), PuzzleSearch::advance).await;
                (game_at(&puzzle.position), None)
            }));
        }
        PuzzleId::Mistake(digest) => (cx.library.logbook().mistake_to_set(digest), None),
        PuzzleId::Exercise(exercise) => {
            let taught = taught(exercise);
            (taught.clone().filter(|_| exercise.lesson.is_a_habit()).and_then(as_a_choice), taught)
        }
    };
    let position =
        mistake.as_ref().map(|it| &it.position).or(taught.as_ref().map(|it| &it.position));
    let Some(game) = position.map(game_at) else { return cx.refuse("no-such-game") };
    Ok(Sliced::new(async move {
        let answers = match mistake {
            Some(mistake) => Some(graded(Answers::new(mistake), taught.is_some()).await),
            None => None,
        };
        (game, Some(Goal { id, taught, answers }))
    }))
}

fn as_a_choice(Taught { position, plan, tempting, right }: Taught) -> Option<Mistake> {
    Some(Mistake { position, played: tempting?, better: plan[0], offered: right })
}

/// In a lesson, the right moves are known, so any other harmless one only puts them off.
async fn graded(mut answers: Answers, is_taught: bool) -> Answers {
    let known = answers.right.len();
    for step in answers.ungraded() {
        let grades =
            until(Grading::new(&answers.mistake.position, &[step]), Grading::advance).await;
        grades.decisions.into_iter().for_each(|decision| answers.take_grade(step, decision));
    }
    if is_taught {
        answers.idle.extend(answers.right.drain(known..));
    }
    answers
}
