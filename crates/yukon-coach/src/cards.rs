//! Cards as small numbers, and sets of them as bit masks.
//!
//! A card is `4 * (rank - 1) + suit`, with the suits in the order ♣ ♠ ♦ ♥. So a card's twin, of
//! the same rank and colour, differs from it in the lowest bit, and the next rank is 4 further on.

use yukon_core::{Card, Suit};

/// A card's number, from 0 to 51.
pub type Id = u8;
/// A set of cards, one bit each.
pub type Set = u64;

pub const DECK: Set = (1 << 52) - 1;
pub const ACES: Set = 0xF;
pub const KINGS: Set = 0xF << 48;
const BLACK: Set = 0x3333_3333_3333_3333;
const FIRST_TWINS: Set = 0x5555_5555_5555_5555;
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];

pub fn id(card: Card) -> Id {
    (card.rank().number() - 1) * 4 + [0, 2, 3, 1][card.suit() as usize]
}

pub fn card(id: Id) -> Card {
    let index = usize::from(id & !3) + SUITS[usize::from(id & 3)] as usize;
    Card::from_index(index).expect("an id is below 52")
}

pub fn bit(card: Id) -> Set {
    1 << card
}

pub fn has(set: Set, card: Id) -> bool {
    set >> card & 1 == 1
}

/// The cards of a set, from the Aces up.
pub fn each(mut set: Set) -> impl Iterator<Item = Id> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as Id)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A card and its twin.
pub fn pair(card: Id) -> Set {
    3 << (card & !1)
}

/// The two cards that this one may be put on, or none for a King.
pub fn hosts(card: Id) -> Set {
    pair(card ^ 2) << 4 & DECK
}

/// The two cards that may be put on this one, or none for an Ace.
pub fn guests(card: Id) -> Set {
    pair(card ^ 2) >> 4
}

/// Each card replaced by its twin.
pub fn twins(set: Set) -> Set {
    (set & FIRST_TWINS) << 1 | set >> 1 & FIRST_TWINS
}

/// Each card replaced by one of its guests, and its twin by the other.
pub fn down(set: Set) -> Set {
    recoloured(set) >> 4
}

/// Each card replaced by one of its hosts, and its twin by the other.
pub fn up(set: Set) -> Set {
    recoloured(set) << 4 & DECK
}

/// The pairs of twins, whole, of which `more` holds more cards than `fewer` does.
pub fn outnumbering(more: Set, fewer: Set) -> Set {
    let any = |set| set | twins(set);
    let both = |set| set & twins(set);
    any(more) & !any(fewer) | both(more) & !both(fewer)
}

fn recoloured(set: Set) -> Set {
    (set & BLACK) << 2 | set >> 2 & BLACK
}
