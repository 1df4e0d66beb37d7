//! The rule that no card goes onto its own load.
//!
//! Give each card its choice of what to lie on: the card under its place, its seat, or any host.
//! A position is one such choice for every card, in which every card rests on the table in the
//! end. Hops lead from any such position to any other: take the cards of the other from the table
//! up, and each finds its host uncovered and outside its load. So a state stands for all of them,
//! and a host can be had outside a card's load just if some chain of choices leads from that host
//! to the table and avoids the card. That is Yukon; [`crate::suits`] has the rule for the others.

use crate::bits::{
    Cards, FLOOR, Index, KINGS, bit, each, guests_of, has, hosts_of, lowest, pair, twin,
};
use crate::pattern::Pattern;
use crate::start::Start;
use crate::state::{State, Step, seating};
use crate::suits;

/// Whether hops can prepare a step that there is room for.
pub fn allows(start: &Start, state: &State, step: Step) -> bool {
    if is_free(state, step) {
        return true;
    }
    if start.builds_in_suit() {
        return suits::check(start, state, step).is_ok();
    }
    needs(state, step, |state, hosts, lifted| trap(start, state, hosts, lifted)).is_none()
}

/// Like [`allows`]. The error is a pattern that holds this state and bans the step.
pub fn check(start: &Start, state: &State, step: Step) -> Result<(), Pattern> {
    if is_free(state, step) {
        return Ok(());
    }
    if start.builds_in_suit() {
        return suits::check(start, state, step);
    }
    let trap = needs(state, step, |state, hosts, lifted| loosest_trap(start, state, hosts, lifted));
    trap.map_or(Ok(()), Err)
}

/// A free card takes no host, and stands as if on a floor of its own.
fn is_free(state: &State, step: Step) -> bool {
    matches!(step, Step::Leave(card) if has(state.free, card))
}

/// Asks `find_trap` about each host that the step needs outside a card's load.
fn needs(
    state: &State,
    step: Step,
    find_trap: impl Fn(&State, Cards, Index) -> Option<Pattern>,
) -> Option<Pattern> {
    match step {
        Step::Leave(card) if has(KINGS, card) => None,
        Step::Leave(card) => find_trap(state, hosts_of(card), card),
        // The twin must get onto the other host first, and stay there.
        Step::Join(card, host) => {
            let seated = State { seatings: state.seatings | seating(card, host), ..*state };
            let trap = find_trap(&seated, bit(host), card)
                .or_else(|| find_trap(state, bit(twin(host)), twin(card)))?;
            Some(trap.before(step).and(Pattern::guest(twin(card))))
        }
        // A guest must get onto the card's twin.
        Step::Home(card) => {
            let guest = each(guests_of(card) & state.guests()).next()?;
            Some(find_trap(state, bit(twin(card)), guest)?.and(Pattern::guest(guest)))
        }
    }
}

/// A trap that names as few seatings as it can, or the search would try both ways of many that do
/// not matter.
fn loosest_trap(start: &Start, state: &State, hosts: Cards, lifted: Index) -> Option<Pattern> {
    let first = trap(start, state, hosts, lifted)?;
    Some(each(first.done.seatings).fold(first, |loosest, doubted| {
        let seatings = loosest.done.seatings & !bit(doubted);
        trap(start, &State { seatings, ..*state }, hosts, lifted).unwrap_or(loosest)
    }))
}

/// Follows every chain of choices down from the hosts. If all end at `lifted`, returns the facts
/// that kept each card met from any other choice.
fn trap(start: &Start, state: &State, hosts: Cards, lifted: Index) -> Option<Pattern> {
    let mut trap = Pattern::default();
    let mut met = bit(lifted);
    let mut wanted = hosts;
    let mut waiting = hosts & state.hosts();
    while waiting != 0 {
        let mut card = lowest(waiting);
        waiting &= waiting - 1;
        while !has(met | state.gone, card) {
            met |= bit(card);
            trap.in_place |= bit(card);
            card = start.beneath(card);
            if card >= FLOOR {
                return None;
            }
        }
        if has(met, card) {
            continue;
        }
        if has(KINGS | state.free, card) {
            return None;
        }
        met |= bit(card);
        trap.done.gone |= bit(card);
        if let Some(seat) = state.seat(card) {
            trap.done.seatings |= state.seatings & pair(card);
            trap.not_home |= bit(twin(card));
            waiting |= bit(seat);
        } else {
            wanted |= hosts_of(card);
            waiting |= hosts_of(card) & state.hosts();
        }
    }
    let missing = wanted & !met;
    trap.done.home |= missing & state.home;
    for covered in each(missing & !state.home) {
        trap.in_place |= bit(start.above(covered));
    }
    Some(trap)
}
