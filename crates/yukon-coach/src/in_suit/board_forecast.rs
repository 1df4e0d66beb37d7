//! The [forecast](crate::forecast) of a board.
//!
//! In Alaska two guests vie for each host, and a bound that lets both have it says little. So the
//! arrangements are first played greedily, with a host taken for as long as a guest lies on it.
//! Only after some rounds of that are hosts shared.

use fearless_simd::Simd;

use super::board::{Board, FLOOR};
use super::board_reach::Loads;
use crate::cards::{ACES, DECK, Id, KINGS, Set, bit, each, has};
use crate::forecast::{FIGURES, Forecast, Lanes, Marks, Pack, all_if, any, share};

/// The greedy rounds before each check on how far the cards have got.
const ROUNDS: [usize; 3] = [2, 2, 8];
/// The two kinds of host.
const HIGHER: usize = 0;
const LOWER: usize = 1;

/// A card that may go on a host, once one of the cards between them has left, if there are any.
struct Way {
    card: Id,
    /// What is clear once the card shows: itself if it is unseen, and else any, such as the host.
    shown: Id,
    host: Id,
    between: Set,
}

/// What each card has done, in each arrangement.
struct Progress<'a, S: Simd> {
    simd: S,
    board: &'a Board,
    /// It has left its place.
    gone: Marks<S>,
    /// It shows, and the card that lay on it has gone. Not so if it was home from the start.
    clear: Marks<S>,
    home: Marks<S>,
    /// It has been put on each kind of host, and still takes that up.
    lodging: [Marks<S>; 2],
    space: Lanes<S>,
    pack: Pack<S>,
}

/// The figures say which cards were still in their places at each check, and not home at the last,
/// and then both again with hosts shared.
#[inline(always)]
pub fn forecast(simd: impl Simd, board: &Board, loads: &Loads) -> Forecast {
    let (mut progress, mut figures) = (Progress::new(simd, board), [[0.0; 52]; FIGURES]);
    let ways = ways(board, loads);
    progress.start();
    let (mut is_moving, cards) = (true, DECK & !board.home);
    for (check, mut rounds) in ROUNDS.into_iter().enumerate() {
        while is_moving && rounds > 0 {
            (is_moving, rounds) = (progress.advance::<true>(&ways), rounds - 1);
        }
        figures[check] = progress.gone.shortfalls(cards, progress.won());
    }
    figures[3] = progress.home.shortfalls(cards, progress.won());
    let greedy = share(progress.won());
    while progress.advance::<false>(&ways) {}
    figures[4] = progress.gone.shortfalls(cards, progress.won());
    figures[5] = progress.home.shortfalls(cards, progress.won());
    let share = 0.001 + 0.999 * share(progress.won());
    Forecast { share, guess: (greedy + share) / 2.0, figures }
}

/// The ways onto each kind of host, in the order in which a whole run can hop over.
fn ways(board: &Board, loads: &Loads) -> [Vec<Way>; 2] {
    let left = DECK & !board.home;
    let way = |card, host| Way {
        card,
        shown: if has(board.unseen, card) { card } else { host },
        host,
        between: loads.between(card, host),
    };
    let mut higher = Vec::from_iter(each(left & !KINGS).map(|card| way(card, card + 4)));
    higher.reverse();
    let climbers = each(left & left << 4).filter(|&card| has(board.hosts(bit(card)), card - 4));
    [higher, climbers.map(|card| way(card, card - 4)).collect()]
}

impl<'a, S: Simd> Progress<'a, S> {
    #[inline(always)]
    fn new(simd: S, board: &'a Board) -> Self {
        Progress {
            simd,
            board,
            gone: Marks::none(simd),
            clear: Marks::none(simd),
            home: Marks::none(simd),
            lodging: [Marks::none(simd), Marks::none(simd)],
            space: all_if(simd, board.spaces() > 0),
            pack: Pack::new(simd, board.unseen, board.hidden, FLOOR),
        }
    }

    /// Marks what is so from the start. Done in `new`, it would make that copy all the marks.
    #[inline(always)]
    fn start(&mut self) {
        let board = self.board;
        self.gone.mark(self.simd, board.home);
        self.clear.mark(self.simd, board.free | board.turning.map_or(0, |at| bit(FLOOR + at)));
        self.home.mark(self.simd, board.home);
    }

    #[inline(always)]
    fn won(&self) -> Lanes<S> {
        self.home[48] & self.home[49] & self.home[50] & self.home[51]
    }

    /// Plays a round, and says whether an arrangement that is not won got further.
    #[inline(always)]
    fn advance<const IS_GREEDY: bool>(&mut self, ways: &[Vec<Way>; 2]) -> bool {
        let spaces = self.space;
        self.space |= self.pack.turn_up(self.simd, &self.gone, &mut self.clear);
        let mut news = self.space & !spaces;
        for king in each(KINGS & !self.board.home) {
            let moves = if has(self.board.unseen, king) {
                self.space & self.clear[king]
            } else {
                self.space
            };
            self.lodging[LOWER][king] &= !moves;
            news |= self.leave(king, moves);
        }
        news |= self.place::<IS_GREEDY>(HIGHER, &ways[HIGHER]);
        news |= self.send_home::<IS_GREEDY>();
        news |= self.place::<IS_GREEDY>(LOWER, &ways[LOWER]);
        any(news & !self.won())
    }

    #[inline(always)]
    fn place<const IS_GREEDY: bool>(&mut self, kind: usize, ways: &[Way]) -> Lanes<S> {
        let mut news = all_if(self.simd, false);
        for &Way { card, shown, host, between } in ways {
            let mut moves = self.clear[host] & self.clear[shown];
            if between != 0 {
                let mut apart = all_if(self.simd, false);
                for other in each(between) {
                    apart |= self.gone[other];
                }
                moves &= apart;
            }
            if IS_GREEDY {
                // The host must hold no other guest, and must not itself lie on the card.
                let (rival, others) = ((2 * host).wrapping_sub(card), &self.lodging[1 - kind]);
                moves &= !(others[rival] | others[host] | self.home[card]);
                self.lodging[kind][card] |= moves;
                self.lodging[1 - kind][card] &= !moves;
            }
            news |= self.leave(card, moves);
        }
        news
    }

    #[inline(always)]
    fn send_home<const IS_GREEDY: bool>(&mut self) -> Lanes<S> {
        let mut news = all_if(self.simd, false);
        for card in each(DECK & !self.board.home) {
            let mut home = self.clear[card];
            if !has(ACES, card) {
                home &= self.home[card - 4];
            }
            if IS_GREEDY {
                home &= !self.lodging[LOWER][card + 4];
                self.lodging[HIGHER][card] &= !home;
                self.lodging[LOWER][card] &= !home;
            }
            news |= home & !self.home[card];
            self.home[card] |= home;
            self.leave(card, home);
        }
        news
    }

    /// Takes a card from its place in some arrangements, and gives those in which that is news.
    #[inline(always)]
    fn leave(&mut self, card: Id, moves: Lanes<S>) -> Lanes<S> {
        let news = moves & !self.gone[card];
        self.gone[card] |= moves;
        self.clear[self.board.under(card)] |= moves;
        news
    }
}
