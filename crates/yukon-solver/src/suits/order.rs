//! Which step to try first. This decides how soon a verdict comes, never what it is.

use crate::bits::{
    Cards, DECK, FLOORS, Index, KINGS, each, has, lowest, next_higher, next_lower, successors,
};
use crate::sides::{Sides, sides};
use crate::start::Start;
use crate::state::{State, Step};

/// The most promising of the cards that may leave or go home.
///
/// A card that no guest can want again goes home first: any in Russian, so Aces go as soon as the
/// rules force them. `bias` adds to the promise of a card's step.
pub fn best_step(
    start: &Start,
    state: &State,
    leaving: Cards,
    going_home: Cards,
    bias: impl Fn(Index) -> i32,
) -> Option<Step> {
    // A guest that is next to go home lies on the only card that could lie on it.
    let unwanted = going_home & if start.has_lower_seats() { state.gone | KINGS } else { !0 };
    if unwanted != 0 {
        return Some(Step::Home(lowest(unwanted)));
    }
    let Sides { lower, upper } = sides(start, state.cleared, state.home, state.guests());
    let (guests, unmoved) = (state.guests(), DECK & !state.gone);
    let face_up = (start.face_up | state.cleared) & unmoved;
    let waiting = face_up & !lower & !upper;
    let beside = |cards: Cards| next_higher(cards) | next_lower(cards);
    // Their only seat pushes a card that has yet to move.
    let crowding = upper & !lower & (next_lower(unmoved) | unmoved >> 8)
        | lower & !upper & (next_higher(unmoved) | unmoved << 8);
    // The weights were fitted to keep searches short on Alaska's deals 1..200000.
    let worth_clearing = [
        (beside(face_up), 76),
        (beside(waiting), -20),
        (beside(waiting & start.on_face_down), 80),
        (beside(guests), 42),
        (next_higher(guests & !upper), 60),
        ((lower | upper) & unmoved, 32),
        (successors(state.home), 76),
        (FLOORS, 28),
    ];
    let worth_leaving =
        [(upper, 32), (lower & upper, -64), (crowding, -64), (KINGS, -40), (state.cleared, -14)];
    let worth_going_home = [(DECK, 44), (next_lower(upper), 32)];
    let promise = |card: Index| {
        let depth = i32::from(start.depth(card));
        let place = match has(start.on_face_down, card) {
            true => 44 + 18 * depth,
            false => i32::from(start.hidden_under(card)) - depth,
        };
        place + 3 * (card as i32 / 4) + worth(&worth_clearing, start.beneath(card)) + bias(card)
    };
    let leaving = each(leaving).map(|card| (Step::Leave(card), card, &worth_leaving[..]));
    let going_home = each(going_home).map(|card| (Step::Home(card), card, &worth_going_home[..]));
    let steps = leaving.chain(going_home);
    let (step, ..) = steps.max_by_key(|&(_, card, worths)| promise(card) + worth(worths, card))?;
    Some(step)
}

/// The sum of the weights of the sets that hold a card.
fn worth(weights: &[(Cards, i32)], card: Index) -> i32 {
    weights.iter().map(|&(cards, weight)| weight * i32::from(has(cards, card))).sum()
}
