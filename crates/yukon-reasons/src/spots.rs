//! The things that a card can lie on, as the bits of a word: the 52 cards, then the seven floors.

use std::sync::LazyLock;

use yukon_core::{Card, Rules};

/// A card by its index, or the floor of a column.
pub type Spot = usize;
pub type Spots = u64;

pub const FIRST_FLOOR: Spot = 52;
pub const DECK: Spots = (1 << FIRST_FLOOR) - 1;
pub const FLOORS: Spots = 0x7F << FIRST_FLOOR;
const CLUBS: Spots = DECK / 0xF;

pub fn bit(spot: Spot) -> Spots {
    1 << spot
}

pub fn has(spots: Spots, spot: Spot) -> bool {
    spots & bit(spot) != 0
}

/// The spots of a set, from the Aces up.
pub fn each(mut spots: Spots) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || {
        let spot = (spots != 0).then(|| spots.trailing_zeros() as Spot)?;
        spots &= spots - 1;
        Some(spot)
    })
}

pub fn cards(spots: Spots) -> impl Iterator<Item = Card> {
    each(spots).filter_map(Card::from_index)
}

/// Where the rules let each card be put.
pub fn berths(rules: Rules) -> &'static [Spots] {
    static BERTHS: LazyLock<Vec<Vec<Spots>>> = LazyLock::new(|| {
        let of = |rules: Rules, card: Card| {
            let floors = if card.fits_in_empty_column() { FLOORS } else { 0 };
            rules.hosts(card).fold(floors, |all, host| all | bit(host.index()))
        };
        Rules::ALL.iter().map(|&rules| Card::all().map(|card| of(rules, card)).collect()).collect()
    });
    &BERTHS[Rules::ALL.iter().take_while(|&&other| other != rules).count()]
}

/// The cards that go home before this one.
pub fn earlier_in_suit(card: Spot) -> Spots {
    CLUBS << (card % 4) & (bit(card) - 1)
}

/// The cards that go home after this one.
pub fn later_in_suit(card: Spot) -> Spots {
    CLUBS << (card + 4) & DECK
}
