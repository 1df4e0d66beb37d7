//! Turns winning steps into moves, with as few hops as it can find.
//!
//! A guest hops only when it is in the way of the next step. A card that leaves its place may have
//! two seats, and which is better shows only later, so the few best ways are followed side by side.

use yukon_core::{Move, Position, Target};

use super::Side;
use super::arrangement::{Arrangement, first_low};
use crate::bits::{ACES, Cards, FLOOR, Index, bit, card_at, each, has};
use crate::start::Start;
use crate::state::{State, Step};

/// How many ways are followed.
const WAYS: usize = 8;
/// How many arrangements are tried to clear the way for one step.
const MOST_TRIES: usize = 200;

/// One move, after the moves that end with the link numbered `earlier`.
#[derive(Clone, Copy)]
struct Link {
    earlier: usize,
    card: Index,
    /// `None` for home.
    side: Option<Side>,
}

/// A way to play the steps so far.
#[derive(Clone, Copy)]
struct Way {
    low: Cards,
    hops: u32,
    last: usize,
}

/// The moves that lead through these states to a win, unless no hops were found for some step.
/// They are played on the position, so a line that the rules refuse is never returned.
pub fn write(position: Position, start: &Start, states: &[State]) -> Option<Vec<Move>> {
    let mut links = vec![Link { earlier: 0, card: 0, side: None }];
    let mut ways = vec![Way { low: first_low(start), hops: 0, last: 0 }];
    let (mut next, mut tries) = (Vec::new(), Vec::new());
    for ends in states.windows(2) {
        let (card, sides) = match ends[0].step_to(&ends[1]) {
            Step::Home(card) => (card, &[None][..]),
            Step::Leave(card) | Step::Join(card, _) => (card, &Side::BOTH.map(Some)[..]),
        };
        for way in ways.drain(..) {
            for &side in sides {
                let from = Arrangement { start, state: &ends[0], low: way.low };
                tries.clear();
                tries.push(way);
                if let Some(way) = play(from, card, side, &mut tries, &mut links) {
                    keep(&mut next, way);
                }
            }
        }
        std::mem::swap(&mut ways, &mut next);
    }
    let mut line = Vec::with_capacity(states.len() + 16);
    let mut at = ways.first()?.last;
    while at != 0 {
        let Link { earlier, card, side } = links[at];
        if side.is_some() || !has(ACES, card) || !start.rules.forces_aces() {
            line.push(notation(card, side)?);
        }
        at = earlier;
    }
    line.reverse();
    replay(position, line)
}

/// Extends the one way in `tries` by a move, after the fewest hops that allow it.
fn play(
    from: Arrangement,
    card: Index,
    side: Option<Side>,
    tries: &mut Vec<Way>,
    links: &mut Vec<Link>,
) -> Option<Way> {
    side.is_none_or(|side| from.has_seat(card, side)).then_some(())?;
    // A King that was turned up on a floor has this seat already.
    if side.is_some_and(|side| side.host(card) == FLOOR) && from.start.beneath(card) >= FLOOR {
        return tries.pop();
    }
    let mut link = |earlier, card, side| {
        links.push(Link { earlier, card, side });
        links.len() - 1
    };
    for at in 0..MOST_TRIES {
        let Way { low, hops, last } = *tries.get(at)?;
        let now = Arrangement { low, ..from };
        let in_the_way = match side {
            Some(side) => now.in_the_way(card, side),
            None => Some(now.guests_on(card)).filter(|&guests| guests != 0),
        };
        let Some(guests) = in_the_way else {
            let low = if side == Some(Side::Lower) { low | bit(card) } else { low & !bit(card) };
            return Some(Way { low, hops, last: link(last, card, side) });
        };
        for guest in each(now.hops_toward(guests)) {
            let low = low ^ bit(guest);
            if tries.iter().all(|tried| tried.low != low) {
                let last = link(last, guest, Some(now.side(guest).other()));
                tries.push(Way { low, hops: hops + 1, last });
            }
        }
    }
    None
}

/// Keeps the ways with the fewest hops in order, one to each arrangement.
fn keep(ways: &mut Vec<Way>, way: Way) {
    let at = ways.partition_point(|kept| kept.hops <= way.hops);
    if ways[..at].iter().all(|kept| kept.low != way.low) {
        ways.retain(|kept| kept.low != way.low);
        ways.insert(at, way);
        ways.truncate(WAYS);
    }
}

fn notation(card: Index, side: Option<Side>) -> Option<Move> {
    let target = match side.map(|side| side.host(card)) {
        None => Target::Foundation,
        Some(FLOOR) => Target::Empty,
        Some(host) => Target::Card(card_at(host)?),
    };
    Some(Move { card: card_at(card)?, target })
}

fn replay(mut position: Position, line: Vec<Move>) -> Option<Vec<Move>> {
    let wins = line.iter().all(|&step| position.play(step).is_ok()) && position.table().is_won();
    debug_assert!(wins, "the rules refuse {line:?} at\n{position}");
    wins.then_some(line)
}
