//! Sets of states, given by what has happened in them and what has not.

use std::ops::BitOr;

use crate::bits::{Cards, Index, bit, twin};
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

    /// Whether one of the cards that the pattern holds back is among these.
    pub fn is_escaped(&self, gone: Cards, home: Cards) -> bool {
        self.in_place & gone | self.not_home & home != 0
    }

    /// Whether every state of the other pattern is in this one.
    pub fn covers(&self, other: Pattern) -> bool {
        self.done.without(other.done).is_empty()
            & !self.is_escaped(!other.in_place, !other.not_home)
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

/// Why a card may not leave its place for a host, or may not go home: a state of the pattern in
/// which it has done so is impossible or lost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ban {
    /// The card, if it may not leave.
    pub leaving: Cards,
    /// The card, if it may not go home.
    pub going_home: Cards,
    pub pattern: Pattern,
}

impl Ban {
    /// The ban on a step, where `pattern` holds before it.
    pub fn new(step: Step, pattern: Pattern) -> Ban {
        match step {
            Step::Home(card) => Ban { leaving: 0, going_home: bit(card), pattern },
            Step::Leave(card) | Step::Join(card, _) => {
                Ban { leaving: bit(card), going_home: 0, pattern }
            }
        }
    }

    /// As one, the bans that hold once `done` has happened, while no other cards than these have
    /// left their places and gone home.
    pub fn in_force(bans: &[Ban], done: Facts, gone: Cards, home: Cards) -> Ban {
        let now = Pattern { done, in_place: !gone, not_home: !home };
        bans.iter().filter(|ban| ban.pattern.covers(now)).fold(Ban::default(), |all, ban| Ban {
            leaving: all.leaving | ban.leaving,
            going_home: all.going_home | ban.going_home,
            pattern: all.pattern.and(ban.pattern),
        })
    }
}
