//! Whole games played quickly on sketches, by players who see no face-down card.

use yukon_core::{Column, Position};

use super::sketch::{Sketch, State};
use super::sketch_planner::{Plan, Planner, QUICK};
use super::sketch_search::Sweep;
use crate::cards::{Id, id};
use crate::model::Finding;

const ENDGAME_STATES: usize = 2_000;

/// Plays a game to its end and says whether it was won. `choose` is shown the plans for the next
/// turn-up, and gives the state to go on from.
pub fn play_out(
    position: &Position,
    planner: &mut Planner,
    mut choose: impl FnMut(&Sketch, &[Plan]) -> State,
) -> bool {
    let mut sketch = Sketch::of(position.table());
    sketch.frame.is_lax = true;
    while sketch.state.unseen() != 0 {
        match sketch.state.turning {
            Some(column) => sketch.turn_up(topmost(position, &sketch, usize::from(column))),
            None => {
                let plans = planner.plans(&sketch, QUICK);
                if plans.is_empty() {
                    return false;
                }
                sketch.state = choose(&sketch, plans);
                sketch.lock();
            }
        }
    }
    is_open_win(&sketch)
}

/// Whether a win is soon found, with every card showing.
pub fn is_open_win(sketch: &Sketch) -> bool {
    matches!(Sweep::new(sketch, &[]).advance(ENDGAME_STATES), Some(Finding::Way(_)))
}

fn topmost(position: &Position, sketch: &Sketch, column: usize) -> Id {
    id(position.face_down(Column::ALL[column])[usize::from(sketch.frame.hidden[column]) - 1])
}
