//! Finds the few cards of a deadlock that hold back all the others.
//!
//! Where a deadlock's facts have happened, a few cards that are held back imply the rest, and a
//! pattern may name those alone: each state that this adds lies above the [`crate::ceiling`], so it
//! is impossible or lost. Such patterns turn out to be alike, and so to combine well.

use crate::bits::{Cards, bit, each, highest, lowest};
use crate::ceiling::{ANYTHING, Ceiling, Premises};
use crate::pattern::{Ban, Pattern};
use crate::start::Start;

/// The deadlock with fewer cards held back. All the bans must be in force in it.
pub fn find(start: &Start, deadlock: Pattern, bans: &[Ban]) -> Pattern {
    let premises = Premises { start, scope: deadlock, bans };
    let in_place = cards_in_place(&premises);
    Pattern { in_place, not_home: cards_not_home(&premises, in_place), ..deadlock }
}

/// Prefers the most buried cards, which other deadlocks are least likely to let go.
fn cards_in_place(premises: &Premises) -> Cards {
    let base = premises.lowered(ANYTHING, 0, premises.scope.not_home);
    let most_buried = |cards| each(cards).min_by_key(|&card| premises.start.depth(card));
    fewest(
        base,
        |ceiling| most_buried(ceiling.gone & premises.scope.in_place),
        |ceiling, cards| premises.lowered(ceiling, cards, 0),
    )
}

/// Prefers the highest of the guests that are blamed, for the same reason.
fn cards_not_home(premises: &Premises, in_place: Cards) -> Cards {
    let base = premises.lowered(ANYTHING, in_place, 0);
    let named = premises.bans.iter().fold(0, |cards, ban| cards | ban.pattern.not_home);
    let guests = premises.scope.done.gone | named;
    let pick = |ceiling: &Ceiling| match ceiling.home & premises.scope.not_home {
        0 => None,
        open if open & guests == 0 => Some(lowest(open)),
        open => Some(highest(open & guests)),
    };
    fewest(base, pick, |ceiling, cards| premises.lowered(ceiling, 0, cards))
}

/// Holds back the cards that `pick` names until it has no more, then lets go of each card that
/// the others imply, the last picked first.
fn fewest(
    base: Ceiling,
    pick: impl Fn(&Ceiling) -> Option<usize>,
    hold: impl Fn(Ceiling, Cards) -> Ceiling,
) -> Cards {
    let mut picks = [(0, base); 52];
    let (mut count, mut ceiling) = (0, base);
    while let Some(card) = pick(&ceiling) {
        picks[count] = (bit(card), ceiling);
        count += 1;
        ceiling = hold(ceiling, bit(card));
    }
    let mut kept = 0;
    for &(card, before) in picks[..count].iter().rev() {
        if kept == 0 || pick(&hold(before, kept)).is_some() {
            kept |= card;
        }
    }
    kept
}
