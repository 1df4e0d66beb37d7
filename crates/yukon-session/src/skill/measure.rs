//! Measures one game's first choices, and keeps the result among its facts.

use yukon_coach::skill::stretches;
use yukon_coach::{Grading, Habit};
use yukon_library::Lesson;
use yukon_library::game::{Game, Measure};
use yukon_library::puzzles::{Mistake, as_listed, lapse_entry};

use crate::context::Context;
use crate::work::until;

/// A move must cost this much to be worth facing again.
const WORTH_A_DRILL: f32 = 0.1;
/// A longer game is mostly moves to and fro.
const MOST_MOVES: usize = 1_000;

pub(crate) struct Measured {
    measure: Measure,
    /// The costliest move that dropped a habit.
    worst: Option<(Mistake, Lesson)>,
}

pub(super) fn lesson_of(habit: Habit) -> Lesson {
    match habit {
        Habit::MoveWithPurpose => Lesson::Purpose,
        Habit::PlanAhead => Lesson::Plan,
        Habit::DigDeepest => Lesson::Deepest,
        Habit::ThinkOfTheTwin => Lesson::Rival,
        Habit::KeepHosts => Lesson::Home,
        Habit::LetColumnWait => Lesson::Column,
    }
}

pub(super) fn chance(thousandths: u32) -> f32 {
    thousandths as f32 / 1000.0
}

fn thousandths(chance: f32) -> u32 {
    (chance * 1000.0).round() as u32
}

/// There is nothing to do for a game that has not changed since it was measured.
pub(crate) async fn measure(game: &Game) -> Option<Measured> {
    let (moves, is_own): (Vec<_>, Vec<_>) =
        game.first_choices().into_iter().take(MOST_MOVES).unzip();
    let is_new = game.facts.measure.as_ref().is_none_or(|it| it.moves < moves.len());
    if !is_new || !game.is_measurable() {
        return None;
    }
    let start = game.start_position();
    let grades = until(Grading::new(&start, &moves), Grading::advance).await;
    let (mut measure, mut lapses) =
        (Measure { moves: moves.len(), ..Measure::default() }, Vec::new());
    for stretch in stretches(&start, &moves, &grades) {
        if is_own[stretch.moves.clone()].contains(&false) {
            continue;
        }
        measure.stakes += thousandths(stretch.stakes);
        measure.errors += thousandths(stretch.error);
        if let Some(habit) = stretch.lapse.map(lesson_of) {
            let (count, cost) = measure.lapses.entry(habit).or_default();
            (*count, *cost) = (*count + 1, *cost + thousandths(stretch.cost));
            lapses.extend(stretch.moves.map(|at| (grades.decisions[at].cost, at, habit)));
        }
    }
    let worst =
        lapses.into_iter().filter(|it| it.0 >= WORTH_A_DRILL).max_by(|a, b| a.0.total_cmp(&b.0));
    let worst = worst.and_then(|(_, at, habit)| {
        let position = game.record_of(moves[..at].iter().copied()).position().clone();
        let (played, better) = (moves[at], *grades.decisions[at].better.first()?);
        (as_listed(played) != better)
            .then(|| (Mistake { position, played, better, offered: Vec::new() }, habit))
    });
    Some(Measured { measure, worst })
}

pub(crate) fn keep(cx: &mut Context, game: &Game, measured: Option<&Measured>, was_unlucky: bool) {
    let measure = measured.map(|it| &it.measure).or(game.facts.measure.as_ref());
    let measure = measure.map(|it| Measure { was_unlucky, ..it.clone() });
    if measure > game.facts.measure {
        cx.change_facts(&game.id, |facts| facts.measure = facts.measure.take().max(measure));
    }
    // A puzzle from a game that goes on would be a hint for it.
    let worst = measured.and_then(|it| it.worst.as_ref()).filter(|_| !game.facts.is_unfinished());
    if let Some((mistake, habit)) = worst {
        let lapse = lapse_entry(mistake.id(), *habit, cx.now.ms);
        cx.library.add_to_logbook(mistake.entries(cx.now.ms).into_iter().chain([lapse]).collect());
    }
}
