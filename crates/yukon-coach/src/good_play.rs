//! Players who choose at random among whatever a grade would call good.
//!
//! They go by the network's first estimates. Grades look a turn-up further, at twenty times the work.

use std::collections::HashMap;

use yukon_core::{Move, Position, Table};

use crate::Grade;
use crate::chance::{supposes_a_winnable_deal, told};
use crate::model::Model;
use crate::random::Random;
use crate::row::Row;

/// From this chance on, good moves hardly ever lose a game that can still be won.
const SURE: f32 = 0.985;
/// A move that keeps this share of the chance at first sight may yet be good on a closer look.
const DOUBTFUL: f32 = 0.5;

/// What a good player makes of a table.
pub enum Outlook {
    /// A good move, and those that were drawn before it and only just passed over.
    Move(Move, Vec<Move>),
    /// If the game can be won, it as good as is.
    Sure,
    Hopeless,
}

pub struct GoodPlayer<M: Model> {
    weights: &'static [Row],
    planner: M::Planner,
    /// Games of one deal keep meeting the same tables.
    chances: HashMap<M, f32>,
}

impl<M: Model> GoodPlayer<M> {
    pub fn new(weights: &'static [Row]) -> Self {
        GoodPlayer { weights, planner: Default::default(), chances: HashMap::new() }
    }

    /// Whether a game is won by taking any good plan, each time, all the way to its turn-up.
    pub fn planned_game(&mut self, start: &Position, random: &mut Random) -> bool {
        M::play_out(start, &mut Default::default(), |ends| {
            if ends.len() == 1 {
                return 0;
            }
            let chances = Vec::from_iter(ends.iter().map(|&end| self.estimate(end)));
            let best = chances.iter().copied().fold(0.0, f32::max);
            let is_good = |&index: &usize| is_good(start.table(), best, chances[index]);
            let good = Vec::from_iter((0..ends.len()).filter(is_good));
            good.get(random.below(good.len())).copied().unwrap_or(0)
        })
    }

    /// Any good move, whether or not it has a purpose. Safe cards go home first.
    pub fn outlook(&mut self, table: &Table, random: &mut Random) -> Outlook {
        let mut moves = table.safe_home_move().map_or_else(|| table.legal_moves(), |it| vec![it]);
        random.shuffle(&mut moves);
        match moves[..] {
            [] => return Outlook::Hopeless,
            [only] => return Outlook::Move(only, Vec::new()),
            [first, ..] if table.is_hop(first) => return Outlook::Move(first, Vec::new()),
            _ => {}
        }
        let model = M::of(table);
        let best = self.chance(model);
        if best >= SURE {
            return Outlook::Sure;
        }
        let mut doubtful = Vec::new();
        for step in moves.into_iter().filter(|_| best > 0.0) {
            let kept = match table.is_hop(step) {
                true => best,
                false => self.chance(model.end_of(M::step(table, step).as_slice())),
            };
            if is_good(table, best, kept) {
                return Outlook::Move(step, doubtful);
            }
            doubtful.extend((kept >= best * DOUBTFUL).then_some(step));
        }
        Outlook::Hopeless
    }

    /// What a legal move gives away, at first sight.
    pub fn cost(&mut self, table: &Table, step: Move) -> f32 {
        let model = M::of(table);
        cost(table, self.chance(model), self.chance(model.end_of(M::step(table, step).as_slice())))
    }

    fn chance(&mut self, model: M) -> f32 {
        if model.is_turning() {
            return self.estimate(model);
        }
        if let Some(&chance) = self.chances.get(&model) {
            return chance;
        }
        let ends = Vec::from_iter(model.quick_ends(&mut self.planner));
        let chance = ends.into_iter().map(|end| self.estimate(end)).fold(0.0, f32::max);
        self.chances.insert(model, chance);
        chance
    }

    fn estimate(&mut self, end: M) -> f32 {
        *self.chances.entry(end).or_insert_with(|| end.estimate(self.weights))
    }
}

fn cost(table: &Table, best: f32, kept: f32) -> f32 {
    match supposes_a_winnable_deal(table.rules()) && best > 0.0 {
        true => told(table, best) * (1.0 - kept / best),
        false => best - kept,
    }
}

fn is_good(table: &Table, best: f32, kept: f32) -> bool {
    kept > 0.0 && !Grade::of(cost(table, best, kept)).is_bad()
}
