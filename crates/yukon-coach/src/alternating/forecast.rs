//! How far the game could get in each of many made-up arrangements of the face-down cards.
//!
//! As in `sketch_reach.rs`, no move to come gets in the way of another, so an arrangement
//! that falls short is lost: some cards wait for each other in a circle. Each arrangement is one
//! bit of a wide word, and all are played at once.

use std::ops::{Index, IndexMut};
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::u64x8 as Lanes;

use super::rings::Rings;
use super::sketch::{FLOOR, Sketch};
use crate::cards::{ACES, DECK, Id, KINGS, Set, bit, each, has, twins};
use crate::random::Random;

const ARRANGEMENTS: usize = 512;
/// The rounds before each check on how far the cards have got.
const ROUNDS: [usize; 4] = [2, 2, 3, usize::MAX];
/// How many figures there are about each card.
pub const FIGURES: usize = ROUNDS.len() + 2;

/// What came of the arrangements.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// The share that might be won. It is never quite 0.
    pub share: f32,
    /// For each card, the share in which it was still in its place at each check, and was not
    /// home at the last two.
    pub figures: [[f32; 52]; FIGURES],
}

/// For each card, and after them each floor, some of the arrangements.
struct Marks<S: Simd>([Lanes<S>; 64]);

/// Some of the arrangements, as they are stored.
#[repr(align(64))]
struct Words([u64; 8]);

/// What each card has done, in each arrangement.
struct Progress<'a, S: Simd> {
    simd: S,
    sketch: &'a Sketch,
    /// It has left its place.
    gone: Marks<S>,
    /// No card is in its place on it, so it can be a host. Not so if it was home from the start.
    clear: Marks<S>,
    home: Marks<S>,
    /// It was placed from the start, and still takes up a host.
    lodging: Marks<S>,
    space: Lanes<S>,
    /// Each card that carries a host, with the cards between it and each of its hosts.
    carriers: Vec<(Id, [Option<Set>; 2])>,
    unseen: Vec<Id>,
}

impl Forecast {
    /// All that this calls is inlined, so that it is compiled for each set of instructions.
    #[inline(always)]
    pub fn of(simd: impl Simd, sketch: &Sketch, rings: &Rings) -> Forecast {
        let (mut progress, mut figures) =
            (Progress::start(simd, sketch, rings), [[0.0; 52]; FIGURES]);
        let (mut is_moving, cards) = (true, DECK & !sketch.state.home);
        for (check, mut rounds) in ROUNDS.into_iter().enumerate() {
            while is_moving && rounds > 0 {
                (is_moving, rounds) = (progress.advance(), rounds - 1);
            }
            let won = progress.won();
            figures[check] = progress.gone.shortfalls(cards & !sketch.state.placed, won);
            if check >= 2 {
                figures[check + 2] = progress.home.shortfalls(cards, won);
            }
        }
        Forecast { share: 0.001 + 0.999 * share(progress.won()), figures }
    }
}

impl<S: Simd> Marks<S> {
    #[inline(always)]
    fn all_for(simd: S, set: Set) -> Self {
        let mut marks = Marks([all_if(simd, false); 64]);
        for card in each(set) {
            marks[card] = all_if(simd, true);
        }
        marks
    }

