//! What a player sees, and how a move changes it.

use crate::{Card, CardSet, Column, Event, Foundations, Move, Rank, Refusal, Rules};

/// What a player sees of a position: the face-up cards, the foundations, and how many cards lie
/// face down in each column. It cannot hold a face-down card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(crate) face_up: [Vec<Card>; 7],
    pub(crate) hidden: [u8; 7],
    pub(crate) foundations: Foundations,
    pub(crate) rules: Rules,
}

/// Where a card is, as far as a player can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// On its foundation.
    Home,
    /// Face down, in one column or another.
    FaceDown,
    /// Face up in a column, under this many cards.
    FaceUp(Column, usize),
}

/// A move that has been checked, with the places that the check found.
#[derive(Clone, Copy)]
pub(crate) struct Legal {
    pub step: Move,
    pub from: Column,
    pub load: usize,
    /// None for a foundation.
    pub to: Option<Column>,
}

impl Table {
    /// Which game is played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A column's face-up cards, most buried first.
    pub fn face_up(&self, column: Column) -> &[Card] {
        &self.face_up[column.index()]
    }

    /// How many cards lie face down in a column.
    pub fn hidden(&self, column: Column) -> usize {
        usize::from(self.hidden[column.index()])
    }

    /// The foundations.
    pub fn foundations(&self) -> Foundations {
        self.foundations
    }

    /// A column's uncovered card, unless the column is empty.
    pub fn uncovered(&self, column: Column) -> Option<Card> {
        self.face_up(column).last().copied()
    }

    /// The cards that lie face down somewhere: those that are neither face up nor home.
    pub fn unseen(&self) -> CardSet {
        let home = Card::all().filter(|&card| self.foundations.holds(card));
        let seen: CardSet = self.face_up.iter().flatten().copied().chain(home).collect();
        seen.complement()
    }

    /// Where a card is.
    pub fn place(&self, card: Card) -> Place {
        if self.foundations.holds(card) {
            return Place::Home;
        }
        // Most cards that are asked for are uncovered: every host, and all that go home.
        if let Some(column) = self.column_under(card) {
            return Place::FaceUp(column, 0);
        }
        let in_column = |column| {
            let mut from_the_top = self.face_up(column).iter().rev();
            let load = from_the_top.position(|&other| other == card)?;
            Some(Place::FaceUp(column, load))
        };
        let found = Column::ALL.into_iter().find_map(in_column);
        found.unwrap_or(Place::FaceDown)
    }

    /// Whether every card is home.
    pub fn is_won(&self) -> bool {
        self.foundations.count() == 52
    }

    /// The table after a move and its forced Aces, or `None` if a card would turn up, since the
    /// table cannot tell which.
    pub fn after(&self, step: Move) -> Result<Option<Table>, Refusal> {
        let (legal, mut next) = (self.legal(step)?, self.clone());
        next.shift(legal, &mut |_| {});
        let settled = next.settle(legal.from, &mut || None, &mut |_| {});
        Ok(settled.is_ok().then_some(next))
    }

    pub(crate) fn first_empty_column(&self) -> Option<Column> {
        let mut columns = Column::ALL.into_iter();
        columns.find(|&column| self.face_up(column).is_empty())
    }

    /// The column whose uncovered card this is. A loop that stopped there would be mispredicted.
    fn column_under(&self, card: Card) -> Option<Column> {
        let mark =
            |column: Column| u8::from(self.uncovered(column) == Some(card)) << column.index();
        let marks: u8 = Column::ALL.map(mark).iter().sum();
        Column::ALL.get(marks.trailing_zeros() as usize).copied()
    }

    /// The column of a face-up card, and how many cards lie on it.
    pub(crate) fn find(&self, card: Card) -> Result<(Column, usize), Refusal> {
        match self.place(card) {
            Place::Home => Err(Refusal::AlreadyHome(card)),
            Place::FaceDown => Err(Refusal::FaceDown(card)),
            Place::FaceUp(column, load) => Ok((column, load)),
        }
    }

    /// Carries out a legal move.
    pub(crate) fn shift(&mut self, legal: Legal, report: &mut impl FnMut(Event)) {
        let Legal { step: Move { card, .. }, from, load, to } = legal;
        let Some(to) = to else { return self.send_home(card, from, report) };
        let host = self.uncovered(to);
        let mut source = std::mem::take(&mut self.face_up[from.index()]);
        self.face_up[to.index()].extend(source.drain(source.len() - 1 - load..));
        self.face_up[from.index()] = source;
        report(Event::Moved { card, load, from, to, host });
    }

    /// Turns up cards and sends forced Aces home in a column, until neither is due.
    pub(crate) fn settle(
        &mut self,
        column: Column,
        next_face_down: &mut impl FnMut() -> Option<Card>,
        report: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        loop {
            match self.uncovered(column) {
                Some(card) if card.rank() == Rank::ACE && self.rules.forces_aces() => {
                    self.send_home(card, column, report)
                }
                None if self.hidden(column) > 0 => {
                    let card = next_face_down().ok_or(Refusal::UnknownCard(column))?;
                    self.hidden[column.index()] -= 1;
                    self.face_up[column.index()].push(card);
                    report(Event::TurnedUp { card, column });
                }
                _ => return Ok(()),
            }
        }
    }

    fn send_home(&mut self, card: Card, from: Column, report: &mut impl FnMut(Event)) {
        self.face_up[from.index()].pop();
        self.foundations.build(card);
        report(Event::WentHome { card, from });
    }
}
