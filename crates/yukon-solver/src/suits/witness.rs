//! A quick way to see that a step is allowed: to find a seating that allows it.
//!
//! No guest of such a seating is on a [barred](super::seats) seat, so this only saves time.

use super::Side;
use super::arrangement::Arrangement;
use crate::bits::{FLOOR, Index, KINGS, bit, count, each, next_lower};
use crate::sides::{Sides, sides};
use crate::start::Start;
use crate::state::{State, Step};

pub fn exists(start: &Start, state: &State, step: Step) -> bool {
    match step {
        Step::Home(card) => is_found(start, state, card, None),
        Step::Leave(card) | Step::Join(card, _) => Side::BOTH.into_iter().any(|side| {
            Arrangement { start, state, low: 0 }.has_seat(card, side)
                && is_found(start, state, side.host(card), Some((card, side)))
        }),
    }
}

/// Seats each guest as high as it can with `reserved` uncovered. Then, while that will not do, it
/// lowers a guest that is in the way, with all that this pushes.
fn is_found(start: &Start, state: &State, reserved: Index, moving: Option<(Index, Side)>) -> bool {
    let guests = state.guests();
    let Sides { lower, upper } = sides(start, state.cleared, state.home | bit(reserved), guests);
    let mut now = Arrangement { start, state, low: guests & !upper };
    while now.low & !lower == 0 {
        let on_floors = guests & KINGS & !now.low;
        let in_the_way = match now.afloat() {
            _ if count(on_floors >> 48) > count(state.cleared >> FLOOR) => on_floors,
            0 => match moving.and_then(|(card, side)| now.in_the_way(card, Some(side))) {
                Some(guests) => guests,
                None => return true,
            },
            guests => guests,
        };
        let Some(guest) = each(in_the_way & lower & !now.low).next() else { return false };
        let mut lowered = bit(guest);
        while lowered != 0 {
            now.low |= lowered;
            lowered = (next_lower(lowered) | lowered >> 8) & guests & !now.low;
        }
    }
    false
}
