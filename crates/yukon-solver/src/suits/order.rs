//! Which step to try first. This decides how soon a verdict comes, never what it is.

use yukon_core::Rules;

use super::room::{Sides, sides};
use crate::bits::{Cards, Index, KINGS, each, has, lowest, next_higher, next_lower, successors};
use crate::start::Start;
use crate::state::{State, Step};

/// The most promising of the cards that may leave or go home.
///
/// A card that no guest can want again goes home first: any in Russian, so Aces go as soon as the
/// rules force them. `bias` adds to the promise of a card's leaving.
pub fn best_step(
    start: &Start,
    state: &State,
    leaving: Cards,
    going_home: Cards,
    bias: impl Fn(Index) -> i32,
) -> Option<Step> {
    // A guest that is next to go home lies on the only card that could lie on it.
    let unwanted = going_home & if start.rules == Rules::Alaska { state.gone | KINGS } else { !0 };
    if unwanted != 0 {
        return Some(Step::Home(lowest(unwanted)));
    } else if leaving == 0 {
        return each(going_home).next().map(Step::Home);
    }
    let Sides { lower, upper } = sides(start, state.cleared, state.home, state.guests());
    let in_place = (start.face_up | state.cleared) & !state.gone;
    let waiting = in_place & !lower & !upper;
    let wanted_by = |guests: Cards| next_higher(guests) | next_lower(guests);
    let worth_clearing = [
        (wanted_by(in_place), 16),
        (wanted_by(waiting), 16),
        (wanted_by(waiting & start.on_face_down), 16),
        ((lower | upper) & !state.gone, 16),
        (successors(state.home), 32),
    ];
    let score = |card: Index| {
        let beneath = start.beneath(card);
        let depth = i32::from(start.depth(card));
        let place = match has(start.on_face_down, card) {
            true => 35 + 7 * depth,
            false => -2 * (depth - i32::from(start.hidden_under(card))),
        };
        let clearing = worth_clearing.map(|(cards, worth)| worth * i32::from(has(cards, beneath)));
        place + 40 * i32::from(has(lower & upper, card)) + clearing.iter().sum::<i32>()
    };
    let best = each(leaving).map(|card| (score(card) + bias(card)) * 64 + card as i32).max()?;
    Some(Step::Leave(best as Index % 64))
}
