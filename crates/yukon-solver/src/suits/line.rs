//! Turns winning steps into moves, with as few hops as it can find.
//!
//! A guest hops only when it is in the way of the next step. A card that leaves its place may have
//! two seats, and which is better shows only later, so the few best ways are followed side by side.

use yukon_core::{Move, Position, Target};

use super::Side;
use super::arrangement::{Arrangement, first_low, seated};
use crate::bits::{ACES, Cards, FLOOR, Index, bit, card_at, each, has, lowest};
use crate::start::Start;
use crate::state::{State, Step};

/// How many ways are followed.
const WAYS: usize = 8;
/// How many arrangements are tried to clear the way for one step.
const MOST_TRIES: usize = 100;

/// A way to play the steps so far.
#[derive(Clone, Copy)]
struct Way {
    /// The guests that lie on their lower hosts now.
    low: Cards,
    /// The cards that left their places for their lower hosts.
    left_low: Cards,
    hops: usize,
}

/// An arrangement that was tried, and the number of the one that it is a hop away from.
#[derive(Clone, Copy)]
struct Try {
    low: Cards,
    earlier: usize,
}

/// The moves that lead through these states to a win, unless no hops were found for some step.
/// They are played on the position, so a line that the rules refuse is never returned.
pub fn write(position: Position, start: &Start, states: &[State]) -> Option<Vec<Move>> {
    let mut tries = Vec::new();
    let left_low = best_way(start, states, &mut tries)?.left_low;
    let (mut line, mut low) = (Vec::with_capacity(states.len() + 16), first_low(start));
    for ends in states.windows(2) {
        let (card, sides) = choices(ends);
        let side = sides[usize::from(has(left_low, card)) % sides.len()];
        let found =
            clear_the_way(Arrangement { start, state: &ends[0], low }, card, side, &mut tries)?;
        let before = line.len();
        for (guest, side) in hops_to(&tries, found) {
            line.insert(before, notation(guest, Some(side))?);
        }
        let is_forced = side.is_none() && has(ACES, card) && start.rules.forces_aces();
        if !is_forced && !is_there_already(start, card, side) {
            line.push(notation(card, side)?);
        }
        low = seated(tries[found].low, card, side);
    }
    replayed(position, line)
}

pub(super) fn replayed(mut position: Position, line: Vec<Move>) -> Option<Vec<Move>> {
    let wins = line.iter().all(|&step| position.play(step).is_ok()) && position.table().is_won();
    debug_assert!(wins, "the rules refuse {line:?} at\n{position}");
    wins.then_some(line)
}

fn best_way(start: &Start, states: &[State], tries: &mut Vec<Try>) -> Option<Way> {
    let mut ways = vec![Way { low: first_low(start), left_low: 0, hops: 0 }];
    let mut next = Vec::new();
    for ends in states.windows(2) {
        let (card, sides) = choices(ends);
        for Way { low, left_low, hops } in ways.drain(..) {
            for &side in sides {
                let from = Arrangement { start, state: &ends[0], low };
                let Some(found) = clear_the_way(from, card, side, tries) else { continue };
                let way = Way {
                    low: seated(tries[found].low, card, side),
                    left_low: left_low | seated(0, card, side),
                    hops: hops + hops_to(tries, found).count(),
                };
                keep(&mut next, way);
            }
        }
        std::mem::swap(&mut ways, &mut next);
    }
    ways.first().copied()
}

/// The card that a step moves, and where to: one of its seats, or `None` for home.
fn choices(ends: &[State]) -> (Index, &'static [Option<Side>]) {
    match ends[0].step_to(&ends[1]) {
        Step::Home(card) => (card, &[None]),
        Step::Leave(card) | Step::Join(card, _) => (card, &[Some(Side::Upper), Some(Side::Lower)]),
    }
}

/// A King that was turned up on a floor has its upper seat without a move.
fn is_there_already(start: &Start, card: Index, side: Option<Side>) -> bool {
    side.is_some_and(|side| side.host(card) == FLOOR) && start.beneath(card) >= FLOOR
}

/// Searches for the fewest hops that allow a move, and gives the number of the try that does.
fn clear_the_way(
    from: Arrangement,
    card: Index,
    side: Option<Side>,
    tries: &mut Vec<Try>,
) -> Option<usize> {
    side.is_none_or(|side| from.has_seat(card, side)).then_some(())?;
    tries.clear();
    tries.push(Try { low: from.low, earlier: 0 });
    for at in 0..MOST_TRIES {
        let now = Arrangement { low: tries.get(at)?.low, ..from };
        let in_the_way =
            now.in_the_way(card, side).filter(|_| !is_there_already(from.start, card, side));
        let Some(guests) = in_the_way else { return Some(at) };
        for low in each(now.hops_toward(guests)).map(|guest| now.low ^ bit(guest)) {
            if tries.len() < MOST_TRIES && tries.iter().all(|tried| tried.low != low) {
                tries.push(Try { low, earlier: at });
            }
        }
    }
    None
}

/// The hops that led to a try, from the last to the first.
fn hops_to(tries: &[Try], mut at: usize) -> impl Iterator<Item = (Index, Side)> {
    std::iter::from_fn(move || {
        let Try { low, earlier } = (at != 0).then_some(tries[at])?;
        let guest = lowest(low ^ tries[earlier].low);
        at = earlier;
        Some((guest, if has(low, guest) { Side::Lower } else { Side::Upper }))
    })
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

pub(super) fn notation(card: Index, side: Option<Side>) -> Option<Move> {
    let target = match side.map(|side| side.host(card)) {
        None => Target::Foundation,
        Some(FLOOR) => Target::Empty,
        Some(host) => Target::Card(card_at(host)?),
    };
    Some(Move { card: card_at(card)?, target })
}
