//! What may lie on what. This is the one rule in which Yukon's relatives differ from it.

use crate::{Card, Rank, Suit};

impl Card {
    /// Whether this card may be put on `host`: one rank higher, and of the other colour.
    pub fn fits_on(self, host: Card) -> bool {
        self.rank().above() == Some(host.rank()) && self.colour() != host.colour()
    }

    /// Whether this card may be put in an empty column.
    pub fn fits_in_empty_column(self) -> bool {
        self.rank() == Rank::KING
    }

    /// The cards that this one may be put on: two, or none for a King.
    pub fn hosts(self) -> impl Iterator<Item = Card> {
        of_rank(self.rank().above()).filter(move |&host| self.fits_on(host))
    }

    /// The cards that may be put on this one: two, or none for an Ace.
    pub fn guests(self) -> impl Iterator<Item = Card> {
        of_rank(self.rank().below()).filter(move |guest| guest.fits_on(self))
    }
}

fn of_rank(rank: Option<Rank>) -> impl Iterator<Item = Card> {
    rank.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit)))
}
