//! Which cards have caused deadlocks of late. This steers a hard search, and decides nothing.

use crate::bits::{Cards, Index, each};

/// The suspicion on a card that every deadlock involves.
pub const FULL_SUSPICION: i32 = 4096;
/// About how many deadlocks are remembered.
const MEMORY: u16 = 16;

pub struct Suspects([u16; 64]);

impl Suspects {
    pub fn new() -> Suspects {
        Suspects([0; 64])
    }

    /// Notes the cards of one more deadlock.
    pub fn note(&mut self, cards: Cards) {
        self.0.iter_mut().for_each(|suspicion| *suspicion -= *suspicion / MEMORY);
        each(cards).for_each(|card| self.0[card] += FULL_SUSPICION as u16 / MEMORY);
    }

    pub fn suspicion(&self, card: Index) -> i32 {
        i32::from(self.0[card % 64])
    }
}
