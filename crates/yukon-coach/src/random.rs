//! Seeded random numbers that are the same on every platform.

use rand_mt::Mt;

/// A stream of random choices.
#[derive(Clone, Debug)]
pub struct Random(Box<Mt>);

impl Random {
    pub fn new(seed: u32) -> Random {
        Random(Box::new(Mt::new(seed)))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
