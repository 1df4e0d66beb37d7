//! Which steps the guests leave room for.

use crate::bits::{Cards, DECK, FLOOR, KINGS, count, next_lower, twins};
use crate::sides::{Sides, sides};
use crate::start::Start;

/// What the guests leave room for, whatever lies in whose load.
pub struct Room {
    /// The cards that would find a host or a column.
    pub leaving: Cards,
    /// The cards that the guests can do without.
    pub going_home: Cards,
}

impl Room {
    #[inline(always)]
    pub fn new(start: &Start, cleared: Cards, home: Cards, guests: Cards) -> Room {
        if start.builds_in_suit() {
            // A card may go home if the one above it, as a guest, has room on its other side.
            let Sides { lower, upper } = sides(start, cleared, home, guests);
            return Room { leaving: lower | upper, going_home: !next_lower(guests & !upper) };
        }
        Room {
            leaving: room_to_leave(cleared, home, guests),
            going_home: spare_hosts(cleared, home, guests),
        }
    }
}

/// The cards that would find a host or a column which no other guest needs.
pub fn room_to_leave(cleared: Cards, home: Cards, guests: Cards) -> Cards {
    let hosts = (cleared & !home & DECK) >> 4;
    let kings = if count(cleared >> FLOOR) > count(guests >> 48) { KINGS } else { 0 };
    hosts & twins(hosts) | (hosts | twins(hosts)) & !twins(guests) | kings
}

/// The cards that no guest fits on, or only one that can lie on the card's twin.
fn spare_hosts(cleared: Cards, home: Cards, guests: Cards) -> Cards {
    let (one, other) = (guests << 4, twins(guests) << 4);
    !(one | other) | !(one & other) & twins(cleared & !home)
}
