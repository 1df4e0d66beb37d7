//! All that could still be done if only some facts took up room.
//!
//! A guest fills a host, and a host that went home is missing. A relaxation plays every step that
//! these facts leave room for, and lets those steps take up none. So it gets at least as far as any
//! real game, and what it leaves undone can never be done.

use crate::bits::{Cards, DECK, successors};
use crate::pattern::{Ban, Facts};
use crate::room::Room;
use crate::start::Start;

#[derive(Clone, Copy)]
pub struct Relaxation {
    pub gone: Cards,
    pub home: Cards,
    cleared: Cards,
    /// The bans that were last found in force, as one, which holds until its pattern fails.
    bans: Ban,
}

impl Relaxation {
    /// A relaxation that starts with these cards gone, home and cleared.
    pub fn new([gone, home, cleared]: [Cards; 3], bans: &[Ban], blamed: Facts) -> Relaxation {
        Relaxation { gone, home, cleared, bans: Ban::in_force(bans, blamed, gone, home) }
    }

    /// Plays every step that the blamed facts allow. `None` if no deadlock is left.
    #[inline(always)]
    pub fn widened(mut self, start: &Start, bans: &[Ban], blamed: Facts) -> Option<Relaxation> {
        while self.gone != DECK {
            let Relaxation { gone, home, cleared, .. } = self;
            let guests = blamed.gone & !home;
            let room = Room::new(start, cleared, blamed.home, guests);
            let spare = room.going_home & !self.bans.going_home;
            let room = room.leaving & !self.bans.leaving;
            let going_home = successors(home) & cleared & spare & !home;
            let leaving = ((start.face_up | cleared) & room | going_home) & !gone;
            if leaving | going_home != 0 {
                self.gone |= leaving;
                self.home |= going_home;
                self.cleared |= start.cleared_by(leaving);
            } else if self.bans.pattern.holds(blamed, gone, home) {
                return Some(self);
            } else {
                // Bans only lapse, so there is no need to look again until nothing else helps.
                self.bans = Ban::in_force(bans, blamed, gone, home);
            }
        }
        None
    }
}
