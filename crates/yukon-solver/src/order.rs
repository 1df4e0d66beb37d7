//! Which step to try first. This decides how soon a verdict comes, never what it is.

use crate::bits::{ACES, Cards, Index, KINGS, each, has, lowest, successors, twins};
use crate::room::room_to_leave;
use crate::start::Start;
use crate::state::{State, Step};

/// The most promising of the cards that may leave or go home.
///
/// A card that no guest can want again goes home first, so Aces go as soon as the rules force
/// them. Other cards go home last, since that takes a host away. `bias` adds to the promise of a
/// card's leaving.
pub fn best_step(
    start: &Start,
    state: &State,
    leaving: Cards,
    going_home: Cards,
    bias: impl Fn(Index) -> i32,
) -> Option<Step> {
    let unwanted = going_home & ((state.home & twins(state.home)) << 4 | ACES);
    if unwanted != 0 {
        Some(Step::Home(lowest(unwanted)))
    } else if leaving == 0 {
        each(going_home).next().map(Step::Home)
    } else if leaving.is_power_of_two() {
        Some(Step::Leave(lowest(leaving)))
    } else {
        Some(Step::Leave(best_to_leave(start, state, leaving, bias)))
    }
}

/// The weights were fitted to keep deadlocks few on deals 1..8000.
fn best_to_leave(
    start: &Start,
    state: &State,
    leaving: Cards,
    bias: impl Fn(Index) -> i32,
) -> Index {
    let hosts = state.hosts() >> 4;
    let has_two_hosts = hosts & twins(hosts);
    let room = room_to_leave(state.cleared, state.home, state.guests()) & !state.gone;
    let in_place = (start.face_up | state.cleared) & !state.gone;
    let waiting = in_place & !room;
    let wanted_by = |guests: Cards| (guests | twins(guests)) << 4;
    let worth_clearing = [
        (wanted_by(in_place), 16),
        (wanted_by(waiting), 16),
        (wanted_by(waiting & start.on_face_down), 16),
        (room, 16),
        (successors(state.home), 32),
    ];
    let score = |card: Index| {
        let beneath = start.beneath(card);
        let depth = i32::from(start.depth(card));
        let place = match has(start.on_face_down, card) {
            true => 35 + 7 * depth,
            false => -2 * (depth - i32::from(start.hidden_under(card))),
        };
        let rank = if has(KINGS, card) { -3 } else { -3 * (card as i32 / 4) / 2 };
        let clearing = worth_clearing.map(|(cards, worth)| worth * i32::from(has(cards, beneath)));
        place + rank + 40 * i32::from(has(has_two_hosts, card)) + clearing.iter().sum::<i32>()
    };
    each(leaving).map(|card| (score(card) + bias(card)) * 64 + card as i32).max().unwrap_or(0)
        as Index
        % 64
}
