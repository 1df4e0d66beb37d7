//! What cannot have happened yet, where some facts have and some cards are held back.
//!
//! A card cannot have left its place unless its cover has, and unless it has a host, and so on. A
//! state that breaks one of these rules is impossible, and one that breaks a ban is lost.

use crate::bits::{Cards, DECK, FLOORS, KINGS, with_successors};
use crate::pattern::{Ban, Pattern};
use crate::room::Room;
use crate::start::Start;

/// The most that can have happened in a state that is not yet known to be lost.
#[derive(Clone, Copy)]
pub struct Ceiling {
    pub gone: Cards,
    pub home: Cards,
    pub cleared: Cards,
}

pub const ANYTHING: Ceiling = Ceiling { gone: DECK, home: DECK, cleared: DECK | FLOORS };

/// What a ceiling is worked out from.
pub struct Premises<'a> {
    pub start: &'a Start,
    /// The facts that have happened, and the only cards that are worth ruling out.
    pub scope: Pattern,
    /// Bans whose facts have all happened.
    pub bans: &'a [Ban],
}

impl Premises<'_> {
    /// Holds these cards back, and with them all that the rules and the bans then rule out. It
    /// stops as soon as that is one of the facts.
    pub fn lowered(&self, ceiling: Ceiling, mut in_place: Cards, mut not_home: Cards) -> Ceiling {
        let Ceiling { mut gone, mut home, mut cleared } = ceiling;
        let Pattern { done, .. } = self.scope;
        loop {
            in_place &= gone;
            gone &= !in_place;
            home &= !with_successors(not_home | in_place);
            cleared &= !self.start.cleared_by(in_place);
            if done.gone & !gone | done.home & !home != 0 {
                return Ceiling { gone, home, cleared };
            }

            let guests = done.gone & !home;
            let room = Room::new(self.start, cleared, done.home, guests);
            // A King that is a guest is counted among those that fill the columns, so it has one.
            let leaving = (self.start.face_up | cleared) & (room.leaving | guests & KINGS);
            let going_home = cleared & room.going_home;
            let (open_gone, open_home) =
                (self.scope.in_place & gone & !home, self.scope.not_home & home);
            (in_place, not_home) = (open_gone & !leaving, open_home & !going_home);
            if in_place | not_home != 0 {
                continue;
            }
            if open_gone | open_home != 0 {
                for ban in self.bans {
                    let in_force = if ban.pattern.is_escaped(gone, home) { 0 } else { DECK };
                    in_place |= ban.leaving & in_force;
                    not_home |= ban.going_home & in_force;
                }
                in_place &= open_gone;
                not_home &= open_home;
            }
            if in_place | not_home == 0 {
                return Ceiling { gone, home, cleared };
            }
        }
    }
}
