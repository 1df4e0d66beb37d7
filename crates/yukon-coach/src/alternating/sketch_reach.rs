//! What could ever move before the next turn-up, if no move got in the way of another.
//!
//! Here a host is never used up, and never goes home from under its guests. So whatever this
//! leaves out is impossible.

use super::sketch::{Frame, State};
use crate::cards::{ACES, DECK, KINGS, Set, bit, down, each, outnumbering, up};

/// An upper bound on what can be done, which grows round by round.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// Loose cards that may be placed.
    pub placeable: Set,
    /// Cards that are home or may get there.
    pub home: Set,
    /// Cards that are free or may become so.
    pub free: Set,
    /// Loose cards that may leave, by either way.
    pub lifted: Set,
    /// The cards among those that lie on a face-down card.
    pub turners: Set,
    has_space: bool,
}

impl Reach {
    /// The bound before any round, given these unseen cards as if they were showing and free.
    pub fn start(state: &State, granted: Set) -> Reach {
        let (free, has_space) = (state.free | granted, state.spaces > 0);
        Reach { placeable: 0, home: state.home, free, lifted: 0, turners: 0, has_space }
    }

    /// The bound after every round.
    pub fn of(frame: &Frame, state: &State) -> Reach {
        let mut reach = Reach::start(state, 0);
        while reach.grow(frame, state) {}
        reach
    }

    /// Whether the game is lost however the face-down cards lie: it is, even with all of them to
    /// hand and a column dug out. If not, it may still be.
    pub fn is_lost(frame: &Frame, state: &State) -> bool {
        let mut reach = Reach { has_space: true, ..Reach::start(state, state.unseen()) };
        while reach.grow(frame, state) {}
        reach.home != DECK
    }

    /// Whether neither a turn-up nor the win is within the bound.
    pub fn is_hopeless(&self) -> bool {
        self.turners == 0 && self.home != DECK
    }

    /// Adds the actions that those so far allow, and says whether there were any.
    pub fn grow(&mut self, frame: &Frame, state: &State) -> bool {
        let before = (self.placeable, self.home);
        let roomy = outnumbering(self.free, up(state.placed & !self.home));
        self.placeable |= state.loose & (down(roomy) | if self.has_space { KINGS } else { 0 });
        self.home |= (self.home << 4 | ACES) & self.free & roomy & DECK;
        self.has_space |= self.home & state.placed & KINGS != 0;
        let lifted = state.loose & (self.placeable | self.home);
        for card in each(lifted & !self.lifted) {
            match frame.floor(card) {
                Some(column) if frame.hidden[column] > 0 => self.turners |= bit(card),
                Some(_) => self.has_space = true,
                None => self.free |= bit(frame.under[usize::from(card)]),
            }
        }
        self.lifted = lifted;
        before != (self.placeable, self.home)
    }
}
