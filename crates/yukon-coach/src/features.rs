//! What the network is told about a table: a graph of cards, with facts about each.

use crate::cards::Id;
use crate::forecast::Forecast;

/// The link of a card that has no such neighbour.
pub const NOBODY: Id = 52;
/// The groups of cards: unseen, waiting to leave the floor of a column, and the rest.
pub const GROUPS: usize = 3;
pub const MOST_LINKS: usize = 14;

/// The value of each fact, numbered through. A model may use only the first few.
pub type Facts = [u16; 12];

/// A card that is not home.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub card: Id,
    pub group: u8,
    pub facts: Facts,
    pub links: [Id; MOST_LINKS],
}

#[derive(Clone, Debug)]
pub struct Features {
    pub nodes: Vec<Node>,
    pub facts: Facts,
    pub forecast: Forecast,
}

/// Gives each value of each fact a number of its own. Odd boards count as the nearest usual one.
#[inline(always)]
pub fn numbered<const N: usize>(values: [usize; N], sizes: [usize; N], mut first: usize) -> Facts {
    let mut facts = Facts::default();
    for fact in 0..N {
        facts[fact] = (first + values[fact].min(sizes[fact] - 1)) as u16;
        first += sizes[fact];
    }
    facts
}

pub const fn total(sizes: &[usize]) -> usize {
    match sizes {
        [] => 0,
        [first, rest @ ..] => *first + total(rest),
    }
}
