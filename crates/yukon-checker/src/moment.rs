//! What is known about one moment of a game.
//!
//! A forced Ace counts as a move here, and a moment lies between two moves. A card's *place* is
//! on the card or floor where it lay at the start. It has *left* once it has been picked, not just
//! carried. From then until it is home it is a *guest*: it lies on one of its hosts, or is a
//! King at the bottom of a column. A card that lies so at the start, on a face-up host or on the
//! floor, has left already, but for a face-down King in Alaska.
//!
//! In Yukon, *twins* are the two cards of one rank and colour, which have the same two hosts. While both are
//! guests, each covers the other's only move, so they keep the *seats* that they took.
//!
//! Having left, being home and having taken a seat all stay true for the rest of the game.

use yukon_core::{Card, Suit};

use crate::set::Set;

/// Some things that are true at a moment. Of what is not listed, nothing is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moment {
    pub left: Set,
    pub home: Set,
    /// The cards that took the first of their two hosts, with their twins on the second.
    pub seated: Set,
    pub not_left: Set,
    /// This includes `not_left`.
    pub not_home: Set,
}

impl Moment {
    /// Whether all that the other says is known here.
    pub fn implies(&self, other: &Moment) -> bool {
        self.left.includes(other.left)
            & self.home.includes(other.home)
            & self.seated.includes(other.seated)
            & self.not_left.includes(other.not_left)
            & self.not_home.includes(other.not_home)
    }

    pub fn is_absurd(&self) -> bool {
        self.left.meets(self.not_left) || self.home.meets(self.not_home)
    }

    pub fn is_guest(&self, card: Card) -> bool {
        self.left.has(card) && self.not_home.has(card)
    }

    pub fn is_seated(&self, card: Card, host: Card) -> bool {
        self.seated.has(on_first_host(card, host))
    }

    pub fn with_seat(self, card: Card, host: Card) -> Moment {
        Moment { seated: self.seated.with(on_first_host(card, host)), ..self }
    }

    pub fn with_left(self, card: Card) -> Moment {
        Moment { left: self.left.with(card), not_left: self.not_left.without(card), ..self }
    }

    pub fn with_home(self, card: Card) -> Moment {
        Moment {
            home: self.home.with(card),
            not_home: self.not_home.without(card),
            ..self.with_left(card)
        }
    }
}

pub fn twin(card: Card) -> Card {
    let suit = match card.suit() {
        Suit::Clubs => Suit::Spades,
        Suit::Spades => Suit::Clubs,
        Suit::Diamonds => Suit::Hearts,
        Suit::Hearts => Suit::Diamonds,
    };
    Card::new(card.rank(), suit)
}

/// The card or its twin: whichever is on the first host when `card` is on `host`.
fn on_first_host(card: Card, host: Card) -> Card {
    if host < twin(host) { card } else { twin(card) }
}
