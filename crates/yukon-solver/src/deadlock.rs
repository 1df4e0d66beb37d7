//! Turns one stuck state into a pattern of many lost states.
//!
//! A *deadlock* is a set of things to be done, each of which waits for another in the set. None
//! can be the first, and a win needs them all. It is caused by the facts that take up room: a
//! guest fills a host, and a host that went home is missing. Every state with those facts, and
//! with nothing of the set done, is lost, whatever else has happened in it.

use crate::bits::{Cards, DECK, bit, each, predecessors, successors};
use crate::crux;
use crate::pattern::{Ban, Facts, Pattern};
use crate::start::Start;
use crate::state::{State, room_to_leave, spare_hosts};

/// A pattern of lost states that holds `stuck`, in which every step lacks room or is banned.
/// `path` led to it. The bans that played no part are removed.
pub fn explain(start: &Start, path: &[State], stuck: &State, bans: &mut Vec<Ban>) -> Pattern {
    let mut deadlock = blame(start, path, stuck, bans);
    let done = deadlock.done.without(Facts::of(path.first().unwrap_or(stuck)));
    if !done.is_empty() {
        bans.retain(|ban| ban.pattern.covers(deadlock));
        deadlock = crux::find(start, deadlock, bans);
    }
    Pattern { done: done.without(implied_by(start, done)), ..deadlock }
}

/// Excuses each fact that a deadlock can do without, the latest first, so that the search goes
/// back as far as it can.
fn blame(start: &Start, path: &[State], stuck: &State, bans: &[Ban]) -> Pattern {
    let mut blamed = Facts::of(stuck);
    let State { gone, home, cleared, .. } = *stuck;
    let mut hope = Hope { gone, home, cleared, bans: Ban::in_force(bans, blamed, gone, home) };
    let mut later = blamed;
    for earlier in path.iter().rev().map(Facts::of) {
        for fact in later.without(earlier).parts().into_iter().filter(|fact| !fact.is_empty()) {
            if let Some(wider) = hope.widened(start, bans, blamed.without(fact)) {
                (hope, blamed) = (wider, blamed.without(fact));
            }
        }
        later = earlier;
    }
    Pattern { done: blamed, in_place: DECK & !hope.gone, not_home: DECK & !hope.home }
}

/// All that could be done if only the blamed facts took up room. The rest is a deadlock.
#[derive(Clone, Copy)]
struct Hope {
    gone: Cards,
    home: Cards,
    cleared: Cards,
    /// The bans in force, as one, which holds until its pattern fails.
    bans: Ban,
}

impl Hope {
    /// Plays every step that the blamed facts allow. `None` if no deadlock is left.
    #[inline(always)]
    fn widened(mut self, start: &Start, bans: &[Ban], blamed: Facts) -> Option<Hope> {
        let mut is_stale = !self.bans.pattern.done.without(blamed).is_empty();
        loop {
            let Hope { gone, home, cleared, .. } = self;
            if is_stale {
                self.bans = Ban::in_force(bans, blamed, gone, home);
            }
            let guests = blamed.gone & !home;
            let room = room_to_leave(cleared, blamed.home, guests) & !self.bans.leaving;
            let spare = spare_hosts(cleared, blamed.home, guests) & !self.bans.going_home;
            let going_home = successors(home) & cleared & spare & !home;
            let leaving = ((start.face_up | cleared) & room | going_home) & !gone;
            if leaving | going_home == 0 {
                return Some(self);
            }
            self.gone |= leaving;
            if self.gone == DECK {
                return None;
            }
            self.home |= going_home;
            self.cleared |= start.cleared_by(leaving);
            is_stale = self.bans.pattern.is_escaped(self.gone, self.home);
        }
    }
}

/// The facts that must come before one of these. A pattern holds the same states without them,
/// and is of more use as a ban, which then need not blame them.
fn implied_by(start: &Start, facts: Facts) -> Facts {
    let home = predecessors(facts.home);
    let mut gone = home | facts.home;
    let mut uncovered = gone | facts.gone & !start.face_up;
    let mut met = start.cleared;
    while uncovered & !met != 0 {
        let covers = each(uncovered & !met).fold(0, |covers, card| covers | bit(start.above(card)));
        met |= uncovered;
        gone |= covers;
        uncovered = covers & !start.face_up;
    }
    Facts { gone, home, seatings: 0 }
}