    /// For each of some cards, the share of the arrangements that are neither marked nor won.
    #[inline(always)]
    fn shortfalls(&self, cards: Set, won: Lanes<S>) -> [f32; 52] {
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

impl<'a, S: Simd> Progress<'a, S> {
    #[inline(always)]
    fn start(simd: S, sketch: &'a Sketch, rings: &Rings) -> Self {
        let state = &sketch.state;
        let between = |card| (card, seats(card).map(|host| rings.between(card, host)));
        let carriers = each(state.loose & !KINGS).map(between);
        Progress {
            simd,
            sketch,
            gone: Marks::all_for(simd, state.placed | state.home),
            clear: Marks::all_for(simd, state.free | state.turning.map_or(0, |at| bit(FLOOR + at))),
            home: Marks::all_for(simd, state.home),
            lodging: Marks::all_for(simd, state.placed),
            space: all_if(simd, state.spaces > 0),
            carriers: carriers.filter(|(_, between)| *between != [None; 2]).collect(),
            unseen: each(state.unseen()).collect(),
        }
    }

    /// Once every card has left its place, nothing keeps any from going home.
    #[inline(always)]
    fn won(&self) -> Lanes<S> {
        let mut won = all_if(self.simd, true);
        for card in each(self.sketch.state.loose | self.sketch.state.unseen()) {
            won &= self.gone[card];
        }
        won
    }

    /// Plays a round, and says whether an arrangement that is not won got further.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        let news = self.turn_up() | self.send_home() | self.place();
        any(news & !self.won())
    }

    /// Clears each face-down card whose cover has gone. Like the other parts of a round, it
    /// returns the arrangements in which it has opened up anything new.
    #[inline(always)]
    fn turn_up(&mut self) -> Lanes<S> {
        let (cards, spaces) = (self.unseen.len(), self.space);
        let mut places = arrangements(cards).chunks_exact(cards.max(1));
        for (floor, &hidden) in (FLOOR..).zip(&self.sketch.frame.hidden) {
            let mut open = self.clear[floor];
            for place in places.by_ref().take(hidden.into()) {
                if !any(open) {
                    continue;
                }
                let mut left = all_if(self.simd, false);
                for (&card, is_here) in self.unseen.iter().zip(place) {
                    let is_here = Lanes::load_array_ref(self.simd, &is_here.0);
                    self.clear[card] |= is_here & open;
                    left |= is_here & self.gone[card];
                }
                open &= left;
            }
            self.space |= open;
        }
        self.space & !spaces
    }

    #[inline(always)]
    fn send_home(&mut self) -> Lanes<S> {
        let (state, mut news) = (&self.sketch.state, all_if(self.simd, false));
        for card in each(DECK & !state.home) {
            let mut home = self.clear[card];
            if !has(ACES, card) {
                let (one, other) = (self.lodging[(card ^ 2) - 4], self.lodging[(card ^ 3) - 4]);
                let is_spare = !(one | other) | !(one & other) & self.clear[card ^ 1];
                home &= self.home[card - 4] & is_spare;
            }
            news |= home & !self.home[card];
            self.home[card] = home;
            self.gone[card] |= home;
            self.lodging[card] &= !home;
        }
        for king in each(state.placed & KINGS) {
            self.space |= self.home[king];
        }
        news
    }

    #[inline(always)]
    fn place(&mut self) -> Lanes<S> {
        let Sketch { frame, state } = self.sketch;
        let (mut news, mut plain) = (all_if(self.simd, false), state.loose);
        for &(card, between) in &self.carriers {
            let [one, other] = seats(card);
            let usable = self.clear[one] & self.is_shifted(between[0])
                | self.clear[other] & self.is_shifted(between[1]);
            let gone = self.gone[card] | self.room(card) & usable;
            news |= gone & !self.gone[card];
            (self.gone[card], self.clear[frame.under[usize::from(card)]]) = (gone, gone);
            plain &= !bit(card);
        }
        for card in each(plain) {
            let gone = self.gone[card] | self.room(card);
            news |= gone & !self.gone[card];
            (self.gone[card], self.clear[frame.under[usize::from(card)]]) = (gone, gone);
        }
        for &card in &self.unseen {
            let gone = self.room(card) & self.clear[card];
            news |= gone & !self.gone[card];
            self.gone[card] |= gone;
        }
        news
    }

    /// Where there is a host or a column that the card's twin does not need.
    #[inline(always)]
    fn room(&self, card: Id) -> Lanes<S> {
        if has(KINGS, card) {
            return self.space;
        }
        let (one, other) = (self.clear[seats(card)[0]], self.clear[seats(card)[1]]);
        one & other | (one | other) & !self.lodging[card ^ 1]
    }

    /// Where one of these cards may lie elsewhere than it does now, or none needs to.
    #[inline(always)]
    fn is_shifted(&self, cards: Option<Set>) -> Lanes<S> {
        let Sketch { frame, state } = self.sketch;
        let mut shifted = all_if(self.simd, cards.is_none());
        for card in each(cards.unwrap_or(0)) {
            shifted |= match seats(card) {
                _ if has(state.loose, card) => self.gone[card],
                _ if has(frame.locked & twins(state.placed), card) => {
                    self.home[card] | self.home[card ^ 1]
                }
                [one, other] => self.clear[one] & self.clear[other] | self.home[card],
            };
        }
        shifted
    }
}

/// The hosts of a card that is not a King.
fn seats(card: Id) -> [Id; 2] {
    [(card ^ 2) + 4, (card ^ 3) + 4]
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
fn all_if<S: Simd>(simd: S, condition: bool) -> Lanes<S> {
    Lanes::splat(simd, u64::from(condition).wrapping_neg())
}

#[inline(always)]
fn any<S: Simd>(lanes: Lanes<S>) -> bool {
    let (low, high) = lanes.split();
    (low | high).simd_eq(0).any_false()
}

#[inline(always)]
fn share<S: Simd>(lanes: Lanes<S>) -> f32 {
    lanes.count_ones().reduce_sum() as u32 as f32 / ARRANGEMENTS as f32
}
