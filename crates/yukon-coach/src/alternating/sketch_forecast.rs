//! The [forecast](crate::forecast) of a sketch.

use fearless_simd::Simd;

use super::rings::Rings;
use super::sketch::{FLOOR, Sketch};
use crate::cards::{ACES, DECK, Id, KINGS, Set, bit, each, has, twins};
use crate::forecast::{FIGURES, Forecast, Lanes, Marks, Pack, all_if, any, share};

/// The rounds before each check on how far the cards have got.
const ROUNDS: [usize; 4] = [2, 2, 3, usize::MAX];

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
    pack: Pack<S>,
}

/// The figures say which cards were still in their places at each check, and not home at the last two.
#[inline(always)]
pub fn forecast(simd: impl Simd, sketch: &Sketch, rings: &Rings) -> Forecast {
    let (mut progress, mut figures) = (Progress::new(simd, sketch, rings), [[0.0; 52]; FIGURES]);
    progress.start();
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
    let share = 0.001 + 0.999 * share(progress.won());
    Forecast { share, guess: share, figures }
}

impl<'a, S: Simd> Progress<'a, S> {
    #[inline(always)]
    fn new(simd: S, sketch: &'a Sketch, rings: &Rings) -> Self {
        let state = &sketch.state;
        let between = |card| (card, seats(card).map(|host| rings.between(card, host)));
        let carriers = each(state.loose & !KINGS).map(between);
        Progress {
            simd,
            sketch,
            gone: Marks::none(simd),
            clear: Marks::none(simd),
            home: Marks::none(simd),
            lodging: Marks::none(simd),
            space: all_if(simd, state.spaces > 0),
            carriers: carriers.filter(|(_, between)| *between != [None; 2]).collect(),
            pack: Pack::new(simd, state.unseen(), sketch.frame.hidden, FLOOR),
        }
    }

    /// Marks what is so from the start. Done in `new`, it would make that copy all the marks.
    #[inline(always)]
    fn start(&mut self) {
        let state = &self.sketch.state;
        self.gone.mark(self.simd, state.placed | state.home);
        self.clear.mark(self.simd, state.free | state.turning.map_or(0, |at| bit(FLOOR + at)));
        self.home.mark(self.simd, state.home);
        self.lodging.mark(self.simd, state.placed);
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
        let spaces = self.space;
        self.space |= self.pack.turn_up(self.simd, &self.gone, &mut self.clear);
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
        for card in each(state.unseen()) {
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
