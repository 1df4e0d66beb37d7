//! What a hint says at each stage, and the coach's reasons.

use yukon_coach::{Advice, Effect, Reason, supposes_a_winnable_deal};
use yukon_core::{Move, Table};
use yukon_library::game::Game;

use super::search::is_proved_safe;
use crate::say;
use crate::words::Words;

/// How much of a hint is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Place,
    Move,
    /// The whole plan, at this step.
    Plan(usize),
}

pub(super) fn hint_text(
    words: &Words,
    game: &Game,
    advice: &Advice,
    stage: Stage,
    followed: usize,
) -> String {
    let table = game.table();
    if table.is_stuck() && game.moves().len() == 0 {
        return say!(words, "stuck-as-dealt");
    }
    if let Stage::Plan(index) = stage {
        let then = advice.plan[..index]
            .iter()
            .try_fold(table.clone(), |table, &step| table.after(step).ok()?);
        let reason = then.and_then(|table| step_reason(words, &table, &advice.continued(&table)?));
        let (number, count, step) =
            (followed + index + 1, followed + advice.plan.len(), words.step(advice.plan[index]));
        let step = say!(words, "hint-step", number = number, count = count, step = step);
        return words.sentences([step].into_iter().chain(reason));
    }
    let losing = game.losing_moves().into_iter().filter(|&step| table.check(step).is_ok());
    let avoided = losing.filter(|step| !advice.plan.contains(step) && advice.step.is_some());
    let mut sentences = Vec::from_iter(
        avoided.map(|step| say!(words, "hint-avoids", step = words.step(step))).take(2),
    );
    sentences.push(match (stage, advice.goal) {
        (Stage::Place, Some(column)) => {
            say!(words, "hint-look", column = column.number(), count = advice.plan.len())
        }
        (Stage::Place, None) => say!(words, "hint-look-home"),
        _ => hint(words, table, advice),
    });
    let is_risky = |step: &Move| game.once_losing_moves().contains(step) && !is_proved_safe(advice);
    if let Some(step) = advice.step.filter(|step| stage == Stage::Move && is_risky(step)) {
        sentences.push(say!(words, "hint-beware", step = words.step(step)));
    }
    // The chance is true of a pack shuffled by hand. The program's deals are chosen, and win more often.
    let is_by_hand = !game.knows_every_card() && game.once_losing_moves().is_empty();
    if stage == Stage::Move && advice.goal.is_some() && is_by_hand {
        sentences.push(hint_chance(words, table, advice));
    }
    words.sentences(sentences)
}

fn hint(words: &Words, table: &Table, advice: &Advice) -> String {
    let reason = reason(words, table, advice);
    match advice.step {
        Some(step) => words.sentences([say!(words, "hint", step = words.step(step)), reason]),
        None => reason,
    }
}

fn hint_chance(words: &Words, table: &Table, advice: &Advice) -> String {
    let is_certain = [0.0, 1.0].contains(&advice.chance());
    let is_supposed = supposes_a_winnable_deal(table.rules()) && !is_certain;
    let id = if is_supposed { "hint-chance-winnable" } else { "hint-chance" };
    say!(words, id, chance = words.chance(advice.chance()))
}

/// What one step does for a plan whose length has been told already.
fn step_reason(words: &Words, table: &Table, advice: &Advice) -> Option<String> {
    match advice.reason {
        Reason::Prepares { effect, .. } => Some(effect_text(words, effect)),
        Reason::Wins => None,
        _ => Some(reason(words, table, advice)),
    }
}

pub(crate) fn reason(words: &Words, table: &Table, advice: &Advice) -> String {
    let count = advice.plan.len();
    match advice.reason {
        Reason::Won => say!(words, "hint-won"),
        Reason::Stuck => words.dead_end(table),
        Reason::SafeHome => say!(words, "hint-safe-home"),
        Reason::TurnsUp { column } => say!(words, "hint-turns-up", column = column.number()),
        Reason::Prepares { effect, column } => {
            let goal = say!(words, "hint-prepares", column = column.number(), count = count);
            words.sentences([effect_text(words, effect), goal])
        }
        Reason::Wins => say!(words, "hint-wins", count = count),
        Reason::NoWayForward => say!(words, "hint-no-way-forward"),
        Reason::NoWayFound => say!(words, "hint-no-way-found"),
    }
}

fn effect_text(words: &Words, effect: Effect) -> String {
    let pair =
        |id, host, guest| say!(words, id, target = words.card(host), card = words.card(guest));
    match effect {
        Effect::FreesHost { host, guest } => pair("effect-frees-host", host, guest),
        Effect::Separates { host, guest } => pair("effect-separates", host, guest),
        Effect::FreesForHome { card } => {
            say!(words, "effect-frees-for-home", card = words.card(card))
        }
        Effect::BuildsFoundation { next } => {
            say!(words, "effect-builds", card = words.card(next))
        }
        Effect::EmptiesColumn { column, king } => {
            say!(words, "effect-empties", column = column.number(), card = words.card(king))
        }
        Effect::Rearranges => say!(words, "effect-rearranges"),
    }
}
