//! What the coach makes of a decision, and of the luck that followed it.

use yukon_coach::{Decision, Grade, Habit};
use yukon_core::Move;

use crate::say;
use crate::words::Words;

const MOST_MOVES_NAMED: usize = 3;
/// Less luck than this is not worth a sentence.
const NOTABLE_LUCK: f32 = 0.05;

pub(crate) fn bad_choice(
    words: &Words,
    number: usize,
    step: Move,
    decision: &Decision,
    before: f32,
) -> String {
    let grade = grade(words, decision, before);
    say!(words, "moment-choice", number = number, step = words.step(step), grade = grade)
}

pub(crate) fn great_luck(words: &Words, number: usize, decision: &Decision, after: f32) -> String {
    say!(words, "moment-luck", number = number, luck = luck(words, decision, after))
}

/// All that there is to say of one move, given the chances before and after it.
pub(crate) fn comment(
    words: &Words,
    decision: Option<&Decision>,
    before: f32,
    after: Option<f32>,
) -> String {
    let bad = decision.filter(|decision| decision.grade.is_bad());
    let lucky = decision.zip(after).filter(|(decision, _)| decision.luck.abs() >= NOTABLE_LUCK);
    let sentences = [
        Some(match bad {
            Some(decision) => grade(words, decision, before),
            None => say!(words, "comment-chance", chance = words.chance(before)),
        }),
        bad.and_then(|decision| better_plan(words, &decision.better)),
        bad.and_then(|decision| habit(words, decision.habit?)),
        lucky.map(|(decision, after)| luck(words, decision, after)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn grade(words: &Words, decision: &Decision, before: f32) -> String {
    let id = match decision.grade {
        Grade::Blunder => "grade-blunder",
        Grade::Mistake => "grade-mistake",
        _ => "grade-inaccuracy",
    };
    say!(words, id, before = words.chance(before), after = words.chance(before - decision.cost))
}

/// For a move that the coach's estimate is against, though trial games are not.
pub(crate) fn close_call(words: &Words, decision: &Decision, before: f32) -> String {
    let (before, after) = (words.chance(before), words.chance(before - decision.cost));
    say!(words, "review-close-call", before = before, after = after)
}

/// A winning plan that may be long, with the move that it leads up to.
pub(crate) fn way_to_win(words: &Words, plan: &[Move]) -> Option<String> {
    let (&last, before) = plan.split_last().filter(|(_, before)| !before.is_empty())?;
    let first = Vec::from_iter(before.iter().take(MOST_MOVES_NAMED).map(|&step| words.step(step)));
    let (count, moves) = (before.len() - first.len(), first.join(", "));
    Some(say!(words, "comment-way", moves = moves, count = count, last = words.step(last)))
}

pub(crate) fn luck(words: &Words, decision: &Decision, after: f32) -> String {
    let id = if decision.luck > 0.0 { "luck-good" } else { "luck-bad" };
    say!(words, id, before = words.chance(after - decision.luck), after = words.chance(after))
}

fn better_plan(words: &Words, plan: &[Move]) -> Option<String> {
    let named = Vec::from_iter(plan.iter().take(MOST_MOVES_NAMED).map(|&step| words.step(step)));
    let more = plan.len() - named.len();
    (!plan.is_empty())
        .then(|| say!(words, "comment-better", moves = named.join(", "), count = more))
}

fn habit(words: &Words, habit: Habit) -> Option<String> {
    let in_the_guide = [
        Habit::MoveWithPurpose,
        Habit::PlanAhead,
        Habit::DigDeepest,
        Habit::ThinkOfTheTwin,
        Habit::KeepHosts,
        Habit::LetColumnWait,
    ];
    let (title, _) = words.guide().swap_remove(in_the_guide.iter().position(|&it| it == habit)?);
    Some(say!(words, "comment-habit", habit = title))
}
