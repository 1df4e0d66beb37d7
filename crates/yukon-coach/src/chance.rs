//! The chance that the coach wins, and the gap between a proof and an estimate.

use crate::engine::reach::Reach;
use crate::engine::sketch::Sketch;

/// An estimate stays this far from 0 and from 1, which only a proof gives.
const DOUBT: f32 = 0.001;

/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(pub f32);

impl Eq for Chance {}

impl Chance {
    pub const LOST: Chance = Chance(0.0);
    pub const WON: Chance = Chance(1.0);

    /// The chance at a sketch, given what the network makes of it.
    pub fn estimated(sketch: &Sketch, value: f32) -> Chance {
        match Reach::is_lost(&sketch.frame, &sketch.state) {
            true => Chance::LOST,
            false => Chance(value.clamp(DOUBT, 1.0 - DOUBT)),
        }
    }
}
