//! A position in full: a state, and the seat of each guest.

use super::Side;
use crate::bits::{Cards, FLOOR, FLOORS, Index, KINGS, bit, count, each, has, highest};
use crate::start::Start;
use crate::state::State;

#[derive(Clone, Copy)]
pub struct Arrangement<'a> {
    pub start: &'a Start,
    pub state: &'a State,
    /// The guests that lie on their lower hosts.
    pub low: Cards,
}

/// The guests that lie on their lower hosts at the start.
pub fn first_low(start: &Start) -> Cards {
    let guests = each(start.gone & !start.home);
    let low = guests.filter(|&guest| start.beneath(guest) == Side::Lower.host(guest));
    low.fold(0, |low, guest| low | bit(guest))
}

/// The guests on their lower hosts after a card has moved to a seat, or to `None`, which is home.
pub(super) fn seated(low: Cards, card: Index, side: Option<Side>) -> Cards {
    if side == Some(Side::Lower) { low | bit(card) } else { low & !bit(card) }
}

impl Arrangement<'_> {
    pub(super) fn side(&self, guest: Index) -> Side {
        if has(self.low, guest) { Side::Lower } else { Side::Upper }
    }

    fn beneath(&self, card: Index) -> Index {
        if !has(self.state.gone, card) {
            self.start.beneath(card)
        } else if has(self.state.free, card) {
            FLOOR
        } else {
            self.side(card).host(card)
        }
    }

    /// The guests that lie on a card.
    fn guests_on(&self, host: Index) -> Cards {
        let high = self.state.guests() & !self.low;
        bit(Side::Upper.host(host)) & self.low | bit(Side::Lower.host(host)) & high
    }

    /// Whether a card has a host or a floor on this side, covered by a guest or not.
    pub(super) fn has_seat(&self, card: Index, side: Side) -> bool {
        match side.host(card) {
            FLOOR => true,
            _ if side == Side::Lower && !self.start.has_lower_seats() => false,
            host => has(self.state.hosts(), host),
        }
    }

    /// `None` if a face-up card can move to a seat that it has, or a cleared one go home. Otherwise,
    /// the guests of which one must hop first: those on the host or the card that goes home, or
    /// those between the card and a host in its load.
    pub(super) fn in_the_way(&self, card: Index, side: Option<Side>) -> Option<Cards> {
        let mut link = side.map_or(card, |side| side.host(card));
        if link == FLOOR {
            let kings = self.state.guests() & KINGS & !self.low;
            return (count(kings >> 48) >= count(self.state.cleared >> FLOOR)).then_some(kings);
        }
        if self.guests_on(link) != 0 {
            return Some(self.guests_on(link));
        }
        side?;
        let mut between = 0;
        while link != card {
            between |= bit(link);
            link = self.beneath(link);
            if link >= FLOOR {
                return None;
            }
        }
        Some(between & self.state.gone)
    }

    /// The guests under which no chain reaches a floor, since it runs in a circle: those of one
    /// circle, and any that lead to it.
    pub fn afloat(&self) -> Cards {
        let mut standing = FLOORS;
        let mut doubted = self.state.guests();
        while doubted != 0 {
            let (mut link, mut chain) = (highest(doubted), 0);
            while !has(standing | chain, link) {
                chain |= bit(link);
                link = self.beneath(link);
            }
            if has(chain, link) {
                return chain & self.state.gone;
            }
            standing |= chain;
            doubted &= !chain;
        }
        0
    }

    /// The guests that can hop now, among these and those that are in their way.
    pub fn hops_toward(&self, mut wanted: Cards) -> Cards {
        let (mut met, mut hops) = (0, 0);
        while let Some(guest) = each(wanted & !met).next() {
            met |= bit(guest);
            let side = self.side(guest).other();
            if self.has_seat(guest, side) {
                match self.in_the_way(guest, Some(side)) {
                    None => hops |= bit(guest),
                    Some(guests) => wanted |= guests,
                }
            }
        }
        hops
    }
}
