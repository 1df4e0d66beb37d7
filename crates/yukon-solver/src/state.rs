//! A position up to hops, and the steps that change it for good.
//!
//! A card that has left its place and is not home is a *guest*: it lies on a host, or is a King at
//! the bottom of a column. A guest may hop to the other host and back, so a state does not say
//! which it lies on. But once its twin is a guest too, neither can hop until one goes home, and
//! the state records their *seating*. [`crate::footing`] shows why nothing more is needed.
//! Russian and Alaska have no twins: see [`crate::suits`].

use crate::bits::{
    Cards, DECK, Index, KINGS, bit, each, has, lowest, pair, successors, twin, twins,
};
use crate::room::Room;
use crate::start::Start;

/// Each card leaves its place once, and goes home once.
pub const MOST_STEPS: usize = 2 * 52;

/// What has happened in a game, as sets that only grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The cards that have left their places, for a host or for home.
    pub gone: Cards,
    /// The cards that are home.
    pub home: Cards,
    /// How twins were seated when both became guests. See [`seating`].
    pub seatings: u64,
    /// The cards and floors on which no card has its place any longer. This follows from `gone`.
    pub cleared: Cards,
    /// The cards that a [lenient](crate::leniency) game frees from the need for room. No step
    /// changes them.
    pub free: Cards,
}

/// A move that cannot be played back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A card leaves its place for any host or empty column.
    Leave(Index),
    /// A card whose twin is a guest leaves its place for this host.
    Join(Index, Index),
    /// A card goes home.
    Home(Index),
}

/// The bit that says that `card` lies on `host`, and its twin on the host's twin. The two ways to
/// seat a pair of twins take that pair's two bits.
pub fn seating(card: Index, host: Index) -> u64 {
    bit(card & !1 | (card ^ host) & 1)
}

impl State {
    /// The state before any step.
    pub fn first(start: &Start) -> State {
        let Start { gone, home, cleared, .. } = *start;
        let guests = if start.builds_in_suit() { 0 } else { gone & !home & !KINGS };
        let seated = each(guests & twins(guests));
        let seatings = seated.fold(0, |all, card| all | seating(card, start.beneath(card)));
        State { gone, home, seatings, cleared, free: 0 }
    }

    /// The guests that take up room.
    pub fn guests(&self) -> Cards {
        self.gone & !self.home & !self.free
    }

    /// The cards that a guest may lie on.
    pub fn hosts(&self) -> Cards {
        self.cleared & !self.home & DECK
    }

    /// The host that a guest cannot hop away from, as its twin lies on the other.
    pub fn seat(&self, card: Index) -> Option<Index> {
        let seated = self.seatings & pair(card) != 0 && !has(self.home, twin(card));
        seated.then(|| (card + 4) ^ Index::from(has(self.seatings, card | 1)))
    }

    /// The steps that there is room for, and whose cards are free to take them.
    #[inline(always)]
    pub fn open_steps(&self, start: &Start) -> Room {
        let mut room = Room::new(start, self.cleared, self.home, self.guests());
        if self.free != 0 {
            room.leaving |= self.free & Room::new(start, self.cleared, 0, 0).leaving;
        }
        Room {
            leaving: (start.face_up | self.cleared) & !self.gone & room.leaving,
            going_home: successors(self.home) & self.cleared & !self.home & room.going_home,
        }
    }

    #[inline(always)]
    pub fn has_room_for(&self, start: &Start, step: Step) -> bool {
        match step {
            Step::Leave(card) | Step::Join(card, _) => has(self.open_steps(start).leaving, card),
            Step::Home(card) => has(self.open_steps(start).going_home, card),
        }
    }

    /// The step that leads to the next state.
    pub fn step_to(&self, next: &State) -> Step {
        if next.home != self.home {
            return Step::Home(lowest(next.home & !self.home));
        }
        let card = lowest(next.gone & !self.gone);
        next.seat(card).map_or(Step::Leave(card), |host| Step::Join(card, host))
    }

    pub fn after(mut self, start: &Start, step: Step) -> State {
        let (Step::Leave(card) | Step::Join(card, _) | Step::Home(card)) = step;
        self.gone |= bit(card);
        self.cleared |= bit(start.beneath(card));
        match step {
            Step::Leave(_) => {}
            Step::Join(_, host) => self.seatings |= seating(card, host),
            Step::Home(_) => self.home |= bit(card),
        }
        self
    }
}
