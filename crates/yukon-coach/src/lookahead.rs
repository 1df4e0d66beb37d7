//! Ranks the plans for the next turn-up, by what the best of them lead to for each unseen card.

use std::collections::HashMap;

use crate::engine::cards::{Id, each};
use crate::engine::network::{Network, TRAINED};
use crate::engine::planner::{Effort, Planner};
use crate::engine::playout::{QUICK, is_open_win};
use crate::engine::sketch::{Action, Sketch};

const THOROUGH: Effort = Effort { goals: 1_500, plans: 24 };
/// How many plans get a closer look, at most.
const FINALISTS: usize = 4;
/// A plan whose first estimate is further than this behind the best gets none.
const MARGIN: f32 = 0.04;

/// The tools of thought, which can serve one hint after another.
#[derive(Clone, Debug, Default)]
pub struct Mind {
    network: Network,
    planner: Planner,
    /// Chances already worked out. They save time, and change no result.
    known: HashMap<(Sketch, Id), f32>,
}

#[derive(Clone, Debug)]
struct Candidate {
    actions: Vec<Action>,
    end: Sketch,
    chance: f32,
}

/// A ranking that can be paused.
#[derive(Clone, Debug)]
pub struct Lookahead {
    candidates: Vec<Candidate>,
    finalists: usize,
    /// Each finalist with each card that may turn up.
    cases: Vec<(usize, Id)>,
}

impl Mind {
    /// The chance of winning if this card turns up, and the best plan follows.
    fn chance(&mut self, end: &Sketch, card: Id) -> f32 {
        *self.known.entry((*end, card)).or_insert_with(|| {
            let mut sketch = *end;
            sketch.turn_up(card);
            if sketch.state.unseen() == 0 {
                return f32::from(u8::from(is_open_win(&sketch)));
            }
            if sketch.state.turning.is_some() {
                return self.network.estimate(&TRAINED, &sketch);
            }
            let plans = self.planner.plans(&sketch, QUICK).iter();
            let ends = plans.map(|plan| Sketch { state: plan.state, ..sketch });
            ends.map(|end| self.network.estimate(&TRAINED, &end)).fold(0.0, f32::max)
        })
    }
}

impl Lookahead {
    pub fn new(sketch: &Sketch, mind: &mut Mind) -> Lookahead {
        let plans = mind.planner.plans(sketch, THOROUGH).to_vec();
        let mut candidates = Vec::new();
        for plan in &plans {
            let mut end = Sketch { state: plan.state, ..*sketch };
            end.tidy();
            let chance = mind.network.estimate(&TRAINED, &end);
            candidates.push(Candidate { actions: mind.planner.actions(plan), end, chance });
        }
        best_first(&mut candidates);
        let is_close = |other: &&Candidate| other.chance + MARGIN >= candidates[0].chance;
        let finalists = match candidates.iter().take(FINALISTS).take_while(is_close).count() {
            1 => 0,
            several => several,
        };
        candidates[..finalists].iter_mut().for_each(|finalist| finalist.chance = 0.0);
        let cases_of = |finalist| each(sketch.state.unseen()).map(move |card| (finalist, card));
        Lookahead { candidates, finalists, cases: (0..finalists).flat_map(cases_of).collect() }
    }

    /// Weighs one more case, and after the last gives the plans, best first.
    pub fn advance(&mut self, mind: &mut Mind) -> Option<Vec<Vec<Action>>> {
        if let Some((finalist, card)) = self.cases.pop() {
            let finalist = &mut self.candidates[finalist];
            finalist.chance += mind.chance(&finalist.end, card);
            return None;
        }
        best_first(&mut self.candidates[..self.finalists]);
        Some(self.candidates.iter().map(|candidate| candidate.actions.clone()).collect())
    }
}

fn best_first(candidates: &mut [Candidate]) {
    candidates.sort_by(|one, other| other.chance.total_cmp(&one.chance));
}
