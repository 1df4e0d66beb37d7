//! Drops the conditions of a dead end that it can do without.
//!
//! If the states that fail one condition and meet all the others are lost too, that condition does
//! not matter. This costs about as much as finding the dead end, and pays in a hard search.

use crate::bits::{DECK, bit, each};
use crate::ceiling::{ANYTHING, Ceiling, Premises};
use crate::pattern::{Ban, Facts, Pattern};
use crate::relaxation::Relaxation;
use crate::start::Start;
use crate::state::State;

/// Tries to see at a glance that a pattern is lost.
pub struct Glance<'a> {
    start: &'a Start,
    first: Facts,
    /// Room for the bans that bear on one pattern.
    bans: Vec<Ban>,
}

impl Glance<'_> {
    pub fn new(start: &Start) -> Glance<'_> {
        Glance { start, first: Facts::of(&State::first(start)), bans: Vec::new() }
    }

    /// Whether the pattern's facts cannot have happened with its cards held back, or all that can
    /// have happened still ends in a deadlock.
    pub fn is_lost(&mut self, pattern: Pattern, bans: &[Ban]) -> bool {
        let start = self.start;
        let done = pattern.done | pattern.done.implied(start) | self.first;
        self.bans.clear();
        self.bans.extend(bans.iter().filter(|ban| ban.pattern.done.without(done).is_empty()));
        let scope = Pattern { done, in_place: DECK & !start.gone, not_home: DECK & !start.home };
        let premises = Premises { start, scope, bans: &self.bans };
        let Ceiling { gone, home, cleared } =
            premises.lowered(ANYTHING, pattern.in_place, pattern.not_home);
        done.gone & !gone | done.home & !home != 0
            || gone != DECK
                && Relaxation::new([gone, home, cleared], &self.bans, done)
                    .widened(start, &self.bans, done)
                    .is_some()
    }
}

/// The dead end with fewer conditions. For each that is dropped, `dropped` is given the pattern
/// that fails it, and the dead end without it.
pub fn loosen(
    start: &Start,
    mut dead_end: Pattern,
    bans: &[Ban],
    mut dropped: impl FnMut(Pattern, Pattern),
) -> Pattern {
    let mut glance = Glance::new(start);
    let none = Pattern::default();
    let not_home = each(dead_end.not_home).map(|card| {
        let done = Facts { gone: 0, home: bit(card), seatings: 0 };
        (Pattern { not_home: bit(card), ..none }, Pattern { done, ..none })
    });
    let gone = each(dead_end.done.gone).map(|card| {
        let done = Facts { gone: bit(card), home: 0, seatings: 0 };
        (Pattern { done, ..none }, Pattern { in_place: bit(card), ..none })
    });
    // The other kinds of condition can seldom be dropped.
    for (condition, opposite) in not_home.chain(gone) {
        let looser = dead_end.without(condition);
        if glance.is_lost(looser.and(opposite), bans) {
            dropped(looser.and(opposite), looser);
            dead_end = looser;
        }
    }
    dead_end
}
