//! Puts a chance of winning on each plan, at a glance.

use super::network::estimate;
use super::planner::Planner;
use super::playout::{QUICK, is_open_win};
use super::row::Row;
use super::sketch::Sketch;

/// Where a plan ends, and the chance of winning from there.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    #[allow(dead_code, reason = "only training plays on from here")]
    pub end: Sketch,
    pub chance: f32,
}

/// A planner, with its working memory.
#[derive(Clone, Debug, Default)]
pub struct Valuer {
    pub planner: Planner,
}

impl Valuer {
    /// The ways on from a sketch, best first. If a card is about to turn up, or none is left to,
    /// the one way is the sketch itself.
    pub fn prospects(&mut self, weights: &[Row], sketch: &Sketch) -> Vec<Prospect> {
        if sketch.state.unseen() == 0 {
            return vec![Prospect { end: *sketch, chance: u8::from(is_open_win(sketch)).into() }];
        }
        let weigh = |end| Prospect { end, chance: estimate(weights, &end) };
        if sketch.state.turning.is_some() {
            return vec![weigh(*sketch)];
        }
        let plans = self.planner.plans(sketch, QUICK).iter();
        let ends = plans.map(|plan| sketch.at(plan.state));
        let mut prospects: Vec<_> = ends.map(weigh).collect();
        prospects.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        prospects
    }
}
