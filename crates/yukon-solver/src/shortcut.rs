//! Shortens a win. The search plays every step that it can, needed or not.

use crate::bits::{Index, bit, has, pair, twin};
use crate::footing;
use crate::start::Start;
use crate::state::{State, Step};

/// Leaves each card in its place that can just as well go home from there. `states` runs from the
/// start to the win, one step apart.
pub fn drop_needless_steps(start: &Start, states: &mut Vec<State>) {
    for at in (1..states.len()).rev() {
        if let Step::Leave(card) | Step::Join(card, _) = states[at - 1].step_to(&states[at])
            && can_stay(start, card, &states[at..])
        {
            states.remove(at);
            for state in states[at..].iter_mut().take_while(|state| !has(state.home, card)) {
                *state = staying(start, card, state);
            }
        }
    }
}

/// Whether the steps between these states can be played with the card still in its place.
fn can_stay(start: &Start, card: Index, states: &[State]) -> bool {
    let Some(last) = states.iter().position(|state| has(state.home, card)) else {
        return false;
    };
    let beneath = start.beneath(card);
    let needs_clearing =
        states[last - 1].home | states[last - 1].gone & !start.face_up & !start.gone;
    if has(needs_clearing, beneath) {
        return false;
    }
    let steps = states[..=last].windows(2).map(|ends| {
        let step = match ends[0].step_to(&ends[1]) {
            Step::Join(other, _) if other == twin(card) => Step::Leave(other),
            step => step,
        };
        (staying(start, card, &ends[0]), step)
    });
    steps.clone().all(|(state, step)| state.has_room_for(start, step)) && { steps }
        .all(|(state, step)| footing::allows(start, &state, step))
}

/// The state in which the card has not left its place after all.
fn staying(start: &Start, card: Index, state: &State) -> State {
    State {
        gone: state.gone & !bit(card),
        seatings: state.seatings & !pair(card),
        cleared: state.cleared & !bit(start.beneath(card)),
        ..*state
    }
}
