//! What is offered in a puzzle, and what comes after it.

use yukon_library::game::Game;
use yukon_library::puzzles::PuzzleId;
use yukon_library::{Exercise, GameId, Lesson};

use super::standing::Standing;
use crate::context::Context;
use crate::messages::{Action, Command, Offer};
use crate::{course, say};

pub(super) struct WaysOn<'a> {
    /// The game to go back to.
    pub left: Option<&'a GameId>,
    pub drilling: Option<Lesson>,
    pub has_more_mistakes: bool,
}

impl WaysOn<'_> {
    pub fn offers(&self, cx: &Context, game: &Game, standing: &Standing) -> Vec<Offer> {
        let offer = |action, command| cx.words.offer(action, command);
        let leave = offer(Action::LeavePuzzle, self.left.map_or(Command::Resume, Command::open));
        let (nudge, again) =
            (offer(Action::Nudge, Command::Nudge), offer(Action::TryAgain, Command::TryAgain));
        let solution = offer(Action::Solution, Command::ShowMe);
        let lesson = game.puzzle().and_then(PuzzleId::exercise).filter(|it| !it.is_a_drill());
        let mut offers = match (standing, lesson) {
            (Standing::Solved, Some(exercise)) => after_exercise(cx, exercise, leave),
            // A newcomer has the Hint button, and needs no other.
            (_, Some(exercise)) if exercise.lesson.is_basic() => Vec::from_iter(
                standing.way_back().map(|_| again).into_iter().chain([skip(cx, leave)]),
            ),
            (Standing::Open(_), _) => vec![nudge, solution, leave],
            (Standing::Wrong { .. }, None) => vec![again, solution, self.next(cx, game), leave],
            (Standing::Wrong { .. } | Standing::Idle, _) => vec![again, nudge, solution, leave],
            // Drills are no part of the puzzles' figures.
            (Standing::Solved, None) if self.drilling.is_some() => vec![self.next(cx, game), leave],
            (Standing::Solved, None) => {
                let progress = Command::Puzzles { rules: Some(game.rules().into()) };
                vec![self.next(cx, game), offer(Action::PuzzleProgress, progress), leave]
            }
        };
        // Until a move is made, thinking is the main thing to do.
        offers[0].main = !matches!(standing, Standing::Open(_));
        offers
    }

    /// Another of the same kind.
    fn next(&self, cx: &Context, game: &Game) -> Offer {
        let drill = |habit| cx.words.offer(Action::Next, Command::drill(habit));
        match (game.puzzle(), self.drilling) {
            (Some(PuzzleId::Exercise(exercise)), _) => drill(exercise.lesson),
            (Some(PuzzleId::Mistake(_)), Some(habit)) => drill(habit),
            (Some(PuzzleId::Mistake(_)), None) if self.has_more_mistakes => {
                cx.words.offer(Action::Next, Command::next_mistake(game.rules()))
            }
            _ => cx.words.offer(Action::NextPuzzle, Command::next_puzzle(game.rules())),
        }
    }
}

fn skip(cx: &Context, leave: Offer) -> Offer {
    Offer { label: say!(cx.words, "offer-skip-lesson"), ..leave }
}

fn after_exercise(cx: &Context, exercise: Exercise, leave: Offer) -> Vec<Offer> {
    let (words, rules) = (&cx.words, exercise.rules);
    let lessons = words.offer(Action::Course, Command::Course { rules: Some(rules.into()) });
    let Some(next) = course::after(exercise) else {
        let change = [("second_thought".to_owned(), true.into())].into_iter().collect();
        let guard = words.offer(Action::SecondThought, Command::Settings { change });
        return (!cx.settings.second_thought)
            .then_some(guard)
            .into_iter()
            .chain([leave, lessons])
            .collect();
    };
    let go_on = words.offer(Action::Next, Command::exercise(next));
    let next_lesson = Offer { label: say!(words, "offer-next-lesson"), ..go_on.clone() };
    match (next.lesson.is_basic(), next.number) {
        (true, _) => vec![go_on, skip(cx, leave)],
        (false, 2..) => vec![go_on, leave],
        // The rules are enough for a first deal.
        _ if exercise.lesson.is_basic() => {
            vec![Offer { label: say!(words, "offer-play-a-game"), ..leave }, next_lesson]
        }
        _ => vec![next_lesson, lessons, leave],
    }
}
