//! Russian and Alaska, whose columns are built in suit.
//!
//! They are searched in the same steps as Yukon, and learn the same dead ends. What differs is
//! where a guest may lie. It has two *seats*: the upper one on the next higher card of its suit,
//! or on a floor if it is a King, and the lower one on the next lower card. Russian has no lower
//! seats, and so no hops.
//!
//! A state does not say which seats are taken, and a step is allowed unless no seating allows it.
//! So every game is a series of steps, and a loss in steps is a loss. In Alaska the reverse can
//! fail, since hops do not always lead from one seating to another. A win counts only once its
//! hops have been found.

mod arrangement;
mod exhaustion;
mod line;
mod order;
mod seats;
mod witness;

pub use exhaustion::Exhaustion;
pub use line::write;
pub use order::best_step;
pub use seats::check;
#[cfg(test)]
pub use seats::check_in_full;

use crate::bits::{FLOOR, Index};

/// One of a card's two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Lower,
    Upper,
}

/// The lower host of an Ace. It is in no set of cards or floors.
const NOWHERE: Index = 63;

impl Side {
    const BOTH: [Side; 2] = [Side::Upper, Side::Lower];

    fn other(self) -> Side {
        if self == Side::Lower { Side::Upper } else { Side::Lower }
    }

    /// The card's host on this side, which may be [`FLOOR`], for any floor, or [`NOWHERE`].
    fn host(self, card: Index) -> Index {
        match self {
            Side::Lower if card < 4 => NOWHERE,
            Side::Lower => (card - 4) ^ 2,
            Side::Upper => ((card + 4) ^ 2).min(FLOOR),
        }
    }
}
