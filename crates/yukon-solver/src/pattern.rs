//! Sets of states, given by what has happened in them and what has not.

use std::ops::BitOr;

use crate::bits::{Cards, DECK, Index, bit, each, next_lower, pair, predecessors, twin};
use crate::start::Start;
use crate::state::{State, Step, seating};

/// Things that have happened, as in a [`State`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub gone: Cards,
    pub home: Cards,
    pub seatings: u64,
}

impl Facts {
    pub fn of(state: &State) -> Facts {
        Facts { gone: state.gone, home: state.home, seatings: state.seatings }
    }

    /// The facts that only free cards would suffer from or bring about, which bar no step.
    pub fn harmless(state: &State, start: &Start) -> Facts {
        let home =
            if start.builds_in_suit() { next_lower(state.free) } else { state.free << 4 & DECK };
        Facts { gone: state.free, home, seatings: 0 }
    }

    pub fn without(self, other: Facts) -> Facts {
        Facts {
            gone: self.gone & !other.gone,
            home: self.home & !other.home,
            seatings: self.seatings & !other.seatings,
        }
    }

    /// The facts of each sort. A step brings about one of each at most.
    pub fn parts(self) -> [Facts; 3] {
        let (Facts { gone, home, seatings }, none) = (self, Facts::default());
        [Facts { seatings, ..none }, Facts { home, ..none }, Facts { gone, ..none }]
    }

    /// The facts that must come before one of these. A pattern holds the same states without them.
    pub fn implied(self, start: &Start) -> Facts {
        let home = predecessors(self.home);
        let mut gone = home | self.home;
        let mut uncovered = gone | self.gone & !start.face_up & !start.gone;
        let mut met = start.cleared;
        while uncovered & !met != 0 {
            let covers =
                each(uncovered & !met).fold(0, |covers, card| covers | bit(start.above(card)));
            met |= uncovered;
            gone |= covers;
            uncovered = covers & !start.face_up;
        }
        Facts { gone, home, seatings: 0 }
    }

    pub fn is_empty(self) -> bool {
        self.gone | self.home | self.seatings == 0
    }
}

impl BitOr for Facts {
    type Output = Facts;

    fn bitor(self, other: Facts) -> Facts {
        Facts {
            gone: self.gone | other.gone,
            home: self.home | other.home,
            seatings: self.seatings | other.seatings,
        }
    }
}

/// The states in which all of `done` has happened, the cards of `in_place` have not left their
/// places, and those of `not_home` are not home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub done: Facts,
    pub in_place: Cards,
    pub not_home: Cards,
}

impl Pattern {
    /// The states in which this card is a guest.
    pub fn guest(card: Index) -> Pattern {
        let done = Facts { gone: bit(card), ..Facts::default() };
        Pattern { done, in_place: 0, not_home: bit(card) }
    }

    /// The states that match both patterns.
    pub fn and(self, other: Pattern) -> Pattern {
        Pattern {
            done: self.done | other.done,
            in_place: self.in_place | other.in_place,
            not_home: self.not_home | other.not_home,
        }
    }

    /// Whether it holds once `done` has happened, while no other cards than these have left their
    /// places and gone home.
    pub fn holds(&self, done: Facts, gone: Cards, home: Cards) -> bool {
        self.done.without(done).is_empty() & !self.is_escaped(gone, home)
    }

    /// Whether one of the cards that the pattern holds back is among these.
    pub fn is_escaped(&self, gone: Cards, home: Cards) -> bool {
        self.in_place & gone | self.not_home & home != 0
    }

    /// Whether every state of the other pattern is in this one.
    pub fn covers(&self, other: Pattern) -> bool {
        self.holds(other.done, !other.in_place, !other.not_home)
    }

    /// States from which the step leads into this pattern, if it can be played at all.
    pub fn before(mut self, step: Step) -> Pattern {
        let (Step::Leave(card) | Step::Join(card, _) | Step::Home(card)) = step;
        self.done.gone &= !bit(card);
        match step {
            Step::Home(_) => self.done.home &= !bit(card),
            Step::Join(_, host) if self.done.seatings & seating(card, host) != 0 => {
                self.done.seatings &= !seating(card, host);
                self = self.and(Pattern::guest(twin(card)));
            }
            _ => {}
        }
        self
    }
}

/// Stands for the number of the dead end that is being learnt.
pub const UNSTORED: u32 = u32::MAX;

/// Why a card may not leave its place for a host, or may not go home: a state of the pattern in
/// which it has done so is impossible or lost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ban {
    /// The card, if it may not leave.
    pub leaving: Cards,
    /// The card, if it may not go home.
    pub going_home: Cards,
    pub pattern: Pattern,
    /// The numbers of the dead ends that it rests on, or 0.
    pub dead_ends: [u32; 2],
}

impl Ban {
    /// The ban on a step that the rules bar wherever `pattern` holds.
    pub fn new(step: Step, pattern: Pattern) -> Ban {
        let ban = Ban { pattern, ..Ban::default() };
        match step {
            Step::Home(card) => Ban { going_home: bit(card), ..ban },
            Step::Leave(card) | Step::Join(card, _) => Ban { leaving: bit(card), ..ban },
        }
    }

    /// The ban on a step into a dead end. A card that goes home has left its place too, so one
    /// that may not leave may not go home either, unless that escapes the dead end.
    pub fn into_dead_end(step: Step, number: u32, dead_end: Pattern) -> Ban {
        let ban = Ban::new(step, dead_end.before(step));
        let needs_a_seat =
            matches!(step, Step::Join(card, _) if dead_end.done.seatings & pair(card) != 0);
        let also_home = if needs_a_seat { 0 } else { ban.leaving & !dead_end.not_home };
        Ban { going_home: ban.going_home | also_home, dead_ends: [number, 0], ..ban }
    }

    /// The ban on leaving for either host, from the ban for each.
    pub fn and(self, other: Ban) -> Ban {
        let dead_ends = [self.dead_ends[0], other.dead_ends[0]];
        Ban { going_home: 0, pattern: self.pattern.and(other.pattern), dead_ends, ..self }
    }

    /// As one, the bans whose patterns [hold](Pattern::holds). Those that add nothing are left out,
    /// so that it lasts longer.
    pub fn in_force(bans: &[Ban], done: Facts, gone: Cards, home: Cards) -> Ban {
        let mut all = Ban { leaving: gone, going_home: home, ..Ban::default() };
        for ban in bans.iter().rev() {
            let adds = ban.leaving & !all.leaving | ban.going_home & !all.going_home != 0;
            if adds & ban.pattern.holds(done, gone, home) {
                all.leaving |= ban.leaving;
                all.going_home |= ban.going_home;
                all.pattern = all.pattern.and(ban.pattern);
            }
        }
        all
    }
}
