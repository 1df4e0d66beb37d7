//! Drops the facts of a dead end that it can do without.
//!
//! If the states that lack one fact and meet all the other conditions are lost too, that fact does
//! not matter. In them, the step that would bring it about is banned, since it leads into the dead
//! end. This costs about as much as finding the dead end, and pays in a hard search.

use crate::bits::{DECK, bit, highest};
use crate::ceiling::{ANYTHING, Ceiling, Premises};
use crate::pattern::{Ban, Facts, Pattern, UNSTORED};
use crate::relaxation::Relaxation;
use crate::start::Start;
use crate::state::{State, Step};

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

/// The dead end with fewer facts, and none of the `unwelcome` ones in their place. For each that is
/// dropped, `dropped` is given the pattern that lacks it, and the dead end without it.
pub fn loosen(
    start: &Start,
    mut dead_end: Pattern,
    unwelcome: Facts,
    bans: &mut Vec<Ban>,
    mut dropped: impl FnMut(Pattern, Pattern, &[Ban]),
) -> Pattern {
    let mut glance = Glance::new(start);
    let (none, mut tried) = (Facts::default(), Facts::default());
    loop {
        let Facts { gone, home, .. } = dead_end.done.without(tried);
        let (step, fact) = match (highest(home), highest(gone)) {
            (card, _) if home != 0 => (Step::Home(card), Facts { home: bit(card), ..none }),
            (_, card) if gone != 0 => (Step::Leave(card), Facts { gone: bit(card), ..none }),
            _ => return dead_end,
        };
        tried = tried | fact;
        // What had to come before the fact takes its place, and has its own turn.
        let before = fact.implied(start).without(glance.first | unwelcome);
        let done = dead_end.done.without(fact) | before;
        let looser = Pattern { done: done.without(done.implied(start)), ..dead_end };
        let lacking = looser.and(Pattern { done: none, in_place: fact.gone, not_home: fact.home });
        bans.push(Ban::into_dead_end(step, UNSTORED, dead_end));
        if glance.is_lost(lacking, bans) {
            dropped(lacking, looser, bans);
            dead_end = looser;
        }
        bans.pop();
    }
}
