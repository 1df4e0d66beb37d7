//! Finding cards in a view. A lane is a column, or the foundations.

use yukon_core::Card;
use yukon_session::protocol::{Destination, View};

/// The foundations count as an eighth column, right of the seventh.
pub const FOUNDATIONS: usize = 7;

/// A place on the table.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// From 0, up to [`FOUNDATIONS`].
    pub lane: usize,
    /// How many cards lie on the one that it marks.
    pub from_top: usize,
}

impl Spot {
    pub fn top_of(lane: usize) -> Spot {
        Spot { lane, from_top: 0 }
    }
}

/// A lane's face-up cards, most buried first.
pub fn cards_in(view: &View, lane: usize) -> Vec<Card> {
    view.columns.get(lane).map(|column| column.cards.clone()).unwrap_or_default()
}

pub fn card_at(view: &View, spot: Spot) -> Option<Card> {
    let cards = cards_in(view, spot.lane);
    cards.iter().rev().nth(spot.from_top).or(cards.first()).copied()
}

pub fn locate(view: &View, card: Card) -> Option<Spot> {
    (0..FOUNDATIONS).find_map(|lane| {
        let from_top = cards_in(view, lane).into_iter().rev().position(|other| other == card)?;
        Some(Spot { lane, from_top })
    })
}

/// A card and those that lie on it.
pub fn carried(view: &View, card: Card) -> Vec<Card> {
    let cards = locate(view, card).map(|spot| cards_in(view, spot.lane)).unwrap_or_default();
    cards.into_iter().skip_while(|&other| other != card).collect()
}

/// Where a card can go, best first.
pub fn destinations(view: &View, card: Card) -> &[Destination] {
    view.picks.get(&card).map_or(&[], |pick| &pick.destinations)
}

pub fn can_move(view: &View, card: Card) -> bool {
    !destinations(view, card).is_empty()
}

pub fn can_go_to(view: &View, card: Card, lane: usize) -> bool {
    destinations(view, card).iter().any(|to| lane_of(to) == lane)
}

/// The face-up cards that a card could lie on, buried or not.
pub fn hosts(view: &View, card: Card) -> Vec<Card> {
    view.picks.get(&card).map(|pick| pick.hosts.clone()).unwrap_or_default()
}

pub fn lane_of(destination: &Destination) -> usize {
    destination.column.map_or(FOUNDATIONS, |column| column - 1)
}
