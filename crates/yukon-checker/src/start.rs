//! Where each card has its place.

use yukon_core::{Card, Column, Position};

use crate::moment::{Moment, twin};
use crate::set::Set;

pub struct Start {
    beneath: [Option<Card>; 52],
    cover: [Option<Card>; 52],
    /// The card whose place is on each column's floor.
    pub bottoms: [Option<Card>; 7],
    pub face_down: Set,
    /// All that is true before the first move.
    pub moment: Moment,
}

impl Start {
    pub fn new(position: &Position) -> Start {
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

        let is_home = |card| position.table().foundations().holds(card);
        let is_guest = |card: Card| match beneath[card.index()] {
            Some(host) => card.fits_on(host) && !face_down.has(host),
            None => card.fits_in_empty_column() && !is_home(card),
        };
        let deck: Set = Card::all().collect();
        let mut moment = Moment { not_left: deck, not_home: deck, ..Moment::default() };
        for card in Card::all() {
            if is_home(card) {
                moment = moment.with_home(card);
            } else if is_guest(card) {
                moment = moment.with_left(card);
                if let Some(host) = beneath[card.index()].filter(|_| is_guest(twin(card))) {
                    moment = moment.with_seat(card, host);
                }
            }
        }
        Start { beneath, cover, bottoms, face_down, moment }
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
