//! Ranks the plans for the next turn-up, by what the best of them lead to for each unseen card.

use std::collections::HashMap;

use crate::engine::cards::{Id, each};
use crate::engine::network::TRAINED;
use crate::engine::planner::Effort;
use crate::engine::sketch::{Action, Sketch};
use crate::engine::valuer::{Prospect, Valuer};

const THOROUGH: Effort = Effort { goals: 1_500, plans: 24 };
/// How many plans get a closer look, at most.
const FINALISTS: usize = 4;
/// A plan whose first estimate is further than this behind the best gets none.
const MARGIN: f32 = 0.025;

/// The tools of thought, which can serve one hint after another.
#[derive(Clone, Debug, Default)]
pub struct Mind {
    valuer: Valuer,
    /// Chances already worked out. They save time, and change no result.
    known: HashMap<(Sketch, Id), f32>,
}

#[derive(Clone, Debug)]
struct Candidate {
    actions: Vec<Action>,
    prospect: Prospect,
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
            self.valuer.prospects(&TRAINED, &sketch).first().map_or(0.0, |best| best.chance)
        })
    }
}

impl Lookahead {
    pub fn new(sketch: &Sketch, mind: &mut Mind) -> Lookahead {
        let plans = mind.valuer.planner.plans(sketch, THOROUGH).to_vec();
        let mut candidates = Vec::new();
        for plan in &plans {
            let mut end = Sketch { state: plan.state, ..*sketch };
            end.tidy();
            let chance = mind.valuer.network.estimate(&TRAINED, &end);
            let actions = mind.valuer.planner.actions(plan);
            candidates.push(Candidate { actions, prospect: Prospect { end, chance } });
        }
        best_first(&mut candidates);
        let is_close =
            |other: &&Candidate| other.prospect.chance + MARGIN >= candidates[0].prospect.chance;
        let finalists = match candidates.iter().take(FINALISTS).take_while(is_close).count() {
            1 => 0,
            several => several,
        };
        candidates[..finalists].iter_mut().for_each(|finalist| finalist.prospect.chance = 0.0);
        let cases_of = |finalist| each(sketch.state.unseen()).map(move |card| (finalist, card));
        Lookahead { candidates, finalists, cases: (0..finalists).flat_map(cases_of).collect() }
    }

    /// Weighs one more case, and after the last gives the plans, best first.
    pub fn advance(&mut self, mind: &mut Mind) -> Option<Vec<Vec<Action>>> {
        if let Some((finalist, card)) = self.cases.pop() {
            let finalist = &mut self.candidates[finalist].prospect;
            finalist.chance += mind.chance(&finalist.end, card);
            return None;
        }
        best_first(&mut self.candidates[..self.finalists]);
        Some(self.candidates.iter().map(|candidate| candidate.actions.clone()).collect())
    }
}

fn best_first(candidates: &mut [Candidate]) {
    candidates.sort_by(|one, other| other.prospect.chance.total_cmp(&one.prospect.chance));
}
