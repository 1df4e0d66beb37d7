//! The lemmas of Russian and Alaska, which take the place of lemmas 2 to 5.
//!
//! A guest lies on one of its *seats*. The upper one is on the next higher card of its suit, or on
//! a floor for a King. The lower one is on the next lower card, and only Alaska has it.
//!
//! As in `lemmas.rs`, each `may` function is false only for what cannot be.

use yukon_core::Card;

use crate::lemmas::{may_be_cleared, may_be_host, previous};
use crate::moment::Moment;
use crate::set::Set;
use crate::start::{Start, has_lower_seats};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Lower,
    Upper,
}

const SIDES: [Side; 2] = [Side::Upper, Side::Lower];

/// Lemma 6, guests. Whether a card that was in its place at the start may be a guest at this
/// moment, or become one by the next move. It must be face up, and have one of its seats while
/// every other guest has one too. Lemma 9 is used only `with_footing`.
pub fn may_be_guest(start: &Start, moment: Moment, card: Card, with_footing: bool) -> bool {
    let may_sit = |side| {
        let mut seats = Seats::new(start, moment, with_footing);
        seats.sitters = seats.sitters.with(card);
        seats.bar(card, if side == Side::Upper { Side::Lower } else { Side::Upper });
        seats.may_take(card, side) && seats.may_suffice()
    };
    (!start.face_down.has(card) || may_be_cleared(moment, start.cover(card)))
        && SIDES.into_iter().any(may_sit)
}

/// Lemma 7, home. Whether a card may be home at this moment, or go there by the next move. The one
/// below it must be home, its cover must have left, and every guest must have a seat elsewhere.
pub fn may_be_home(start: &Start, moment: Moment, card: Card, with_footing: bool) -> bool {
    // Just before it goes home a card is uncovered, so it is no more a host then than after.
    let no_host = Moment { home: moment.home.with(card), ..moment };
    previous(card).is_none_or(|previous| !moment.not_home.has(previous))
        && may_be_cleared(moment, start.cover(card))
        && Seats::new(start, no_host, with_footing).may_suffice()
}

/// What is known of the seats at one moment.
struct Seats<'a> {
    start: &'a Start,
    moment: Moment,
    with_footing: bool,
    /// The cards that need a seat: the guests, and a card that takes one by the next move.
    sitters: Set,
    /// The cards that cannot have their seat, on each side.
    barred: [Set; 2],
}

impl Seats<'_> {
    fn new(start: &Start, moment: Moment, with_footing: bool) -> Seats<'_> {
        let sitters = moment.left.common(moment.not_home);
        Seats { start, moment, with_footing, sitters, barred: Default::default() }
    }

    fn bar(&mut self, card: Card, side: Side) {
        self.barred[side as usize] = self.barred[side as usize].with(card);
    }

    fn is_barred(&self, card: Card, side: Side) -> bool {
        self.barred[side as usize].has(card)
    }

    /// Bars seats until nothing changes. False if that leaves a sitter with none.
    fn may_suffice(mut self) -> bool {
        let mut cards = self.sitters;
        if self.with_footing {
            cards = cards.union(self.moment.left);
        }
        loop {
            let before = self.barred;
            for card in cards.iter() {
                for side in SIDES {
                    if !self.is_barred(card, side) && !self.may_take(card, side) {
                        self.bar(card, side);
                    }
                }
            }
            if self.barred == before {
                return !self.sitters.meets(before[0].common(before[1]));
            }
        }
    }

    /// Lemma 8, seats. A host is not home, and its cover has left. It does not lie on its guest,
    /// nor does the card beyond it lie on it, as each must if it has no seat further on. A King
    /// needs a floor that its first card has left and no other King must fill.
    fn may_take(&self, card: Card, side: Side) -> bool {
        let Seats { start, moment, .. } = *self;
        if side == Side::Upper && card.fits_in_empty_column() {
            let floors = start.bottoms.iter().filter(|&&bottom| may_be_cleared(moment, bottom));
            let on_floors = self.sitters.common(self.barred[Side::Lower as usize]).without(card);
            return floors.count() > on_floors.iter().filter(|c| c.fits_in_empty_column()).count();
        }
        let Some(host) = self.host(card, side) else { return false };
        let faces_back = |other| self.sitters.has(other) && self.is_barred(other, side);
        may_be_host(start, moment, host)
            && !faces_back(host)
            && !self.host(host, side).is_some_and(faces_back)
            && (!self.with_footing || self.may_stand(host, &mut Set::default().with(card)))
    }

    /// Lemma 9, footing. Under a host, a chain of different cards leads down to the floor, and its
    /// guest is not among them. Each is in its place or on a seat. This looks for such a chain
    /// without the `avoided` cards, to which it adds those that it has tried.
    fn may_stand(&self, card: Card, avoided: &mut Set) -> bool {
        if avoided.has(card) {
            return false;
        }
        *avoided = avoided.with(card);
        let mut stands = |beneath| self.may_stand(beneath, avoided);
        if !self.moment.left.has(card) && self.start.beneath(card).is_none_or(&mut stands) {
            return true;
        }
        let mut sides = SIDES.into_iter().filter(|&side| !self.is_barred(card, side));
        !self.moment.not_left.has(card)
            && sides.any(|side| match self.host(card, side) {
                Some(host) => stands(host),
                None => side == Side::Upper,
            })
    }

    /// The card that a seat is on, unless it is on a floor or there is no such seat.
    fn host(&self, card: Card, side: Side) -> Option<Card> {
        match side {
            Side::Upper => card.rank().above().map(|rank| Card::new(rank, card.suit())),
            Side::Lower => previous(card).filter(|_| has_lower_seats(self.start.rules)),
        }
    }
}
