//! The rule that no card goes onto its own load.
//!
//! Give each card its choice of what to lie on: the card under its place, its seat, or any host.
//! A position is one such choice for every card, in which every card rests on the table in the
//! end. Hops lead from any such position to any other: take the cards of the other from the table
//! up, and each finds its host uncovered and outside its load. So a state stands for all of them,
//! and a host can be had outside a card's load just if some chain of choices leads from that host
//! to the table and avoids the card.

use crate::bits::{Cards, Index, KINGS, bit, each, guests_of, has, hosts_of, lowest, pair, twin};
use crate::pattern::Pattern;
use crate::start::{NONE, Start};
use crate::state::{State, Step, seating};

/// Checks a step that there is room for. If hops cannot prepare it, the error is a pattern that
/// holds this state, in none of whose states the step can be played.
pub fn check(start: &Start, state: &State, step: Step) -> Result<(), Pattern> {
    match step {
        Step::Leave(card) if has(KINGS, card) => Ok(()),
        Step::Leave(card) => reach(start, state, hosts_of(card), card),
        Step::Join(card, host) => {
            let seated = State { seatings: state.seatings | seating(card, host), ..*state };
            reach(start, &seated, bit(host), card)
                .and_then(|()| reach(start, state, bit(twin(host)), twin(card)))
                .map_err(|trap| trap.before(step).and(Pattern::guest(twin(card))))
        }
        Step::Home(card) => match each(guests_of(card) & state.guests()).next() {
            None => Ok(()),
            Some(guest) => reach(start, state, bit(twin(card)), guest)
                .map_err(|trap| trap.and(Pattern::guest(guest))),
        },
    }
}

/// Whether one of these hosts can be had outside the load of `lifted`. An error names as few
/// seatings as it can, or the search would try both ways of many that do not matter.
fn reach(start: &Start, state: &State, hosts: Cards, lifted: Index) -> Result<(), Pattern> {
    let Some(mut trap) = trap(start, state, hosts, lifted) else {
        return Ok(());
    };
    for doubted in each(trap.done.seatings) {
        let seatings = trap.done.seatings & !bit(doubted);
        trap = self::trap(start, &State { seatings, ..*state }, hosts, lifted).unwrap_or(trap);
    }
    Err(trap)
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
            if card == NONE {
                return None;
            }
        }
        if has(met, card) {
            continue;
        }
        if has(KINGS, card) {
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
