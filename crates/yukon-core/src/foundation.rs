//! The four foundations, which this crate also calls "home".

use crate::{Card, Rank, Suit};

/// How far each suit has been built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Foundations([u8; 4]);

impl Foundations {
    /// Foundations built up to these cards. Of two cards of one suit, the later counts.
    pub fn up_to(tops: impl IntoIterator<Item = Card>) -> Foundations {
        let mut foundations = Foundations::default();
        tops.into_iter().for_each(|top| foundations.build(top));
        foundations
    }

    /// How many cards of the suit are home.
    pub fn height(self, suit: Suit) -> u8 {
        self.0[suit as usize]
    }

    /// The suit's highest card that is home.
    pub fn top(self, suit: Suit) -> Option<Card> {
        Rank::new(self.height(suit)).map(|rank| Card::new(rank, suit))
    }

    /// The suit's card that goes home next.
    pub fn next(self, suit: Suit) -> Option<Card> {
        Rank::new(self.height(suit) + 1).map(|rank| Card::new(rank, suit))
    }

    /// Whether the card is home.
    pub fn holds(self, card: Card) -> bool {
        card.rank().number() <= self.height(card.suit())
    }

    /// How many cards are home.
    pub fn count(self) -> usize {
        self.0.iter().map(|&height| usize::from(height)).sum()
    }

    pub(crate) fn build(&mut self, card: Card) {
        self.0[card.suit() as usize] = card.rank().number();
    }
}
