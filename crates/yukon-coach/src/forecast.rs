//! How far the game could get in each of many made-up arrangements of the face-down cards.
//!
//! No move to come gets in the way of another, so an arrangement that falls short is lost: some
//! cards wait for each other in a circle. Each arrangement is one bit of a wide word, and all are
//! played at once. Each model has its own moves.

use std::ops::{Index, IndexMut};
use std::sync::OnceLock;

use fearless_simd::prelude::*;
pub use fearless_simd::u64x8 as Lanes;

use crate::cards::{Id, Set, each};
use crate::random::Random;

const ARRANGEMENTS: usize = 512;
/// How many figures there are about each card.
pub const FIGURES: usize = 6;

/// What came of the arrangements.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// The share that might be won. It is never quite 0.
    pub share: f32,
    /// A rough guess at the share that is won, by which training tells a lucky card.
    pub guess: f32,
    /// For each card, the share in which it had not left its place, or was not home, at some check.
    pub figures: [[f32; 52]; FIGURES],
}

/// For each card, and after them each floor, some of the arrangements.
pub struct Marks<S: Simd>([Lanes<S>; 64]);

/// Some of the arrangements, as they are stored.
#[repr(align(64))]
struct Words([u64; 8]);

/// The face-down cards, and how far they have been dug out.
pub struct Pack<S: Simd> {
    cards: Vec<Id>,
    hidden: [u8; 7],
    /// The id of the first column's floor.
    floor: Id,
    /// Column after column from the top down, where each place has been uncovered, and then left.
    places: Vec<[Lanes<S>; 2]>,
    /// Where each card had gone by the last round.
    gone: Vec<Lanes<S>>,
}

impl<S: Simd> Marks<S> {
    #[inline(always)]
    pub fn none(simd: S) -> Self {
        Marks([all_if(simd, false); 64])
    }

    /// Marks some cards in every arrangement.
    #[inline(always)]
    pub fn mark(&mut self, simd: S, cards: Set) {
        for card in each(cards) {
            self[card] = all_if(simd, true);
        }
    }

    /// For each of some cards, the share of the arrangements that are neither marked nor won.
    #[inline(always)]
    pub fn shortfalls(&self, cards: Set, won: Lanes<S>) -> [f32; 52] {
        let mut shares = [0.0; 52];
        for card in each(cards) {
            shares[usize::from(card)] = 1.0 - share(self[card] | won);
        }
        shares
    }
}

impl<S: Simd> Index<Id> for Marks<S> {
    type Output = Lanes<S>;

    #[inline(always)]
    fn index(&self, card: Id) -> &Lanes<S> {
        &self.0[usize::from(card) % 64]
    }
}

impl<S: Simd> IndexMut<Id> for Marks<S> {
    #[inline(always)]
    fn index_mut(&mut self, card: Id) -> &mut Lanes<S> {
        &mut self.0[usize::from(card) % 64]
    }
}

impl<S: Simd> Pack<S> {
    #[inline(always)]
    pub fn new(simd: S, unseen: Set, hidden: [u8; 7], floor: Id) -> Self {
        let (count, none) = (unseen.count_ones() as usize, all_if(simd, false));
        let mut cards = Vec::with_capacity(count);
        cards.extend(each(unseen));
        Pack { cards, hidden, floor, places: vec![[none; 2]; count], gone: vec![none; count] }
    }

    /// Clears each card whose cover has gone, and gives the arrangements in which a column is bare.
    #[inline(always)]
    pub fn turn_up(&mut self, simd: S, gone: &Marks<S>, clear: &mut Marks<S>) -> Lanes<S> {
        let (count, mut bare) = (self.cards.len(), all_if(simd, false));
        for (known, &card) in self.gone.iter_mut().zip(&self.cards) {
            *known = gone[card];
        }
        let (arrangements, mut first) = (arrangements(count), 0);
        for (floor, hidden) in (self.floor..).zip(self.hidden.map(usize::from)) {
            let mut open = clear[floor];
            for place in first..first + hidden {
                let [opened, left] = &mut self.places[place];
                let cards_here = &arrangements[place * count..][..count];
                // Most rounds bring no news to most places, and these loops are the slow part.
                if any(*opened & !*left) {
                    let mut sum = *left;
                    for (is_here, &gone) in cards_here.iter().zip(&self.gone) {
                        sum |= Lanes::load_array_ref(simd, &is_here.0) & gone;
                    }
                    *left = sum;
                }
                if any(open & !*opened) {
                    for (is_here, &card) in cards_here.iter().zip(&self.cards) {
                        clear[card] |= Lanes::load_array_ref(simd, &is_here.0) & open;
                    }
                }
                (*opened, open) = (open, open & *left);
            }
            (bare, first) = (bare | open, first + hidden);
        }
        bare
    }
}

/// For each place and then each of so many cards, the arrangements that have the card there. They
/// are the same for every table, so that luck mostly cancels out when plans are compared.
fn arrangements(cards: usize) -> &'static [Words] {
    static MADE: [OnceLock<Vec<Words>>; 53] = [const { OnceLock::new() }; 53];
    MADE[cards].get_or_init(|| {
        let (mut random, mut words) = (Random::new(1), vec![[0; 8]; cards * cards]);
        let [mut order, mut places]: [Vec<_>; 2] = [(); 2].map(|()| (0..cards).collect());
        for lane in 0..ARRANGEMENTS {
            // Each shuffle is then rotated, which puts every card in every place once.
            if lane.is_multiple_of(cards) {
                random.shuffle(&mut order);
                random.shuffle(&mut places);
            }
            for (index, place) in places.iter().enumerate() {
                words[place * cards + order[(index + lane) % cards]][lane / 64] |= 1 << (lane % 64);
            }
        }
        words.into_iter().map(Words).collect()
    })
}

#[inline(always)]
pub fn all_if<S: Simd>(simd: S, condition: bool) -> Lanes<S> {
    Lanes::splat(simd, u64::from(condition).wrapping_neg())
}

#[inline(always)]
pub fn any<S: Simd>(lanes: Lanes<S>) -> bool {
    let (low, high) = lanes.split();
    (low | high).simd_eq(0).any_false()
}

#[inline(always)]
pub fn share<S: Simd>(lanes: Lanes<S>) -> f32 {
    lanes.count_ones().reduce_sum() as u32 as f32 / ARRANGEMENTS as f32
}
