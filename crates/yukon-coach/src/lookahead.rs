//! Ranks the plans for the next turn-up, by what the best of them lead to for each unseen card.

use std::collections::HashMap;

use crate::cards::{Id, Set, bit, each};
use crate::model::Model;
use crate::row::Lanes;

/// A game's network and planner, which can serve one hint after another.
pub struct Evaluator<M: Model> {
    weights: &'static [Lanes],
    pub planner: M::Planner,
    /// Values already worked out. They save time, and change no result.
    known: HashMap<(M, Id), f32>,
}

/// A plan, and the share of the arrangements of the unseen cards that the coach wins after it.
pub struct Candidate<M: Model> {
    pub steps: Vec<M::Step>,
    pub value: f32,
    end: M,
}

/// A closer look at the end of a plan: its mean value over every card that may turn up.
pub struct Weighing<M> {
    pub end: M,
    cards: Set,
    sum: f32,
}

/// A ranking that can be paused.
pub struct Lookahead<M: Model> {
    candidates: Vec<Candidate<M>>,
    finalists: usize,
    /// The first finalists, which have yet to be weighed.
    weighings: Vec<Weighing<M>>,
}

impl<M: Model> Evaluator<M> {
    pub fn new(weights: &'static [Lanes]) -> Self {
        Evaluator { weights, planner: Default::default(), known: HashMap::new() }
    }

    /// A plan with its first estimate.
    pub fn glance(&self, start: &M, steps: Vec<M::Step>) -> Candidate<M> {
        let end = start.end_of(&steps);
        Candidate { steps, value: end.estimate(self.weights), end }
    }

    /// The value if this card turns up, and the best plan follows.
    fn value(&mut self, end: M, card: Id) -> f32 {
        *self.known.entry((end, card)).or_insert_with(|| {
            let prospects = end.revealing(card).prospects(self.weights, &mut self.planner);
            prospects.first().map_or(0.0, |best| best.chance)
        })
    }
}

impl<M: Model> Weighing<M> {
    pub fn new(end: M) -> Self {
        Weighing { end, cards: end.unseen(), sum: 0.0 }
    }

    /// Tries one more card, and after the last gives the value.
    pub fn advance(&mut self, evaluator: &mut Evaluator<M>) -> Option<f32> {
        if let Some(card) = each(self.cards).next() {
            self.cards &= !bit(card);
            self.sum += evaluator.value(self.end, card);
        }
        (self.cards == 0).then(|| self.sum / self.end.unseen().count_ones().max(1) as f32)
    }
}

impl<M: Model> Lookahead<M> {
    /// Prepares to rank some plans. Those that are as good keep their order.
    pub fn new(mut candidates: Vec<Candidate<M>>) -> Self {
        best_first(&mut candidates);
        let finalists = M::finalists(&Vec::from_iter(candidates.iter().map(|it| it.value)));
        let weighings = candidates[..finalists].iter().map(|it| Weighing::new(it.end)).collect();
        Lookahead { candidates, finalists, weighings }
    }

    /// Weighs one more case, and after the last gives the plans, best first.
    pub fn advance(&mut self, evaluator: &mut Evaluator<M>) -> Option<Vec<Candidate<M>>> {
        if let Some(weighing) = self.weighings.last_mut() {
            let value = weighing.advance(evaluator)?;
            self.weighings.pop();
            self.candidates[self.weighings.len()].value = value;
            return None;
        }
        best_first(&mut self.candidates[..self.finalists]);
        Some(std::mem::take(&mut self.candidates))
    }
}

fn best_first<M: Model>(candidates: &mut [Candidate<M>]) {
    candidates.sort_by(|one, other| other.value.total_cmp(&one.value));
}
