//! A set of cards that is a plain value.

use yukon_core::Card;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set(u64);

impl Set {
    pub fn has(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    pub fn with(self, card: Card) -> Set {
        Set(self.0 | 1 << card.index())
    }

    pub fn without(self, card: Card) -> Set {
        Set(self.0 & !(1 << card.index()))
    }

    pub fn union(self, other: Set) -> Set {
        Set(self.0 | other.0)
    }

    pub fn common(self, other: Set) -> Set {
        Set(self.0 & other.0)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let card = Card::from_index(self.0.trailing_zeros() as usize)?;
            self = self.without(card);
            Some(card)
        })
    }

    pub fn includes(self, other: Set) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn meets(self, other: Set) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Card> for Set {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Set {
        cards.into_iter().fold(Set::default(), Set::with)
    }
}
