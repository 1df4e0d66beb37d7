//! What may lie on what, and what follows from that in each game.

use crate::{Card, Rank, Rules, Suit};

impl Rules {
    /// Whether `card` may be put on `host`.
    #[inline]
    pub fn fits(self, card: Card, host: Card) -> bool {
        let is_just_below = |low: Card, high: Card| low.rank().above() == Some(high.rank());
        match self {
            Rules::Yukon => is_just_below(card, host) && card.colour() != host.colour(),
            Rules::Russian => is_just_below(card, host) && card.suit() == host.suit(),
            Rules::Alaska => {
                card.suit() == host.suit()
                    && (is_just_below(card, host) || is_just_below(host, card))
            }
        }
    }

    /// The cards that `card` may be put on, lowest first: two at most.
    pub fn hosts(self, card: Card) -> impl Iterator<Item = Card> {
        next_in_rank(card).filter(move |&host| self.fits(card, host))
    }

    /// The cards that may be put on `card`, lowest first: two at most.
    pub fn guests(self, card: Card) -> impl Iterator<Item = Card> {
        next_in_rank(card).filter(move |&guest| self.fits(guest, card))
    }

    /// Whether an uncovered Ace goes home at once. It does wherever nothing can be put on it.
    pub fn forces_aces(self) -> bool {
        match self {
            Rules::Yukon | Rules::Russian => true,
            Rules::Alaska => false,
        }
    }

    /// Whether a card can have two places to lie, and so [hop](crate::Table::is_hop) between them.
    pub fn has_hops(self) -> bool {
        match self {
            Rules::Yukon | Rules::Alaska => true,
            Rules::Russian => false,
        }
    }
}

impl Card {
    /// Whether this card may be put in an empty column.
    pub fn fits_in_empty_column(self) -> bool {
        self.rank() == Rank::KING
    }
}

fn next_in_rank(card: Card) -> impl Iterator<Item = Card> {
    of_rank(card.rank().below()).chain(of_rank(card.rank().above()))
}

fn of_rank(rank: Option<Rank>) -> impl Iterator<Item = Card> {
    rank.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit)))
}
