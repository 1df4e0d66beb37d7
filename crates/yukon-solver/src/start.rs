//! The position that a search starts from: what lies on what, until it moves.

use yukon_core::{Card, Column, Position, Rules};

use crate::bits::{
    Cards, FLOOR, Index, KINGS, bit, each, has, hosts_of, index_of, next_higher, next_lower,
};

/// What never changes during a search. A card's *place* is where it lies here.
pub struct Start {
    pub rules: Rules,
    beneath: [u8; 64],
    above: [u8; 64],
    depth: [u8; 64],
    hidden_under: [u8; 64],
    /// The cards that lie face up.
    pub face_up: Cards,
    /// The cards that turn one up when they leave.
    pub on_face_down: Cards,
    /// The cards that count as having left their places already.
    pub gone: Cards,
    /// The cards that are home already.
    pub home: Cards,
    /// The cards and floors on which no card has its place.
    pub cleared: Cards,
}

impl Start {
    pub fn new(position: &Position) -> Start {
        let table = position.table();
        let home = Card::all().filter(|&card| table.foundations().holds(card));
        let home = home.fold(0, |cards, card| cards | bit(index_of(card)));
        let mut start = Start {
            rules: table.rules(),
            beneath: [63; 64],
            above: [63; 64],
            depth: [0; 64],
            hidden_under: [0; 64],
            face_up: 0,
            on_face_down: 0,
            gone: home,
            home,
            cleared: home,
        };
        for column in Column::ALL {
            start.add_column(
                FLOOR + column.index(),
                position.face_down(column),
                table.face_up(column),
            );
        }
        start
    }

    /// The start at which no card in a column counts as gone, so that its first hop is a step.
    pub fn all_in_place(position: &Position) -> Start {
        let start = Start::new(position);
        let cleared = start.cleared & !start.cleared_by(start.gone & !start.home);
        Start { gone: start.home, cleared, ..start }
    }

    /// A card on a face-up host, and a King at the bottom, lie just as if they had been moved
    /// there, so they count as gone from the outset. In Alaska a King can hop, so it must be face up.
    fn add_column(&mut self, floor: Index, face_down: &[Card], face_up: &[Card]) {
        let mut beneath = floor;
        for (depth, &card) in face_down.iter().chain(face_up).enumerate() {
            let card = index_of(card);
            self.beneath[card] = beneath as u8;
            self.above[beneath] = card as u8;
            self.depth[card] = depth as u8;
            self.hidden_under[card] = depth.min(face_down.len()) as u8;
            if (1..=face_down.len()).contains(&depth) {
                self.on_face_down |= bit(card);
            }
            let may_stay = depth >= face_down.len() || !self.has_lower_seats();
            let column = if has(KINGS, card) && may_stay { bit(floor) } else { 0 };
            let berths = column | self.hosts_of(card) & self.face_up;
            if has(berths, beneath) {
                self.gone |= bit(card);
                self.cleared |= bit(beneath);
            }
            if depth >= face_down.len() {
                self.face_up |= bit(card);
            }
            beneath = card;
        }
        self.cleared |= bit(beneath);
    }

    fn hosts_of(&self, card: Index) -> Cards {
        match self.rules {
            Rules::Yukon => hosts_of(card),
            Rules::Russian => next_higher(bit(card)),
            Rules::Alaska => next_higher(bit(card)) | next_lower(bit(card)),
        }
    }

    /// Whether the game is one of those in [`crate::suits`].
    pub fn builds_in_suit(&self) -> bool {
        match self.rules {
            Rules::Yukon => false,
            Rules::Russian | Rules::Alaska => true,
        }
    }

    /// Whether a card may also lie on the next lower card of its suit.
    pub fn has_lower_seats(&self) -> bool {
        match self.rules {
            Rules::Yukon | Rules::Russian => false,
            Rules::Alaska => true,
        }
    }

    /// The card or floor under this one's place.
    pub fn beneath(&self, card: Index) -> Index {
        Index::from(self.beneath[card % 64]) % 64
    }

    /// The card whose place is on this one, which must not be cleared from the outset.
    pub fn above(&self, card: Index) -> Index {
        Index::from(self.above[card % 64]) % 64
    }

    /// How many cards lie under this one's place.
    pub fn depth(&self, card: Index) -> u8 {
        self.depth[card % 64]
    }

    /// How many of them lie face down at the start.
    pub fn hidden_under(&self, card: Index) -> u8 {
        self.hidden_under[card % 64]
    }

    /// The cards that are cleared when these leave their places.
    pub fn cleared_by(&self, cards: Cards) -> Cards {
        each(cards).fold(0, |cleared, card| cleared | bit(self.beneath(card)))
    }
}
