//! Cards as the bits of a word, laid out so that the rules are shifts.
//!
//! Each rank has four bits, from the Aces up. Twins (the two cards of one rank and colour) are
//! neighbours, and the colours change sides from rank to rank. So the hosts of a pair of twins are
//! four bits above it, and its guests four bits below.

use yukon_core::Card;

/// A card, as the number of its bit.
pub type Index = usize;
/// A set of cards.
pub type Cards = u64;

/// The seven bits above the cards stand for the floors of the columns.
pub const FLOOR: Index = 52;

pub const DECK: Cards = (1 << 52) - 1;
pub const FLOORS: Cards = 0x7F << FLOOR;
pub const ACES: Cards = 0xF;
pub const KINGS: Cards = 0xF << 48;
const FIRST_TWINS: Cards = 0x5555_5555_5555_5555;
const FIRST_COLOURS: Cards = 0x3333_3333_3333_3333;

pub fn index_of(card: Card) -> Index {
    let (rank, suit) = (card.index() / 4, card.index() % 4);
    rank * 4 + ([0, 2, 3, 1][suit] ^ (rank % 2 * 2))
}

pub fn card_at(index: Index) -> Option<Card> {
    let (rank, side) = (index / 4, index % 4);
    Card::from_index(rank * 4 + [0, 3, 1, 2][side ^ (rank % 2 * 2)])
}

pub fn bit(card: Index) -> Cards {
    1 << card
}

pub fn has(cards: Cards, card: Index) -> bool {
    cards >> card & 1 == 1
}

/// The lowest card of a set that is not empty.
pub fn lowest(cards: Cards) -> Index {
    cards.trailing_zeros() as Index % 64
}

/// The highest card of a set that is not empty.
pub fn highest(cards: Cards) -> Index {
    (cards | 1).ilog2() as Index
}

/// The cards of a set, from the Aces up.
pub fn each(mut cards: Cards) -> impl Iterator<Item = Index> {
    std::iter::from_fn(move || {
        let card = (cards != 0).then(|| lowest(cards))?;
        cards &= cards - 1;
        Some(card)
    })
}

pub fn twin(card: Index) -> Index {
    card ^ 1
}

/// A card and its twin.
pub fn pair(card: Index) -> Cards {
    3 << (card & !1)
}

/// The twin of each card.
pub fn twins(cards: Cards) -> Cards {
    (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS
}

/// The cards that this one fits on.
pub fn hosts_of(card: Index) -> Cards {
    pair(card) << 4 & DECK
}

/// The cards that fit on this one.
pub fn guests_of(card: Index) -> Cards {
    pair(card) >> 4
}

/// The Aces, and the card that follows each of these in its suit.
pub fn successors(cards: Cards) -> Cards {
    ((cards & FIRST_COLOURS) << 6 | (cards & !FIRST_COLOURS) << 2 | ACES) & DECK
}

/// These cards and all that follow one of them in its suit.
pub fn with_successors(cards: Cards) -> Cards {
    let cards = cards | next_higher(cards);
    [8, 16, 32].into_iter().fold(cards, |cards, shift| cards | cards << shift) & DECK
}

/// The card just above each of these in its suit.
pub fn next_higher(cards: Cards) -> Cards {
    successors(cards) & !ACES
}

/// The card just below each of these in its suit.
pub fn next_lower(cards: Cards) -> Cards {
    (cards & FIRST_COLOURS) >> 2 | (cards & !FIRST_COLOURS) >> 6
}

/// All the cards that come before one of these in its suit.
pub fn predecessors(cards: Cards) -> Cards {
    [8, 16, 32]
        .into_iter()
        .fold(next_lower(cards) | cards >> 8, |cards, shift| cards | cards >> shift)
}

/// How many of the lowest seven bits are set.
pub fn count(bits: u64) -> u8 {
    BIT_COUNTS[bits as usize % 128]
}

/// Quicker than `count_ones` on the baseline processors, which have no instruction for it.
const BIT_COUNTS: [u8; 128] = {
    let mut counts = [0; 128];
    let mut bits = 0;
    while bits < 128 {
        counts[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    counts
};
