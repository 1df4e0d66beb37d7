//! Keeps count of the cards that a text names, and says where the face-down ones lie.

use yukon_core::{Card, Move, Position, Target};
use yukon_reasons::Case;

use super::messages::WhyPart;
use crate::messages::HiddenCard;
use crate::say;
use crate::words::Words;

/// A reason names no more cards than this.
const MOST_CARDS: usize = 10;

/// Writes one text about a position.
#[derive(Clone)]
pub(super) struct Teller<'a> {
    pub words: &'a Words,
    pub position: &'a Position,
    named: Vec<Card>,
    /// The move that the text names last, whose cards there must be room for.
    last: Option<Move>,
    /// The cards of a circle whose waits have been told.
    pub told: Vec<Card>,
    /// The cards that those were said to wait for.
    pub blamed: Vec<Card>,
}

impl<'a> Teller<'a> {
    pub fn new(words: &'a Words, position: &'a Position, last: Option<Move>) -> Teller<'a> {
        let (named, told, blamed) = Default::default();
        Teller { words, position, named, last, told, blamed }
    }

    /// The text, with the cards that it has named.
    pub fn finish(self, text: String) -> WhyPart {
        let hidden = self.named.iter().filter_map(|&card| HiddenCard::of(self.position, card));
        WhyPart { hidden: hidden.collect(), cards: self.named, text }
    }

    /// Whether the text would still be short if it named these cards too.
    pub fn has_room_for(&self, cards: &[Card]) -> bool {
        let last = self.last.map(cards_of).unwrap_or_default();
        let is_named = |card: &Card| [&self.named, cards, &last].iter().any(|it| it.contains(card));
        Card::all().filter(is_named).count() <= MOST_CARDS
    }

    pub fn step(&mut self, step: Move) -> String {
        cards_of(step).into_iter().for_each(|card| drop(self.plain(card)));
        self.words.step(step)
    }

    /// Those of a case's implied moves whose cards have been named, if there are any.
    pub fn implied(&mut self, case: &Case) -> Option<String> {
        let named = Vec::from_iter(case.implied.iter().filter(|it| self.named.contains(&it.card)));
        let steps = named.into_iter().map(|&step| self.step(step));
        Some(Vec::from_iter(steps).join(", ")).filter(|steps| !steps.is_empty())
    }

    /// A card's name and, the first time, where to look for it if it is face down.
    pub fn card(&mut self, card: Card) -> String {
        let column = self.untold_column(card);
        let name = self.plain(card);
        match column {
            Some(column) => say!(self.words, "why-hidden-card", card = name, column = column),
            None => name,
        }
    }

    /// A card's name alone.
    pub fn plain(&mut self, card: Card) -> String {
        if !self.named.contains(&card) {
            self.named.push(card);
        }
        self.words.card(card)
    }

    /// The column of a face-down card that has not been named yet.
    pub fn untold_column(&self, card: Card) -> Option<usize> {
        let place = HiddenCard::of(self.position, card).filter(|_| !self.named.contains(&card));
        place.map(|place| place.column)
    }
}

/// The cards that a move names.
pub(super) fn cards_of(step: Move) -> Vec<Card> {
    match step.target {
        Target::Card(host) => vec![step.card, host],
        _ => vec![step.card],
    }
}
