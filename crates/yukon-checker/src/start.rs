//! Where each card has its place.

use yukon_core::{Card, Column, Position, Rules};

use crate::moment::{Moment, twin};
use crate::set::Set;

pub struct Start {
    pub rules: Rules,
    beneath: [Option<Card>; 52],
    cover: [Option<Card>; 52],
    /// The card whose place is on each column's floor.
    pub bottoms: [Option<Card>; 7],
    pub face_down: Set,
    /// All that is true before the first move.
    pub moment: Moment,
}

/// Whether the game's lemmas are those of [`crate::seats`], and not of [`crate::lemmas`].
pub fn builds_in_suit(rules: Rules) -> bool {
    match rules {
        Rules::Yukon => false,
        Rules::Russian | Rules::Alaska => true,
    }
}

/// Whether a card may also lie on the next lower card of its suit.
pub fn has_lower_seats(rules: Rules) -> bool {
    match rules {
        Rules::Yukon | Rules::Russian => false,
        Rules::Alaska => true,
    }
}

impl Start {
    /// With `all_in_place`, no card in a column has left yet, even if it lies as a guest would.
    pub fn new(position: &Position, all_in_place: bool) -> Start {
        let (mut beneath, mut cover, mut bottoms) = ([None; 52], [None; 52], [None; 7]);
        let mut face_down = Set::default();
        for column in Column::ALL {
            let cards = [position.face_down(column), position.table().face_up(column)].concat();
            bottoms[column.index()] = cards.first().copied();
            for pair in cards.windows(2) {
                cover[pair[0].index()] = Some(pair[1]);
                beneath[pair[1].index()] = Some(pair[0]);
            }
            face_down = face_down.union(position.face_down(column).iter().copied().collect());
        }

        let rules = position.table().rules();
        let is_home = |card| position.table().foundations().holds(card);
        let is_guest = |card: Card| match beneath[card.index()] {
            Some(host) => rules.fits(card, host) && !face_down.has(host),
            // A guest can hop at any time, and a face-down King cannot go onto its Queen.
            None if has_lower_seats(rules) && face_down.has(card) => false,
            None => card.fits_in_empty_column() && !is_home(card),
        };
        let deck: Set = Card::all().collect();
        let mut moment = Moment { not_left: deck, not_home: deck, ..Moment::default() };
        for card in Card::all() {
            if is_home(card) {
                moment = moment.with_home(card);
            } else if is_guest(card) && !all_in_place {
                moment = moment.with_left(card);
                let has_seat = !builds_in_suit(rules) && is_guest(twin(card));
                if let Some(host) = beneath[card.index()].filter(|_| has_seat) {
                    moment = moment.with_seat(card, host);
                }
            }
        }
        Start { rules, beneath, cover, bottoms, face_down, moment }
    }

    /// The card under this one's place, unless that is the floor.
    pub fn beneath(&self, card: Card) -> Option<Card> {
        self.beneath[card.index()]
    }

    /// The card whose place is on this one.
    pub fn cover(&self, card: Card) -> Option<Card> {
        self.cover[card.index()]
    }
}
