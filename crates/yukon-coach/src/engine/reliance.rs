//! Which face-up cards cannot leave until a certain unseen card has turned up.
//!
//! A game is lost when such a card lies over the very card that it waits for, so this is most of
//! the risk that a plan runs.

use super::cards::{DECK, Set, each, pair, twins};
use super::reach::Reach;
use super::sketch::Sketch;

/// Who waits for whom. Twins that are both unseen are waited for together: either may do.
pub struct Reliance {
    /// For each loose card, how many lone unseen cards it waits for, and how many unseen pairs.
    pub awaited: [[u8; 2]; 52],
    /// For each unseen card, how many face-down cards lie under those that wait for it.
    pub traps: [u8; 52],
    /// Roughly the chance that some awaited card lies in its trap, in 24ths.
    pub risk: usize,
    /// The loose cards that no unseen card can help.
    pub stranded: Set,
    pub is_lost: bool,
}

impl Reliance {
    /// `alone` is the reach with no unseen card, and `most` is within that with all of them.
    pub fn of(Sketch { frame, state }: &Sketch, alone: &Reach, most: &Reach) -> Reliance {
        let unseen = state.unseen();
        let helped = most.helped_by(unseen).grown(frame, state);
        let (stranded, is_lost) = (state.loose & !helped.lifted, helped.home != DECK);
        let (awaited, traps) = ([[0; 2]; 52], [0; 52]);
        let mut reliance = Reliance { awaited, traps, risk: 0, stranded, is_lost };
        let count = unseen.count_ones() as usize;
        let mut left: Set = unseen;
        while let Some(card) = each(left).next() {
            left &= !pair(card);
            let mut reach = alone.helped_by(unseen & !pair(card));
            while reach.lifted != helped.lifted && reach.grow(frame, state) {}
            let is_pair = unseen & twins(unseen) & pair(card) != 0;
            let mut trap = 0;
            for waiting in each(helped.lifted & !reach.lifted) {
                reliance.awaited[usize::from(waiting)][usize::from(is_pair)] += 1;
                trap += frame.depth(waiting);
            }
            each(pair(card)).for_each(|twin| reliance.traps[usize::from(twin)] = trap);
            let trap = usize::from(trap);
            reliance.risk += trap * if is_pair { trap.saturating_sub(1) } else { count };
        }
        reliance.risk = (24 * reliance.risk).div_ceil((count * count).max(1));
        reliance
    }
}
