//! The strategy guide's rules of thumb, which choose a plan far faster than the network does.

use super::sketch::{Sketch, State};
use super::sketch_planner::Plan;
use crate::cards::{KINGS, Set, down, outnumbering, twins, up};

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

    pub fn score(&self, Sketch { frame, state: before }: &Sketch, after: &State) -> i32 {
        let depth = after.turning.map_or(0, |column| frame.hidden[usize::from(column)]);
        self.depth * i32::from(depth)
            + self.robbed_twin * robbed_twins(before, after).count_ones() as i32
            + self.robbed_guest * robbed_guests(before, after).count_ones() as i32
    }
}

/// The cards whose twins have taken the last hosts that they could have had.
pub fn robbed_twins(before: &State, after: &State) -> Set {
    twins(after.placed & !before.placed) & unserved(after)
}

/// The cards that are left with no host, as others have gone home.
pub fn robbed_guests(before: &State, after: &State) -> Set {
    let gone = after.home & !before.home;
    down(gone | twins(gone)) & unserved(after)
}

/// The cards that still need a host, and have none free.
fn unserved(state: &State) -> Set {
    let served = down(outnumbering(state.free, up(state.placed)));
    let served = served | if state.spaces > 0 { KINGS } else { 0 };
    (state.loose | state.unseen()) & !served
}
