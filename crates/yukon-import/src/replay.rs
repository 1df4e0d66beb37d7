//! Follows another program's game, one position after another, with moves of our own.
//!
//! KPat and PySolFC let an uncovered Ace stay in a column. Nothing fits on an Ace, so it only ever
//! stands in the way: every other move that they allow is still legal once it has gone home. Our
//! position is therefore always theirs after its turn-ups and forced Aces. In Alaska, where a 2 fits
//! on its Ace, none is forced here either.

use yukon_core::{
    Card, Column, Deal, Layout, MAX_MOVES, Move, Place, Position, Rank, Record, Start, Target,
};

use crate::tableau::{Seats, Tableau, seats};
use crate::{ImportError, Location, SavedGame, Warning};

/// A step may be no move of ours, such as a turn-up, but it is work all the same.
pub(crate) const MAX_STEPS: usize = 2 * MAX_MOVES;

pub(crate) struct Replay {
    start: Start,
    moves: Vec<Move>,
    position: Position,
    /// Where the other program had the cards after the last step.
    seats: Seats,
    steps: usize,
    /// How many moves were dropped when a card was taken back.
    dropped: usize,
    /// How many of the moves were in effect when the game was saved, once that is known.
    in_effect: Option<usize>,
    warnings: Vec<Warning>,
}

impl Replay {
    /// Starts from these cards, which the file says are `deal`.
    pub fn new(cards: &Tableau, deal: Option<Deal>, at: Location) -> Result<Replay, ImportError> {
        let layout = cards.layout(at)?;
        let position = layout.start();
        let true_deal = deal.filter(|deal| deal.layout().start() == position);
        // A game that starts halfway rightly keeps its deal's number as a label.
        let false_deal = deal.filter(|_| true_deal.is_none() && is_freshly_dealt(&layout));
        Ok(Replay {
            start: true_deal.map_or_else(|| layout.into(), Start::Deal),
            moves: Vec::new(),
            position,
            seats: cards.seats(),
            steps: 0,
            dropped: 0,
            in_effect: None,
            warnings: false_deal.map(Warning::NotTheDeal).into_iter().collect(),
        })
    }

    /// Warns if the start is not `deal`, even if it looks like a game in progress.
    pub fn insist_on(&mut self, deal: Deal) {
        if self.start.deal().is_none() {
            self.warnings = vec![Warning::NotTheDeal(deal)];
        }
    }

    /// Plays the moves that lead to these cards. A step that fails adds no move.
    pub fn step(&mut self, cards: &Tableau, at: Location) -> Result<(), ImportError> {
        let wanted = cards.seats();
        let mut position = self.position.clone();
        let mut moves = Vec::new();
        // Each move gives one more card its seat, so this ends.
        while let Some(step) = due(&position, wanted).find(|&step| position.play(step).is_ok()) {
            moves.push(step);
        }
        let layout = cards.layout(at);
        let number = self.dropped + self.moves.len() + moves.len() + 1;
        // A card pulled from the middle of a column unseats the one above it, which is not to blame.
        let stays = |step: &Move| match position.table().place(step.card) {
            Place::FaceUp(column, _) => cards.column(column).contains(&step.card),
            _ => false,
        };
        if let Some(step) = due(&position, wanted).min_by_key(stays)
            && let Err(refusal) = position.table().check(step)
        {
            match layout {
                Ok(layout) if self.in_effect.is_none() && takes_back(&position, step) => {
                    self.start_again(layout, number, step.card);
                }
                _ => return Err(ImportError::IllegalMove { at, number, step, refusal }),
            }
        } else if layout?.start() == position {
            self.note_moved_aces(&wanted);
            self.moves.extend(moves);
            self.position = position;
        } else {
            return Err(ImportError::Impossible { at });
        }
        self.seats = wanted;
        self.steps += 1;
        match self.moves.len() > MAX_MOVES || self.steps > MAX_STEPS {
            true => Err(ImportError::TooLarge),
            false => Ok(()),
        }
    }

    /// Marks the last step as the position on the player's screen, unless one is marked already.
    pub fn mark_current(&mut self) {
        if self.in_effect.is_none() {
            self.in_effect = Some(self.moves.len());
            let left_out = forced_aces(&self.position)
                .filter(|ace| self.seats[ace.index()] != Target::Foundation);
            self.warnings.extend(left_out.map(Warning::AceSentHome));
        }
    }

    /// The game so far, given how the reading of its file ended.
    pub fn finish(mut self, ending: Result<(), ImportError>) -> Result<SavedGame, ImportError> {
        self.mark_current();
        match ending {
            Ok(()) => {}
            Err(ImportError::TooLarge) => return Err(ImportError::TooLarge),
            Err(cause) => {
                self.warnings.insert(0, Warning::Partial { cause, moves: self.moves.len() });
            }
        }
        let mut record = Record::new(self.start);
        let mut whole = record.clone();
        for (index, &step) in self.moves.iter().enumerate() {
            whole.push(step).expect("the move was played once already");
            if self.in_effect == Some(index + 1) {
                record = whole.clone();
            }
        }
        let undone = whole.moves()[record.moves().len()..].to_vec();
        Ok(SavedGame { record, undone, warnings: self.warnings })
    }

    fn start_again(&mut self, layout: Layout, number: usize, card: Card) {
        self.position = layout.start();
        self.start = layout.into();
        self.moves.clear();
        self.dropped = number;
        self.warnings = vec![Warning::TakenBack { number, card }];
    }

    fn note_moved_aces(&mut self, wanted: &Seats) {
        for card in forced_aces(&self.position) {
            let seat = wanted[card.index()];
            let has_moved = seat != Target::Foundation && seat != self.seats[card.index()];
            let tells_of_it = |told: &Warning| matches!(told, Warning::AceMoved { card: ace, .. } if *ace == card);
            if has_moved && self.in_effect.is_none() && !self.warnings.iter().any(tells_of_it) {
                self.warnings.push(Warning::AceMoved { after: self.moves.len(), card });
            }
        }
    }
}

/// A move for each card that is not in its wanted seat, but for Aces that are home.
fn due(position: &Position, wanted: Seats) -> impl Iterator<Item = Move> + use<> {
    let table = position.table();
    let mut now = seats(|column| position.face_down(column).iter().chain(table.face_up(column)));
    forced_aces(position).for_each(|ace| now[ace.index()] = wanted[ace.index()]);
    Card::all()
        .filter(move |card| now[card.index()] != wanted[card.index()])
        .map(move |card| Move { card, target: wanted[card.index()] })
}

fn forced_aces(position: &Position) -> impl Iterator<Item = Card> + use<> {
    let (home, are_forced) =
        (position.table().foundations(), position.table().rules().forces_aces());
    Card::all()
        .take_while(move |card| are_forced && card.rank() == Rank::ACE)
        .filter(move |&ace| home.holds(ace))
}

/// Whether a move brings a card from the top of its foundation to a place where it fits.
fn takes_back(position: &Position, Move { card, target }: Move) -> bool {
    let fits = match target {
        Target::Card(host) => position.table().rules().fits(card, host),
        _ => card.fits_in_empty_column(),
    };
    fits && position.table().foundations().top(card.suit()) == Some(card)
}

fn is_freshly_dealt(layout: &Layout) -> bool {
    Column::ALL.into_iter().all(|column| {
        let pile = layout.pile(column);
        let shown = if column.index() == 0 { 1 } else { 5 };
        (pile.face_down.len(), pile.face_up.len()) == (column.index(), shown)
    })
}
