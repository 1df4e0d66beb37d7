//! Ranks the plans for the next turn-up, by what the best of them lead to for each unseen card.

use std::collections::HashMap;

use crate::engine::cards::{Id, Set, bit, each};
use crate::engine::network::{TRAINED, estimate};
use crate::engine::planner::Effort;
use crate::engine::sketch::{Action, Sketch};
use crate::engine::valuer::Valuer;

pub const THOROUGH: Effort = Effort { goals: 1_500, plans: 24 };
/// How many plans get a closer look, at most.
const FINALISTS: usize = 4;
/// A plan whose first estimate is further than this behind the best gets none.
const MARGIN: f32 = 0.04;
/// Nor does any plan, when the best is this close to a certain win or loss.
const DECIDED: f32 = 0.015;

/// The tools of thought, which can serve one hint after another.
#[derive(Clone, Debug, Default)]
pub struct Mind {
    valuer: Valuer,
    /// Values already worked out. They save time, and change no result.
    known: HashMap<(Sketch, Id), f32>,
}

/// A plan, and what the network makes of it.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub actions: Vec<Action>,
    pub value: f32,
    end: Sketch,
}

/// A closer look at the end of a plan: its mean value over every card that may turn up.
#[derive(Clone, Debug)]
pub struct Weighing {
    pub end: Sketch,
    cards: Set,
    sum: f32,
}

/// A ranking that can be paused.
#[derive(Clone, Debug)]
pub struct Lookahead {
    candidates: Vec<Candidate>,
    finalists: usize,
    /// The first finalists, which have yet to be weighed.
    weighings: Vec<Weighing>,
}

impl Mind {
    /// A plan with its first estimate.
    pub fn glance(&mut self, sketch: &Sketch, actions: Vec<Action>) -> Candidate {
        let end = sketch.after(&actions);
        Candidate { actions, value: estimate(&TRAINED, &end), end }
    }

    /// The value if this card turns up, and the best plan follows.
    fn value(&mut self, end: &Sketch, card: Id) -> f32 {
        *self.known.entry((*end, card)).or_insert_with(|| {
            let mut sketch = *end;
            sketch.lock();
            sketch.turn_up(card);
            self.valuer.prospects(&TRAINED, &sketch).first().map_or(0.0, |best| best.chance)
        })
    }
}

impl Weighing {
    pub fn new(end: Sketch) -> Weighing {
        Weighing { end, cards: end.state.unseen(), sum: 0.0 }
    }

    /// Tries one more card, and after the last gives the value.
    pub fn advance(&mut self, mind: &mut Mind) -> Option<f32> {
        if let Some(card) = each(self.cards).next() {
            self.cards &= !bit(card);
            self.sum += mind.value(&self.end, card);
        }
        (self.cards == 0).then(|| self.sum / self.end.state.unseen().count_ones().max(1) as f32)
    }
}

impl Lookahead {
    /// Prepares to rank the plans that have none of the barred actions.
    pub fn new(sketch: &Sketch, barred: &[Action], mind: &mut Mind) -> Lookahead {
        let mut plans = mind.valuer.planner.lines(sketch, THOROUGH);
        plans.retain(|actions| !actions.iter().any(|action| barred.contains(action)));
        let mut candidates: Vec<_> =
            plans.into_iter().map(|actions| mind.glance(sketch, actions)).collect();
        best_first(&mut candidates);
        let is_close = |other: &&Candidate| other.value + MARGIN >= candidates[0].value;
        let is_open = |best: &Candidate| (DECIDED..1.0 - DECIDED).contains(&best.value);
        let most = if candidates.first().is_some_and(is_open) { FINALISTS } else { 0 };
        let finalists = candidates.iter().take(most).take_while(is_close);
        let weighings: Vec<_> = finalists.map(|finalist| Weighing::new(finalist.end)).collect();
        Lookahead { candidates, finalists: weighings.len(), weighings }
    }

    /// Weighs one more case, and after the last gives the plans, best first.
    pub fn advance(&mut self, mind: &mut Mind) -> Option<Vec<Candidate>> {
        if let Some(weighing) = self.weighings.last_mut() {
            let value = weighing.advance(mind)?;
            self.weighings.pop();
            self.candidates[self.weighings.len()].value = value;
            return None;
        }
        best_first(&mut self.candidates[..self.finalists]);
        Some(self.candidates.clone())
    }
}

fn best_first(candidates: &mut [Candidate]) {
    candidates.sort_by(|one, other| other.value.total_cmp(&one.value));
}
