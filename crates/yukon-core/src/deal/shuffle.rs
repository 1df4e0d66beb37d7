//! The two shuffles behind deal numbers. Changing either would change what a number means.

use rand_mt::Mt;

use crate::{Card, Suit};

/// The shuffle of KPat's numbers and PySolFC's `ms` numbers, by a linear congruential generator.
pub(super) fn linear(number: u64) -> Vec<Card> {
    let mut state = number as u32;
    shuffled(Card::all().collect(), |choices| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = state as usize >> 16;
        let value = match number >> 31 {
            0 => high % 32_768,
            1 => high % 32_768 + 32_768,
            _ => high + 1,
        };
        value % choices
    })
}

/// The shuffle of PySolFC's long numbers: Python's Mersenne Twister, scaled from `random()`.
pub(super) fn twister(number: u128) -> Vec<Card> {
    let words = (128 - number.leading_zeros()).div_ceil(32);
    // The generator clones its key some 600 times, so this must not be a list.
    let key = (0..words).map(|word| (number >> (32 * word)) as u32);
    let mut generator = Mt::new_with_key(key);
    let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
    let of_suit = |suit| Card::all().filter(move |card| card.suit() == suit);
    shuffled(suits.into_iter().flat_map(of_suit).collect(), |choices| {
        let high = u64::from(generator.next_u32() >> 5);
        let low = u64::from(generator.next_u32() >> 6);
        let fraction = (high << 26 | low) as f64 / (1u64 << 53) as f64;
        (fraction * choices as f64) as usize
    })
}

fn shuffled(mut deck: Vec<Card>, mut choose: impl FnMut(usize) -> usize) -> Vec<Card> {
    for choices in (2..=deck.len()).rev() {
        deck.swap(choices - 1, choose(choices));
    }
    deck
}
