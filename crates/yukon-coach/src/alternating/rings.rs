//! Which cards carry which, and so which hosts a card cannot reach because it carries them.

use super::sketch::Sketch;
use crate::cards::{DECK, Id, Set, bit, each, has, hosts, twins};

/// For each face-up card, those that it rests on however it hops.
pub struct Rings([Set; 52]);

impl Rings {
    pub fn of(Sketch { frame, state }: &Sketch) -> Rings {
        let fixed = state.loose | frame.locked & state.placed & twins(state.placed);
        let mut below = [0; 52];
        for card in each(state.loose | state.placed) {
            let seats = state.free & hosts(card);
            below[usize::from(card)] = match has(fixed, card) {
                true => bit(frame.under[usize::from(card)]) & DECK,
                false if seats.is_power_of_two() => seats,
                false => 0,
            };
        }
        let mut all = [0; 52];
        for card in each(state.loose | state.placed).map(usize::from) {
            let mut next = below[card];
            while next & !all[card] != 0 {
                let lower = next.trailing_zeros() as usize;
                all[card] |= next | all[lower];
                next = below[lower];
            }
        }
        Rings(all)
    }

    pub fn below(&self, card: Id) -> Set {
        self.0[usize::from(card)]
    }

    /// The cards of which one must shift before this card can go on this host, if it carries it.
    pub fn between(&self, card: Id, host: Id) -> Option<Set> {
        let below = self.below(host);
        has(below, card).then(|| (below | bit(host)) & !(self.below(card) | bit(card)))
    }
}
