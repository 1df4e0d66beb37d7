//! How far the game could get in each of many made-up arrangements of the face-down cards.
//!
//! As in `sketch_reach.rs`, no move to come gets in the way of another, so an arrangement
//! that falls short is lost: some cards wait for each other in a circle. Each arrangement is one
//! bit of a wide word, and all are played at once.

use std::ops::{BitOr, Index, IndexMut};
use std::sync::OnceLock;

use wide::u64x8 as Lanes;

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
struct Marks([Lanes; 64]);

/// What each card has done, in each arrangement.
struct Progress<'a> {
    sketch: &'a Sketch,
    /// It has left its place.
    gone: Marks,
    /// No card is in its place on it, so it can be a host. Not so if it was home from the start.
    clear: Marks,
    home: Marks,
    /// It was placed from the start, and still takes up a host.
    lodging: Marks,
    space: Lanes,
    /// Each card that carries a host, with the cards between it and each of its hosts.
    carriers: Vec<(Id, [Option<Set>; 2])>,
    unseen: Vec<Id>,
}

impl Forecast {
    pub fn of(sketch: &Sketch, rings: &Rings) -> Forecast {
        let (mut progress, mut figures) = (Progress::start(sketch, rings), [[0.0; 52]; FIGURES]);
        let mut is_moving = true;
        for (check, rounds) in ROUNDS.into_iter().enumerate() {
            is_moving = is_moving && (0..rounds).all(|_| progress.advance());
            figures[check] = progress.gone.shortfalls(progress.won());
            if check >= 2 {
                figures[check + 2] = progress.home.shortfalls(progress.won());
            }
        }
        Forecast { share: 0.001 + 0.999 * share(progress.won()), figures }
    }
}

impl Marks {
    fn all_for(set: Set) -> Marks {
        Marks(std::array::from_fn(|card| all_if(has(set, card as Id))))
    }

    fn shortfalls(&self, won: Lanes) -> [f32; 52] {
        std::array::from_fn(|card| 1.0 - share(self.0[card] | won))
    }
}

impl Index<Id> for Marks {
    type Output = Lanes;

    fn index(&self, card: Id) -> &Lanes {
        &self.0[usize::from(card) % 64]
    }
}

impl IndexMut<Id> for Marks {
    fn index_mut(&mut self, card: Id) -> &mut Lanes {
        &mut self.0[usize::from(card) % 64]
    }
}

impl<'a> Progress<'a> {
    fn start(sketch: &'a Sketch, rings: &Rings) -> Progress<'a> {
        let state = &sketch.state;
        let between = |card| (card, seats(card).map(|host| rings.between(card, host)));
        let carriers = each(state.loose & !KINGS).map(between);
        Progress {
            sketch,
            gone: Marks::all_for(state.placed | state.home),
            clear: Marks::all_for(state.free | state.turning.map_or(0, |at| bit(FLOOR + at))),
            home: Marks::all_for(state.home),
            lodging: Marks::all_for(state.placed),
            space: all_if(state.spaces > 0),
            carriers: carriers.filter(|(_, between)| *between != [None; 2]).collect(),
            unseen: each(state.unseen()).collect(),
        }
    }

    /// Once every card has left its place, nothing keeps any from going home.
    fn won(&self) -> Lanes {
        self.gone.0[..52].iter().fold(Lanes::MAX, |all, &gone| all & gone)
    }

    /// Plays a round, and says whether an arrangement that is not won got further.
    fn advance(&mut self) -> bool {
        let news = self.turn_up() | self.send_home() | self.place();
        news & !self.won() != Lanes::ZERO
    }

    /// Clears each face-down card whose cover has gone. Like the other parts of a round, it
    /// returns the arrangements in which it has opened up anything new.
    fn turn_up(&mut self) -> Lanes {
        let (cards, spaces) = (self.unseen.len(), self.space);
        let mut places = arrangements(cards).chunks_exact(cards.max(1));
        for (floor, &hidden) in (FLOOR..).zip(&self.sketch.frame.hidden) {
            let mut open = self.clear[floor];
            for place in places.by_ref().take(hidden.into()) {
                if open == Lanes::ZERO {
                    continue;
                }
                let mut left = Lanes::ZERO;
                for (&card, &is_here) in self.unseen.iter().zip(place) {
                    self.clear[card] |= is_here & open;
                    left |= is_here & self.gone[card];
                }
                open &= left;
            }
            self.space |= open;
        }
        self.space & !spaces
    }

    fn send_home(&mut self) -> Lanes {
        let (state, mut news) = (&self.sketch.state, Lanes::ZERO);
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
        each(state.placed & KINGS).for_each(|king| self.space |= self.home[king]);
        news
    }

    fn place(&mut self) -> Lanes {
        let Sketch { frame, state } = self.sketch;
        let (mut news, mut plain) = (Lanes::ZERO, state.loose);
        for &(card, between) in &self.carriers {
            let usable =
                |side: usize| self.clear[seats(card)[side]] & self.is_shifted(between[side]);
            let gone = self.gone[card] | self.room(card) & (usable(0) | usable(1));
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
    fn room(&self, card: Id) -> Lanes {
        if has(KINGS, card) {
            return self.space;
        }
        let [one, other] = seats(card).map(|host| self.clear[host]);
        one & other | (one | other) & !self.lodging[card ^ 1]
    }

    /// Where one of these cards may lie elsewhere than it does now, or none needs to.
    fn is_shifted(&self, cards: Option<Set>) -> Lanes {
        let Sketch { frame, state } = self.sketch;
        let is_shifted = |card| match seats(card) {
            _ if has(state.loose, card) => self.gone[card],
            _ if has(frame.locked & twins(state.placed), card) => {
                self.home[card] | self.home[card ^ 1]
            }
            [one, other] => self.clear[one] & self.clear[other] | self.home[card],
        };
        cards
            .map_or(Lanes::MAX, |cards| each(cards).map(is_shifted).fold(Lanes::ZERO, BitOr::bitor))
    }
}

/// The hosts of a card that is not a King.
fn seats(card: Id) -> [Id; 2] {
    [(card ^ 2) + 4, (card ^ 3) + 4]
}

/// For each place and then each of so many cards, the arrangements that have the card there. They
/// are the same for every table, so that luck mostly cancels out when plans are compared.
fn arrangements(cards: usize) -> &'static [Lanes] {
    static MADE: [OnceLock<Vec<Lanes>>; 53] = [const { OnceLock::new() }; 53];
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
        words.into_iter().map(Lanes::new).collect()
    })
}

#[inline(always)]
fn all_if(condition: bool) -> Lanes {
    Lanes::splat(u64::from(condition).wrapping_neg())
}

#[inline(always)]
fn share(lanes: Lanes) -> f32 {
    lanes.to_array().iter().map(|word| word.count_ones()).sum::<u32>() as f32 / ARRANGEMENTS as f32
}
