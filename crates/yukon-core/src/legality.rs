//! Which moves are legal, and why the others are not.

use crate::table::Legal;
use crate::{Card, Column, ColumnMove, Move, Refusal, Table, Target, TypedMove};

/// A target as records write it, and its column.
type Destination = (Target, Option<Column>);

impl Table {
    /// Every legal move, column by column. A King's move to an empty column is listed once, and
    /// not at all if the King is at the bottom of a column: that move is allowed, but idle.
    pub fn legal_moves(&self) -> Vec<Move> {
        let cards = self.face_up.iter().flatten();
        cards.flat_map(|&card| self.moves_of(card)).collect()
    }

    /// One card's share of [`Table::legal_moves`].
    pub fn moves_of(&self, card: Card) -> Vec<Move> {
        let Ok((from, load)) = self.find(card) else {
            return Vec::new();
        };
        let mut targets = Vec::new();
        if self.check_home(card, load).is_ok() {
            targets.push(Target::Foundation);
        }
        let others = Column::ALL.into_iter().filter(|&column| column != from);
        let uncovered = others.filter_map(|column| self.uncovered(column));
        targets.extend(uncovered.filter(|&host| self.rules.fits(card, host)).map(Target::Card));
        let at_bottom = self.hidden(from) == 0 && self.face_up(from)[0] == card;
        if card.fits_in_empty_column() && !at_bottom && self.first_empty_column().is_some() {
            targets.push(Target::Empty);
        }
        targets.into_iter().map(|target| Move { card, target }).collect()
    }

    /// Checks a move, and returns it as records write it: a column is named by its uncovered
    /// card, and the leftmost empty one as [`Target::Empty`].
    pub fn check(&self, step: Move) -> Result<Move, Refusal> {
        Ok(self.legal(step)?.step)
    }

    pub(crate) fn legal(&self, Move { card, target }: Move) -> Result<Legal, Refusal> {
        let (from, load) = self.find(card)?;
        let (target, to) = match target {
            Target::Foundation => self.check_home(card, load).map(|()| (target, None)),
            Target::Card(host) => self.check_host(card, from, host),
            Target::Empty => self.check_empty(card, self.first_empty_column()),
            Target::Column(to) if to == from => Err(Refusal::SameColumn(card)),
            Target::Column(to) => match self.uncovered(to) {
                Some(host) => self.check_host(card, from, host),
                None => self.check_empty(card, Some(to)),
            },
        }?;
        Ok(Legal { step: Move { card, target }, from, load, to })
    }

    /// Like [`Table::check`], for a move that may name only its card.
    pub fn resolve(&self, TypedMove { card, target }: TypedMove) -> Result<Move, Refusal> {
        if let Some(target) = target {
            return self.check(Move { card, target });
        }
        self.find(card)?;
        match self.moves_of(card)[..] {
            [] => Err(Refusal::NoMove(card)),
            [only] => Ok(only),
            _ => Err(Refusal::SeveralMoves(card)),
        }
    }

    /// Every move that a [`ColumnMove`] could mean. An idle move is meant only if no other is.
    pub fn moves_from_column(&self, ColumnMove { from, target }: ColumnMove) -> Vec<Move> {
        let cards = self.face_up(from).iter();
        let mut moves =
            Vec::from_iter(cards.filter_map(|&card| self.check(Move { card, target }).ok()));
        let is_idle = |step: &Move| {
            !matches!(step.target, Target::Card(_))
                && self.hidden(from) == 0
                && self.face_up(from)[0] == step.card
        };
        if moves.len() > 1 {
            moves.retain(|step| !is_idle(step));
        }
        moves
    }

    /// The only move that a [`ColumnMove`] can mean.
    pub fn resolve_from_column(&self, step: ColumnMove) -> Result<Move, Refusal> {
        let ColumnMove { from, target } = step;
        let uncovered = self.uncovered(from).ok_or(Refusal::EmptyColumn(from))?;
        let host = match (&self.moves_from_column(step)[..], target) {
            (&[only], _) => return Ok(only),
            ([_, ..], _) => return Err(Refusal::SeveralFit(from)),
            (_, Target::Foundation) => return self.check(Move { card: uncovered, target }),
            (_, Target::Column(to)) if to == from => return Err(Refusal::SameColumn(uncovered)),
            (_, Target::Column(to)) => self.uncovered(to),
            (_, Target::Card(host)) => match self.find(host)? {
                (to, _) if to == from => return Err(Refusal::SameColumn(host)),
                (_, 0) => Some(host),
                _ => return Err(Refusal::Covered(host)),
            },
            (_, Target::Empty) => {
                self.first_empty_column().ok_or(Refusal::NoEmptyColumn)?;
                None
            }
        };
        Err(Refusal::NoneFits { from, host })
    }

    fn check_home(&self, card: Card, load: usize) -> Result<(), Refusal> {
        match self.foundations.next(card.suit()) {
            Some(first) if first != card => Err(Refusal::NotNext { card, first }),
            _ if load > 0 => Err(Refusal::Covered(card)),
            _ => Ok(()),
        }
    }

    fn check_host(&self, card: Card, from: Column, host: Card) -> Result<Destination, Refusal> {
        if !self.rules.fits(card, host) {
            return Err(Refusal::DoesNotFit(card, self.rules));
        }
        match self.find(host)? {
            (to, _) if to == from => Err(Refusal::SameColumn(card)),
            (to, 0) => Ok((Target::Card(host), Some(to))),
            _ => Err(Refusal::Covered(host)),
        }
    }

    fn check_empty(&self, card: Card, to: Option<Column>) -> Result<Destination, Refusal> {
        match to {
            _ if !card.fits_in_empty_column() => Err(Refusal::NotAKing(card)),
            None => Err(Refusal::NoEmptyColumn),
            Some(_) if to == self.first_empty_column() => Ok((Target::Empty, to)),
            Some(column) => Ok((Target::Column(column), to)),
        }
    }
}
