//! The strategy guide's rules of thumb, which choose a plan far faster than the network does.

use super::cards::{KINGS, down, outnumbering, twins, up};
use super::planner::Plan;
use super::sketch::{Sketch, State};

/// What a plan scores for each thing that it does.
#[derive(Clone, Copy, Debug)]
pub struct Points {
    /// For each face-down card in the column where it turns one up.
    pub depth: i32,
    /// For each card whose twin takes the last host that it could have had.
    pub robbed_twin: i32,
    /// For each card that is left with no host, as one goes home.
    pub robbed_guest: i32,
}

pub const GUIDE: Points = Points { depth: 1, robbed_twin: -2, robbed_guest: -2 };

impl Points {
    /// The end of the plan that scores most, and of those the shortest.
    pub fn choice(&self, sketch: &Sketch, plans: &[Plan]) -> State {
        let best = plans.iter().max_by_key(|plan| (self.score(sketch, &plan.state), !plan.length));
        best.map_or(sketch.state, |plan| plan.state)
    }

    fn score(&self, Sketch { frame, state: before }: &Sketch, after: &State) -> i32 {
        let depth = after.turning.map_or(0, |column| frame.hidden[usize::from(column)]);
        let served = down(outnumbering(after.free, up(after.placed)));
        let served = served | if after.spaces > 0 { KINGS } else { 0 };
        let unserved = (after.loose | after.unseen()) & !served;
        let robbed_twins = twins(after.placed & !before.placed) & unserved;
        let gone = after.home & !before.home;
        let robbed_guests = down(gone | twins(gone)) & unserved;
        self.depth * i32::from(depth)
            + self.robbed_twin * robbed_twins.count_ones() as i32
            + self.robbed_guest * robbed_guests.count_ones() as i32
    }
}
