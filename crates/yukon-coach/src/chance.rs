//! From the value of a plan to the chance that a player is told.
//!
//! A value is a share of all the arrangements of the unseen cards. Few Russian deals can be won, and
//! players are dealt only those, so that share would be far too low for them. They are told the
//! chance on a deal that can be won.

use yukon_core::{Rules, Table};

/// The best of several estimates tends to be too high, so Alaska's odds are scaled by this. It was
/// chosen on KPat's deals 2000001 to 2002000.
const ALASKA_ODDS: f32 = 0.93;
/// On a winnable Russian deal, the odds against the coach are the share of arrangements that it
/// loses, times a factor, plus a term that grows as the share that it wins nears 0. Each is given
/// with every card showing and at the deal, and was chosen on KPat's deals from 2000001 on.
const FACTOR: [f32; 2] = [0.05, 0.39];
const TERM: [f32; 2] = [0.004, 0.000_01];
const DEALT: usize = 21;
/// An estimate stays this far from 0 and from 1, which only a proof gives.
const DOUBT: f32 = 0.001;

/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(pub f32);

impl Eq for Chance {}

impl Chance {
    pub const LOST: Chance = Chance(0.0);
    pub const WON: Chance = Chance(1.0);

    /// The chance over all arrangements, on a table whose best plan has this value.
    pub fn estimated(rules: Rules, value: f32) -> Chance {
        let scaled = |odds: f32| odds * value / (odds * value + 1.0 - value);
        let (chance, least) = match rules {
            Rules::Yukon => (value, DOUBT),
            Rules::Russian => (scaled(1.0), 1e-6),
            Rules::Alaska => (scaled(ALASKA_ODDS), DOUBT),
        };
        Chance(chance.clamp(least, 1.0 - DOUBT))
    }
}

/// Whether so few of a game's deals can be won that the coach's chances suppose one that can.
pub fn supposes_a_winnable_deal(rules: Rules) -> bool {
    match rules {
        Rules::Russian => true,
        Rules::Yukon | Rules::Alaska => false,
    }
}

/// The chance to tell, given that over all arrangements.
pub fn told(table: &Table, chance: f32) -> f32 {
    if !supposes_a_winnable_deal(table.rules()) || chance == 0.0 || chance == 1.0 {
        return chance;
    }
    let late = 1.0 - table.unseen().len().min(DEALT) as f32 / DEALT as f32;
    let blend = |[open, dealt]: [f32; 2], late: f32| dealt + (open - dealt) * late;
    let factor = blend(FACTOR, late) + blend(TERM, late * late) / (chance * chance);
    (1.0 / (1.0 + (1.0 - chance) * factor)).clamp(DOUBT, 1.0 - DOUBT)
}

/// Turns a game's chances, before each move and after it, into those to tell. A move keeps the same
/// share of either. That the deal can be won does not make up for what moves gave away, so the
/// chance at a new card is that of a player who gave away nothing, times the share that is left.
pub fn retell(tables: &[Table], chances: &mut [f32], kept: &mut [f32]) {
    if !supposes_a_winnable_deal(tables[0].rules()) {
        return;
    }
    let (mut left, mut chance) = (1.0, told(&tables[0], chances[0]));
    for (index, kept) in kept.iter_mut().enumerate() {
        let (next, is_news) = (chances[index + 1], chances[index + 1] != *kept);
        let share = if chances[index] > 0.0 { *kept / chances[index] } else { 1.0 };
        (chances[index], *kept, left) = (chance, chance * share, (left * share).max(DOUBT));
        chance = match is_news {
            true => next.max(left * told(&tables[index + 1], (next / left).min(1.0 - DOUBT))),
            false => *kept,
        };
    }
    chances[kept.len()] = chance;
}
