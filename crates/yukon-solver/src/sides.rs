//! On which sides a guest has room in Russian and Alaska, whatever lies in whose load.
//!
//! A guest on its upper host pushes the next two cards of its suit upward, if they are guests: the
//! first cannot lie on the card that lies on it, and the second finds its lower host taken. The
//! same holds downward, and no other two seats clash, but for Kings that want the same floor. So a
//! card has room on a side unless the host is missing, or a guest on that side is pushed toward it.

use crate::bits::{Cards, DECK, FLOOR, KINGS, count, next_higher, next_lower};
use crate::start::Start;

/// The cards that have room on each side.
pub struct Sides {
    pub lower: Cards,
    pub upper: Cards,
}

pub fn sides(start: &Start, cleared: Cards, home: Cards, guests: Cards) -> Sides {
    let hosts = cleared & !home & DECK;
    let lower = match start.has_lower_seats() {
        true => unpushed(next_higher(hosts), guests, |up| next_higher(up) | up << 8),
        false => 0,
    };
    let on_floors = guests & KINGS & !lower;
    let kings = if count(cleared >> FLOOR) > count(on_floors >> 48) { KINGS } else { on_floors };
    let upper = next_lower(hosts) | kings;
    match start.has_lower_seats() {
        true => {
            Sides { lower, upper: unpushed(upper, guests, |down| next_lower(down) | down >> 8) }
        }
        false => Sides { lower, upper },
    }
}

/// The cards that still have room on one side once the guests that have none push the others.
#[inline(always)]
fn unpushed(mut room: Cards, guests: Cards, push: impl Fn(Cards) -> Cards) -> Cards {
    loop {
        let pushed = push(guests & !room) & room;
        room &= !pushed;
        if pushed & guests == 0 {
            return room;
        }
    }
}
