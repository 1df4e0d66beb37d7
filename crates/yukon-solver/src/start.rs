//! The position that a search starts from: what lies on what, until it moves.

use yukon_core::{Card, Column, Position};

use crate::bits::{Cards, Index, KINGS, bit, each, has, hosts_of, index_of, pair, twin};
use crate::state::{State, seating};

/// Stands for a card where there is none: under the bottom of a column, or on its top.
pub const NONE: Index = 63;

/// What never changes during a search. A card's *place* is where it lies here.
pub struct Start {
    beneath: [u8; 64],
    above: [u8; 64],
    /// The cards that lie face up.
    pub face_up: Cards,
    /// The cards that leave an empty column behind. No King is among them.
    pub bottoms: Cards,
    /// How many columns are empty or begin with a King.
    pub open_columns: u32,
    /// The state before any step.
    pub state: State,
}

impl Start {
    pub fn new(position: &Position) -> Start {
        let table = position.table();
        let home = Card::all().filter(|&card| table.foundations().holds(card));
        let home = home.fold(0, |cards, card| cards | bit(index_of(card)));
        let mut start = Start {
            beneath: [NONE as u8; 64],
            above: [NONE as u8; 64],
            face_up: 0,
            bottoms: 0,
            open_columns: 0,
            state: State { gone: home, home, seatings: 0, cleared: home },
        };
        for column in Column::ALL {
            start.add_column(position.face_down(column), table.face_up(column));
        }
        start.open_columns = 7 - start.bottoms.count_ones();
        let guests = start.state.guests() & !KINGS;
        for card in each(guests).filter(|&card| has(guests & pair(card), twin(card))) {
            start.state.seatings |= seating(card, start.beneath(card));
        }
        start
    }

    /// A card on a face-up host, and a King at the bottom, lie just as if they had been moved
    /// there, so they count as gone from the outset.
    fn add_column(&mut self, face_down: &[Card], face_up: &[Card]) {
        let mut beneath = NONE;
        for (depth, &card) in face_down.iter().chain(face_up).enumerate() {
            let card = index_of(card);
            self.beneath[card] = beneath as u8;
            self.above[beneath] = card as u8;
            if depth == 0 && !has(KINGS, card) {
                self.bottoms |= bit(card);
            } else if depth == 0 || has(hosts_of(card) & self.face_up, beneath) {
                self.state.gone |= bit(card);
                self.state.cleared |= bit(beneath);
            }
            if depth >= face_down.len() {
                self.face_up |= bit(card);
            }
            beneath = card;
        }
        self.state.cleared |= bit(beneath);
    }

    /// The card under this one's place, or [`NONE`].
    pub fn beneath(&self, card: Index) -> Index {
        Index::from(self.beneath[card % 64]) % 64
    }

    /// The card whose place is on this one, or [`NONE`].
    pub fn above(&self, card: Index) -> Index {
        Index::from(self.above[card % 64]) % 64
    }

    /// The cards that are cleared when these leave their places.
    pub fn cleared_by(&self, cards: Cards) -> Cards {
        each(cards).fold(0, |cleared, card| cleared | bit(self.beneath(card)))
    }
}
