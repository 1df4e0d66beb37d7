//! The rule that no card goes onto its own load, and all that follows from it for the seats.
//!
//! A step needs one card or floor uncovered: the host, or the card that goes home. With that
//! reserved, a seat is *barred* if its host is missing, if another guest has no other seat, or if
//! every chain of places and open seats from the host to the floor passes through the guest. No
//! position has a guest on a barred seat. So the step is impossible if some guest has both barred,
//! or if the moving card's own seat is.

use super::{Side, witness};
use crate::bits::{Cards, FLOOR, FLOORS, Index, KINGS, bit, count, each, has, lowest};
use crate::pattern::Pattern;
use crate::start::Start;
use crate::state::{State, Step};

/// Whether some seating may allow a step that there is room for. The error is a pattern that holds
/// this state and bans the step.
pub fn check(start: &Start, state: &State, step: Step) -> Result<(), Pattern> {
    if witness::exists(start, state, step) { Ok(()) } else { check_in_full(start, state, step) }
}

pub fn check_in_full(start: &Start, state: &State, step: Step) -> Result<(), Pattern> {
    match step {
        Step::Home(card) => Seats::new(start, state, card).bar_all(),
        Step::Leave(card) | Step::Join(card, _) => {
            let mut reasons = Pattern::default();
            for side in Side::BOTH {
                match check_seat(start, state, card, side) {
                    Ok(()) => return Ok(()),
                    Err(reason) => reasons = reasons.and(reason),
                }
            }
            Err(reasons)
        }
    }
}

fn check_seat(start: &Start, state: &State, card: Index, side: Side) -> Result<(), Pattern> {
    missing_host(start, state, card, side).map_or(Ok(()), Err)?;
    let mut seats = Seats::new(start, state, side.host(card));
    seats.bar_all()?;
    let reason = match side.host(card) {
        FLOOR => seats.full_floors(card, 0),
        host => seats.trap(host, card),
    };
    reason.map_or(Ok(()), Err)
}

/// Why a card has no host on a side, if it has none.
fn missing_host(start: &Start, state: &State, card: Index, side: Side) -> Option<Pattern> {
    let (host, mut reason) = (side.host(card), Pattern::default());
    if side == Side::Lower && (!start.has_lower_seats() || host > FLOOR) {
        return Some(reason);
    } else if host == FLOOR || has(state.hosts(), host) {
        return None;
    } else if has(state.home, host) {
        reason.done.home = bit(host);
    } else {
        reason.in_place = bit(start.above(host));
    }
    Some(reason)
}

struct Seats<'a> {
    start: &'a Start,
    state: &'a State,
    /// The card, or one floor, that must stay uncovered.
    reserved: Index,
    /// The guests whose seat is barred, on each side.
    barred: [Cards; 2],
    /// The facts that bar each of those seats.
    reasons: [[Pattern; 2]; 52],
}

impl<'a> Seats<'a> {
    fn new(start: &'a Start, state: &'a State, reserved: Index) -> Seats<'a> {
        Seats { start, state, reserved, barred: [0; 2], reasons: [[Pattern::default(); 2]; 52] }
    }

    /// Bars all that can be barred, the plainest first. Fails if that leaves a guest no seat.
    fn bar_all(&mut self) -> Result<(), Pattern> {
        self.bar_each(|seats, guest, side| match side.host(guest) {
            host if host == seats.reserved && host != FLOOR => Some(Pattern::default()),
            _ => missing_host(seats.start, seats.state, guest, side),
        })?;
        while self.bar_each(Seats::taken)?
            || self.bar_each(|seats, guest, side| seats.trap(side.host(guest), guest))?
        {}
        Ok(())
    }

    /// Bars each open seat that the rule gives a reason for, and says whether there was one.
    fn bar_each(
        &mut self,
        rule: impl Fn(&Self, Index, Side) -> Option<Pattern>,
    ) -> Result<bool, Pattern> {
        let before = self.barred;
        for side in Side::BOTH {
            for guest in each(self.state.guests() & !self.barred[side as usize]) {
                let Some(reason) = rule(self, guest, side) else { continue };
                self.barred[side as usize] |= bit(guest);
                self.reasons[guest][side as usize] = reason;
                if let Some(other) = self.pushed(guest, side.other()) {
                    return Err(other.and(reason));
                }
            }
        }
        Ok(self.barred != before)
    }

    /// Why a card is a guest that cannot lie on this side, if it is one.
    fn pushed(&self, card: Index, side: Side) -> Option<Pattern> {
        has(self.barred[side as usize], card)
            .then(|| self.reasons[card][side as usize].and(Pattern::guest(card)))
    }

    /// Why other guests need this seat.
    fn taken(&self, guest: Index, side: Side) -> Option<Pattern> {
        match side.host(guest) {
            FLOOR => self.full_floors(guest, u8::from(self.reserved == FLOOR)),
            host => self.pushed(side.host(host), side),
        }
    }

    /// Why the other Kings need every floor but the reserved ones.
    fn full_floors(&self, king: Index, reserved: u8) -> Option<Pattern> {
        let others = self.barred[Side::Lower as usize] & KINGS & !bit(king);
        (count(others >> 48) + reserved >= count(self.state.cleared >> FLOOR)).then(|| {
            let covered = each(FLOORS & !self.state.cleared);
            let in_place = covered.fold(0, |cards, floor| cards | bit(self.start.above(floor)));
            let kings = each(others).filter_map(|other| self.pushed(other, Side::Lower));
            kings.fold(Pattern { in_place, ..Pattern::default() }, Pattern::and)
        })
    }

    /// Follows every chain down from the host. If all end at `lifted`, returns the facts that kept
    /// each card met from any other choice.
    fn trap(&self, host: Index, lifted: Index) -> Option<Pattern> {
        if host == FLOOR {
            return None;
        }
        let mut met = bit(lifted);
        let mut waiting = bit(host);
        while waiting != 0 {
            let card = lowest(waiting);
            met |= bit(card);
            if !has(self.state.gone, card) {
                waiting |= bit(self.start.beneath(card));
            } else if has(self.state.free, card) {
                return None;
            } else {
                let open = Side::BOTH.into_iter().filter(|&s| !has(self.barred[s as usize], card));
                waiting = open.fold(waiting, |waiting, side| waiting | bit(side.host(card)));
            }
            waiting &= !met;
            if waiting & FLOORS != 0 {
                return None;
            }
        }
        met &= !bit(lifted);
        let mut trap = Pattern { in_place: met & !self.state.gone, ..Pattern::default() };
        trap.done.gone = met & self.state.gone;
        for side in Side::BOTH {
            let barred = each(met & self.barred[side as usize]);
            let ways_out = barred.filter(|&guest| !has(met | bit(lifted), side.host(guest)));
            trap = ways_out.fold(trap, |trap, guest| trap.and(self.reasons[guest][side as usize]));
        }
        Some(trap)
    }
}
