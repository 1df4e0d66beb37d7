//! Chooses lenient games, in search of one that is lost for a simple reason.
//!
//! In a lenient game some cards are *free*: they may leave once a host has been cleared, even one
//! that is taken or home, and they take up no room. The others are *strict*. Every real game is a
//! lenient game too, and steps are barred only for reasons that hold in the real one. So each dead
//! end of a lenient game is a real dead end, and what is chosen here decides nothing.
//!
//! A board is hard when its deadlocks can be blamed on many cards, for the search then goes through
//! all their combinations. Where those cards are free, it must find the reason that lies deeper.
//!
//! A lenient win has *cheats*: the free cards that it could not do with strict. No game is lost in
//! which all the cheats of a win are free. So one of each win's cheats is made strict, and as few
//! cards as will do for all the wins so far.

use crate::bits::{Cards, DECK, Index, bit, each, pair};
use crate::footing;
use crate::start::Start;
use crate::state::State;

/// The try to win with one cheat fewer is given up after this many dead ends.
const PATIENCE: u32 = 3;
/// After this many games no strict card is set free again, so the real game is at most 52 away.
const MOST_GAMES: usize = 900;

pub struct Leniency {
    /// Yukon's twins compete for the same hosts, so they are free or strict together.
    has_twins: bool,
    strict: Cards,
    /// The cheats of each win that no other improves on.
    wins: Vec<Cards>,
    games: usize,
    /// How much of the cheating each card does.
    guilt: [u32; 52],
    trial: Option<Trial>,
}

/// A try to win with fewer cheats than the last win had.
#[derive(Clone, Copy)]
struct Trial {
    cheats: Cards,
    untried: Cards,
    dead_ends: u32,
}

impl Leniency {
    /// The most that it holds, with a list that is growing.
    pub const BYTES: usize = 16 << 10;

    /// Begins with every card free.
    pub fn new(start: &Start) -> Leniency {
        let has_twins = !start.builds_in_suit();
        Leniency { has_twins, strict: 0, wins: Vec::new(), games: 0, guilt: [0; 52], trial: None }
    }

    /// The free cards of the game to play after a win through these states, unless it has no cheats.
    pub fn after_win(&mut self, start: &Start, states: &[State]) -> Option<Cards> {
        let cheats = self.cheats(start, states);
        let untried = self.trial.map_or(cheats, |trial| trial.untried & cheats);
        (cheats != 0).then(|| self.next_trial(cheats, untried))
    }

    /// The free cards of another game, if it is time to give this one up.
    pub fn after_dead_end(&mut self) -> Option<Cards> {
        let trial = self.trial.as_mut()?;
        trial.dead_ends += 1;
        let Trial { cheats, untried, dead_ends } = *trial;
        (dead_ends == PATIENCE).then(|| self.next_trial(cheats, untried))
    }

    fn group(&self, card: Index) -> Cards {
        if self.has_twins { pair(card) } else { bit(card) }
    }

    /// As few free cards as allow all the steps between these states.
    fn cheats(&self, start: &Start, states: &[State]) -> Cards {
        states.windows(2).fold(0, |cheats, ends| {
            let step = ends[0].step_to(&ends[1]);
            let suffice = |free| {
                let state = State { free, ..ends[0] };
                state.has_room_for(start, step) && footing::allows(start, &state, step)
            };
            if suffice(cheats) {
                return cheats;
            }
            each(ends[0].free & !cheats).fold(ends[0].free, |free, card| {
                let fewer = free & !self.group(card);
                if fewer != free && suffice(fewer) { fewer } else { free }
            })
        })
    }

    fn next_trial(&mut self, cheats: Cards, untried: Cards) -> Cards {
        let least_guilty = each(untried).min_by_key(|&card| self.guilt[card]);
        let spared = least_guilty.map(|card| self.group(card)).filter(|&group| group != cheats);
        self.trial = spared.map(|group| Trial { cheats, untried: untried & !group, dead_ends: 0 });
        match spared {
            Some(group) => cheats & !group,
            None => self.next_game(cheats),
        }
    }

    /// Makes the guiltiest of the cheats strict, and frees the cards that no win needs strict then.
    fn next_game(&mut self, cheats: Cards) -> Cards {
        self.games += 1;
        self.wins.retain(|earlier| cheats & !earlier != 0);
        self.wins.push(cheats);
        self.guilt = [0; 52];
        for &win in &self.wins {
            each(win).for_each(|card| self.guilt[card] += 100_000 / win.count_ones().pow(2));
        }
        let mut earlier: Vec<_> = each(self.strict).filter(|_| self.games < MOST_GAMES).collect();
        earlier.sort_by_key(|&card| self.guilt[card]);
        let guiltiest = each(cheats).max_by_key(|&card| self.guilt[card]);
        self.strict |= guiltiest.map_or(0, |card| self.group(card));
        for card in earlier {
            let fewer = self.strict & !self.group(card);
            if self.wins.iter().all(|win| win & fewer != 0) {
                self.strict = fewer;
            }
        }
        DECK & !self.strict
    }
}
