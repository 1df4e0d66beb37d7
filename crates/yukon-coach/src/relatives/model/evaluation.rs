//! Estimates the chance of winning from the end of a plan, by a weighted sum of its facts.

use yukon_core::Rules;

use super::board::Board;
use super::features::{FACTS, facts};
use super::planner::Plan;

/// The weight of each fact at the deal, and with no card face down. Between, the two are blended.
#[derive(Clone, Debug)]
pub struct Weights(pub [[i16; FACTS]; 2]);

static RUSSIAN: Weights = Weights::read(include_bytes!("russian.bin"));
static ALASKA: Weights = Weights::read(include_bytes!("alaska.bin"));

/// The face-down cards of a deal.
const DEALT: u32 = 21;
/// A weighted sum of this size is a factor of e in the odds.
pub const UNIT: f32 = 8_192.0;

/// How far a board is from having no card face down, from 0 to 1.
pub fn earliness(board: &Board) -> f32 {
    board.unseen.count_ones().min(DEALT) as f32 / DEALT as f32
}

/// The logistic function, nearly, in arithmetic that is the same on every platform.
pub fn logistic(x: f32) -> f32 {
    let odds_against = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + odds_against)
}

impl Weights {
    pub fn of(rules: Rules) -> &'static Weights {
        if rules.has_hops() { &ALASKA } else { &RUSSIAN }
    }

    /// Reads what the `fit` example wrote. Any weight that is missing is 0.
    const fn read(bytes: &[u8]) -> Weights {
        let (mut weights, mut index) = ([[0; FACTS]; 2], 0);
        while index < 2 * FACTS && index < bytes.len() / 2 {
            let weight = i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
            weights[index / FACTS][index % FACTS] = weight;
            index += 1;
        }
        Weights(weights)
    }

    /// The log odds of a win, or minus infinity if the board is proved lost.
    pub fn score(&self, board: &Board) -> f32 {
        let Some(facts) = facts(board) else { return f32::NEG_INFINITY };
        let [early, late] = self.0.each_ref().map(|weights| {
            let terms = weights.iter().zip(&facts);
            terms.map(|(&weight, &fact)| i32::from(weight) * i32::from(fact)).sum::<i32>() as f32
        });
        (late + (early - late) * earliness(board)) / UNIT
    }

    /// The end of the plan that scores most, and that score. There must be a plan.
    pub fn best(&self, plans: &[Plan]) -> (Board, f32) {
        let scored = plans.iter().map(|plan| (plan, self.score(&plan.end)));
        let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map(|(plan, score)| (plan.end, score)).expect("a choice has plans")
    }
}
