//! What the coach makes of a decision, and of the luck that followed it.

use yukon_coach::{Decision, Grade, Habit};
use yukon_core::Move;

use super::Words;
use crate::say;

const MOST_MOVES_NAMED: usize = 3;
/// Less luck than this is not worth a sentence.
const NOTABLE_LUCK: f32 = 0.05;

impl Words {
    /// A chance as a percentage, which is 0 or 100 only if that is certain.
    pub fn chance(&self, chance: impl Into<f64>) -> String {
        let chance = chance.into();
        let (least, most) = (u8::from(chance > 0.0), 100 - u8::from(chance < 1.0));
        say!(self, "percent", share = ((chance * 100.0).round() as u8).clamp(least, most))
    }

    pub(crate) fn bad_choice(
        &self,
        number: usize,
        step: Move,
        decision: &Decision,
        before: f32,
    ) -> String {
        let grade = self.grade(decision, before);
        say!(self, "moment-choice", number = number, step = self.step(step), grade = grade)
    }

    pub(crate) fn great_luck(&self, number: usize, decision: &Decision, after: f32) -> String {
        say!(self, "moment-luck", number = number, luck = self.luck(decision, after))
    }

    /// All that there is to say of one move, given the chances before and after it.
    pub(crate) fn comment(
        &self,
        decision: Option<&Decision>,
        before: f32,
        after: Option<f32>,
    ) -> String {
        let bad = decision.filter(|decision| decision.grade.is_bad());
        let lucky = decision.zip(after).filter(|(decision, _)| decision.luck.abs() >= NOTABLE_LUCK);
        let sentences = [
            Some(match bad {
                Some(decision) => self.grade(decision, before),
                None => say!(self, "comment-chance", chance = self.chance(before)),
            }),
            bad.and_then(|decision| self.better_plan(&decision.better)),
            bad.and_then(|decision| self.habit(decision.habit?)),
            lucky.map(|(decision, after)| self.luck(decision, after)),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    fn grade(&self, decision: &Decision, before: f32) -> String {
        let id = match decision.grade {
            Grade::Blunder => "grade-blunder",
            Grade::Mistake => "grade-mistake",
            _ => "grade-inaccuracy",
        };
        say!(self, id, before = self.chance(before), after = self.chance(before - decision.cost))
    }

    /// For a move that the coach's estimate is against, though trial games are not.
    pub(crate) fn close_call(&self, decision: &Decision, before: f32) -> String {
        let (before, after) = (self.chance(before), self.chance(before - decision.cost));
        say!(self, "review-close-call", before = before, after = after)
    }

    /// A winning plan that may be long, with the move that it leads up to.
    pub(crate) fn way_to_win(&self, plan: &[Move]) -> Option<String> {
        let (&last, before) = plan.split_last().filter(|(_, before)| !before.is_empty())?;
        let first =
            Vec::from_iter(before.iter().take(MOST_MOVES_NAMED).map(|&step| self.step(step)));
        let (count, moves) = (before.len() - first.len(), first.join(", "));
        Some(say!(self, "comment-way", moves = moves, count = count, last = self.step(last)))
    }

    pub(crate) fn luck(&self, decision: &Decision, after: f32) -> String {
        let id = if decision.luck > 0.0 { "luck-good" } else { "luck-bad" };
        say!(self, id, before = self.chance(after - decision.luck), after = self.chance(after))
    }

    fn better_plan(&self, plan: &[Move]) -> Option<String> {
        let named = Vec::from_iter(plan.iter().take(MOST_MOVES_NAMED).map(|&step| self.step(step)));
        let more = plan.len() - named.len();
        (!plan.is_empty())
            .then(|| say!(self, "comment-better", moves = named.join(", "), count = more))
    }

    fn habit(&self, habit: Habit) -> Option<String> {
        let in_the_guide = [
            Habit::MoveWithPurpose,
            Habit::PlanAhead,
            Habit::DigDeepest,
            Habit::ThinkOfTheTwin,
            Habit::KeepHosts,
            Habit::LetColumnWait,
        ];
        let (title, _) = self.guide().swap_remove(in_the_guide.iter().position(|&it| it == habit)?);
        Some(say!(self, "comment-habit", habit = title))
    }
}
