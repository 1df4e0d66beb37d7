//! What KPat calls cards, piles and games.

use yukon_core::{Card, excerpt};

use crate::tableau::PILES;

pub(super) const YUKON_ID: u32 = 10;

pub(super) const PILE_NAMES: [&str; PILES] = [
    "target0", "target1", "target2", "target3", "store0", "store1", "store2", "store3", "store4",
    "store5", "store6",
];

pub(super) fn card_id(card: Card) -> usize {
    card.index() << 16 | (card.suit() as usize) << 8 | usize::from(card.rank().number())
}

pub(super) fn card_with_id(id: usize) -> Option<Card> {
    Card::from_index(id >> 16).filter(|&card| card_id(card) == id)
}

pub(super) fn suit_name(card: Card) -> &'static str {
    ["clubs", "diamonds", "hearts", "spades"][card.suit() as usize]
}

pub(super) fn rank_name(card: Card) -> &'static str {
    let names = [
        "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
        "queen", "king",
    ];
    names[usize::from(card.rank().number() - 1)]
}

/// The title of a game that a file calls `simple_simon`, say.
pub(super) fn game_of_type(game_type: &str) -> String {
    let mut title = excerpt(game_type).replace(['_', '-'], " ");
    for index in 0..title.len() {
        let starts_word = index == 0 || title.as_bytes()[index - 1] == b' ';
        if let Some(letter) = title.get_mut(index..=index).filter(|_| starts_word) {
            letter.make_ascii_uppercase();
        }
    }
    title
}

pub(super) fn game_with_id(id: u32) -> String {
    let title = match id {
        0 | 13 | 18 => "Klondike",
        1 => "Grandfather",
        2 => "Aces Up",
        3 => "Freecell",
        5 => "Mod3",
        7 => "Gypsy",
        8 => "Forty & Eight",
        9 => "Simple Simon",
        11 => "Grandfather's Clock",
        12 => "Golf",
        14..=17 => "Spider",
        _ => return format!("KPat #{id}"),
    };
    title.to_owned()
}
