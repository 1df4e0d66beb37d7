//! A game at one moment, face-down cards included.

use std::fmt;

use crate::{Card, CardSet, Column, Event, Layout, Move, Pile, Refusal, Table};

/// A game at one moment. It always holds the 52 cards, with no turn-up or forced Ace due.
/// It displays as board text, and is read from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) table: Table,
    pub(crate) face_down: [Vec<Card>; 7],
    pub(crate) unknown: CardSet,
}

impl Position {
    /// What a player sees.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// A column's face-down cards, most buried first. Those in [`Position::unknown`] are
    /// stand-ins.
    pub fn face_down(&self, column: Column) -> &[Card] {
        &self.face_down[column.index()]
    }

    /// The cards that board text gave as `<??>`, whose true places nobody knows.
    pub fn unknown(&self) -> CardSet {
        self.unknown
    }

    /// Plays a move with its turn-ups and forced Aces. A refused move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, Refusal> {
        let legal = self.table.legal(step)?;
        // Only an unknown card can stop a legal move, and it does so halfway.
        let before = (!self.unknown.is_empty()).then(|| self.clone());
        let mut events = Vec::new();
        self.table.shift(legal, &mut |event| events.push(event));
        let settled = self.settle(legal.from, &mut |event| events.push(event));
        if let (Err(_), Some(before)) = (settled, before) {
            *self = before;
        }
        settled.map(|()| events)
    }

    /// The cards as they lie now, as the start of another game.
    pub fn layout(&self) -> Layout {
        let piles = Column::ALL.map(|column| Pile {
            face_down: self.face_down(column).to_vec(),
            face_up: self.table.face_up(column).to_vec(),
        });
        let Table { foundations, rules, .. } = self.table;
        Layout { piles, foundations, unknown: self.unknown, rules }
    }

    pub(crate) fn settle(
        &mut self,
        column: Column,
        report: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let face_down = &mut self.face_down[column.index()];
        let mut next_face_down = || face_down.pop_if(|card| !self.unknown.contains(*card));
        self.table.settle(column, &mut next_face_down, report)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layout().fmt(f)
    }
}

impl Layout {
    /// The first position: these cards after their turn-ups and forced Aces.
    pub fn start(&self) -> Position {
        self.settled().0
    }

    /// The first position, and any column in which an unknown card should have turned up.
    pub(crate) fn settled(&self) -> (Position, Option<Column>) {
        let table = Table {
            face_up: self.piles.each_ref().map(|pile| pile.face_up.clone()),
            hidden: self.piles.each_ref().map(|pile| pile.face_down.len() as u8),
            foundations: self.foundations,
            rules: self.rules,
        };
        let face_down = self.piles.each_ref().map(|pile| pile.face_down.clone());
        let mut position = Position { table, face_down, unknown: self.unknown };
        let mut columns = Column::ALL.into_iter();
        let blocked = columns.find(|&column| position.settle(column, &mut |_| {}).is_err());
        (position, blocked)
    }
}
