//! Ranks the plans for the next turn-up, by what the best of them lead to for each unseen card.

use std::collections::HashMap;

use crate::cards::{Id, each};
use crate::model::Model;
use crate::row::Row;

/// A game's network and planner, which can serve one hint after another.
pub struct Evaluator<M: Model> {
    weights: &'static [Row],
    pub planner: M::Planner,
    /// If not, a plan with no rival gets no closer look: that would change only its value.
    pub tells_chances: bool,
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
    /// The cards still to try, from the last.
    cards: Vec<Id>,
    /// The value after each card, which is 1 until it has been tried.
    values: [f32; 52],
}

/// A ranking that can be paused.
pub struct Lookahead<M: Model> {
    candidates: Vec<Candidate<M>>,
    finalists: usize,
    /// How many of the finalists have been weighed, and the weighing of the next.
    weighed: usize,
    weighing: Option<Weighing<M>>,
    /// The best of them.
    leader: Option<Weighing<M>>,
}

impl<M: Model> Evaluator<M> {
    pub fn new(weights: &'static [Row]) -> Self {
        Evaluator {
            weights,
            planner: Default::default(),
            tells_chances: true,
            known: HashMap::new(),
        }
    }

    /// A plan with its first estimate.
    pub fn glance(&self, start: &M, steps: Vec<M::Step>) -> Candidate<M> {
        let end = start.end_of(&steps);
        Candidate { steps, value: end.estimate(self.weights), end }
    }

    /// The value if this card turns up, and the best plan follows.
    fn value(&mut self, end: M, card: Id) -> f32 {
        *self
            .known
            .entry((end, card))
            .or_insert_with(|| end.revealing(card).best_chance(self.weights, &mut self.planner))
    }
}

impl<M: Model> Weighing<M> {
    pub fn new(end: M) -> Self {
        Weighing { end, cards: each(end.unseen()).collect(), values: [1.0; 52] }
    }

    /// One that tries a rival's worst cards first, which soonest shows if it is no better.
    fn against(end: M, rival: Option<&Weighing<M>>) -> Self {
        let mut weighing = Weighing::new(end);
        if let Some(Weighing { values, .. }) = rival {
            let value = |&card: &Id| values[usize::from(card)];
            weighing.cards.sort_by(|one, other| value(other).total_cmp(&value(one)));
        }
        weighing
    }

    /// The most that the value can come to. After the last card, it is the value.
    fn bound(&self) -> f32 {
        let cards = self.end.unseen();
        let sum = each(cards).fold(0.0, |sum, card| sum + self.values[usize::from(card)]);
        sum / cards.count_ones().max(1) as f32
    }

    /// Tries one more card, and after the last gives the value.
    pub fn advance(&mut self, evaluator: &mut Evaluator<M>) -> Option<f32> {
        if let Some(card) = self.cards.pop() {
            self.values[usize::from(card)] = evaluator.value(self.end, card);
        }
        self.cards.is_empty().then(|| self.bound())
    }
}

impl<M: Model> Lookahead<M> {
    /// Prepares to rank some plans. Those that are as good keep their order.
    pub fn new(mut candidates: Vec<Candidate<M>>, evaluator: &Evaluator<M>) -> Self {
        best_first(&mut candidates);
        let finalists = M::finalists(&Vec::from_iter(candidates.iter().map(|it| it.value)));
        let finalists = if finalists > 1 || evaluator.tells_chances { finalists } else { 0 };
        Lookahead { candidates, finalists, weighed: 0, weighing: None, leader: None }
    }

    /// Weighs one more case, and after the last gives the plans, best first.
    pub fn advance(&mut self, evaluator: &mut Evaluator<M>) -> Option<Vec<Candidate<M>>> {
        if let Some(candidate) = self.candidates[..self.finalists].get_mut(self.weighed) {
            let leader = self.leader.as_ref();
            let weighing =
                self.weighing.get_or_insert_with(|| Weighing::against(candidate.end, leader));
            let is_beaten = |value| leader.is_some_and(|leader| value < leader.bound());
            candidate.value = match weighing.advance(evaluator) {
                Some(value) => value,
                None if is_beaten(weighing.bound()) => candidate.value.min(weighing.bound()),
                None => return None,
            };
            let (is_beaten, weighing) = (is_beaten(candidate.value), self.weighing.take());
            if !is_beaten {
                self.leader = weighing;
            }
            self.weighed += 1;
            return None;
        }
        best_first(&mut self.candidates[..self.finalists]);
        Some(std::mem::take(&mut self.candidates))
    }
}

fn best_first<M: Model>(candidates: &mut [Candidate<M>]) {
    candidates.sort_by(|one, other| other.value.total_cmp(&one.value));
}
