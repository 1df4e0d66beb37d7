//! Finds the few cards of a deadlock that hold back all the others.
//!
//! Where a deadlock's facts have happened, a card cannot have left its place unless its cover has,
//! and unless it has a host, and so on. So a few cards that are held back imply the rest, and a
//! pattern may name those alone: each state that this adds is either impossible or in a ban's
//! pattern, hence lost. Such patterns turn out to be alike, and so to combine well.

use crate::bits::{Cards, DECK, FLOORS, bit, each, highest, lowest, with_successors};
use crate::pattern::{Ban, Pattern};
use crate::start::Start;
use crate::state::{room_to_leave, spare_hosts};

/// The deadlock with fewer cards held back. All the bans must be in force in it.
pub fn find(start: &Start, deadlock: Pattern, bans: &[Ban]) -> Pattern {
    let crux = Crux { start, deadlock, bans };
    let in_place = crux.cards_in_place();
    Pattern { in_place, not_home: crux.cards_not_home(in_place), ..deadlock }
}

/// The most that can have happened in a state that is not yet known to be lost.
#[derive(Clone, Copy)]
struct Ceiling {
    gone: Cards,
    home: Cards,
    cleared: Cards,
}

const ANYTHING: Ceiling = Ceiling { gone: DECK, home: DECK, cleared: DECK | FLOORS };

struct Crux<'a> {
    start: &'a Start,
    deadlock: Pattern,
    bans: &'a [Ban],
}

impl Crux<'_> {
    /// Prefers the most buried cards, which other deadlocks are least likely to let go.
    fn cards_in_place(&self) -> Cards {
        let all = self.deadlock.in_place;
        let base = self.lowered(ANYTHING, 0, self.deadlock.not_home);
        let most_buried = |cards| each(cards).min_by_key(|&card| self.start.depth(card));
        fewest(
            base,
            |ceiling| most_buried(ceiling.gone & all),
            |ceiling, cards| self.lowered(ceiling, cards, 0),
        )
    }

    /// Prefers the highest of the guests that are blamed, for the same reason.
    fn cards_not_home(&self, in_place: Cards) -> Cards {
        let base = self.lowered(ANYTHING, in_place, 0);
        let named = self.bans.iter().fold(0, |cards, ban| cards | ban.pattern.not_home);
        let guests = self.deadlock.done.gone | named;
        let pick = |ceiling: &Ceiling| match ceiling.home & self.deadlock.not_home {
            0 => None,
            open if open & guests == 0 => Some(lowest(open)),
            open => Some(highest(open & guests)),
        };
        fewest(base, pick, |ceiling, cards| self.lowered(ceiling, 0, cards))
    }

    /// Holds these cards back, and with them all that the rules and the bans then rule out.
    fn lowered(&self, ceiling: Ceiling, mut in_place: Cards, mut not_home: Cards) -> Ceiling {
        let Ceiling { mut gone, mut home, mut cleared } = ceiling;
        let Pattern { done, .. } = self.deadlock;
        loop {
            in_place &= gone;
            gone &= !in_place;
            home &= !with_successors(not_home | in_place);
            cleared &= !self.start.cleared_by(in_place);

            let guests = done.gone & !home;
            let leaving =
                (self.start.face_up | cleared) & room_to_leave(cleared, done.home, guests);
            let going_home = cleared & spare_hosts(cleared, done.home, guests);
            not_home = self.deadlock.not_home & home & !going_home;
            in_place = self.deadlock.in_place & gone & !home & !leaving;
            if in_place | not_home != 0 {
                continue;
            }
            let (open_gone, open_home) =
                (self.deadlock.in_place & gone, self.deadlock.not_home & home);
            if open_gone | open_home != 0 {
                for ban in self.bans {
                    let in_force = if ban.pattern.is_escaped(gone, home) { 0 } else { DECK };
                    in_place |= ban.leaving & in_force;
                    not_home |= ban.going_home & in_force;
                }
                in_place &= open_gone & !home;
                not_home &= open_home;
            }
            if in_place | not_home == 0 {
                return Ceiling { gone, home, cleared };
            }
        }
    }
}

/// Holds back the cards that `pick` names until it has no more, then lets go of each card that
/// the others imply, the last picked first.
fn fewest(
    base: Ceiling,
    pick: impl Fn(&Ceiling) -> Option<usize>,
    hold: impl Fn(Ceiling, Cards) -> Ceiling,
) -> Cards {
    let mut picks = [(0, base); 52];
    let (mut count, mut ceiling) = (0, base);
    while let Some(card) = pick(&ceiling) {
        picks[count] = (bit(card), ceiling);
        count += 1;
        ceiling = hold(ceiling, bit(card));
    }
    let mut kept = 0;
    for &(card, before) in picks[..count].iter().rev() {
        if kept == 0 || pick(&hold(before, kept)).is_some() {
            kept |= card;
        }
    }
    kept
}
