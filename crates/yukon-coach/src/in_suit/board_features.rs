//! The facts about the end of a plan that the network weighs.
//!
//! A card is *loose* if it shows and lies where it could not have been put. Loose and unseen cards
//! all have yet to leave their places, so most facts are about what stands between them and a host.

use fearless_simd::Simd;

use super::board::{Board, FLOOR};
use super::board_forecast::forecast;
use super::board_reach::{Loads, Reach};
use crate::cards::{ACES, DECK, Id, KINGS, Set, bit, each, has};
use crate::features::{Features, MOST_LINKS, NOBODY, Node, numbered, total};
use crate::network::Shape;

/// How many values each fact about a card can have, and each about the table.
const CARD_VALUES: [usize; 11] = [13, 6, 10, 12, ACCESSES, ACCESSES, 8, 14, 6, 4, 4];
const TABLE_VALUES: [usize; 12] = [22, 6, 16, 16, 8, 8, 8, 8, 8, 8, 8, 7];

/// How near a host is to taking a card.
#[derive(Clone, Copy)]
enum Access {
    Held,
    /// It may be freed before another card turns up.
    Near,
    /// So it may, once it has been carried off the card's own load.
    Carried,
    Unseen,
    /// It lies under a loose card.
    Buried,
    /// Its other guest lies on it.
    Taken,
    /// It is in the card's own load, from which a loose card might carry it off.
    Tangled,
    /// It is in the card's own load, with no loose card between them.
    Bound,
    /// There is no such host, or it can never be had.
    Gone,
}

const ACCESSES: usize = Access::Gone as usize + 1;

struct Survey<'a> {
    board: &'a Board,
    loads: Loads,
    near: Reach,
    ever: Reach,
    loose: Set,
    /// The hosts whose freeing would lead to another turn-up.
    wanted: Set,
    /// The face-down cards of each column, without one that is about to turn up.
    depths: [u8; 7],
}

impl Shape for Board {
    const CARD_FACTS: &[usize] = &CARD_VALUES;
    const TABLE_FACTS: &[usize] = &TABLE_VALUES;
    const LINK_KINDS: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

    #[inline(always)]
    fn features_with(&self, simd: impl Simd) -> Option<Features> {
        let board = &self.upright();
        let loads = Loads::of(board);
        let near = Reach::of(board, &loads);
        let ever = near.at_best(board, &loads);
        if ever.home != DECK {
            return None;
        }
        let mut depths = board.hidden;
        board.turning.into_iter().for_each(|column| depths[usize::from(column)] -= 1);
        let (loose, wanted) = (board.loose(), wanted(board, &near));
        let survey = Survey { board, loads, near, ever, loose, wanted, depths };
        let facts = numbered(survey.table().map(usize::from), TABLE_VALUES, total(&CARD_VALUES));
        let mut nodes = Vec::with_capacity(52);
        nodes.extend(each(DECK & !board.home).map(|card| Node {
            card,
            facts: numbered(survey.card(card).map(usize::from), CARD_VALUES, 0),
            group: if has(board.unseen, card) {
                0
            } else {
                1 + u8::from(board.depth(card).is_none())
            },
            links: survey.links(card),
        }));
        Some(Features { nodes, facts, forecast: forecast(simd, board, &survey.loads) })
    }
}

impl Survey<'_> {
    fn card(&self, card: Id) -> [u8; CARD_VALUES.len()] {
        let Survey { board, near, loads, .. } = self;
        let is = |set: Set| u8::from(has(set, card));
        let (higher, lower) = (card + 4, card.wrapping_sub(4) & 63);
        let lie = match board.under(card) {
            _ if has(board.unseen, card) => 0,
            _ if has(self.loose, card) => 1,
            host if host == lower => 2,
            _ if board.is_bare_king(card) => 3,
            _ => 4,
        };
        let column = loads.column(card).map(|column| self.depths[column]);
        let escapes = |host| (loads.between(card, host) & self.loose).count_ones().min(3) as u8;
        [
            card / 4,
            card / 4 - (board.home & super::board::up_to(card)).count_ones() as u8,
            2 * lie + is(near.lifted),
            4 * (is(near.free) + is(board.free)) + 2 * is(near.home) + is(self.wanted),
            self.access(card, higher) as u8,
            self.access(card, lower) as u8,
            board.depth(card).map_or(0, |depth| depth.min(6) + 1),
            column.map_or(0, |depth| 2 * depth.min(5) + 2 + is(self.loose)),
            (2 * loads.on(card).count_ones() + 1).ilog2() as u8,
            escapes(higher),
            escapes(lower),
        ]
    }

    /// The card, what it lies on and what lies on it, its neighbours in its suit and what lies on
    /// them, the neighbours of the card under it, its rivals for a host, and its column's ends.
    fn links(&self, card: Id) -> [Id; MOST_LINKS] {
        let board = self.board;
        let neighbours = |card: Id, gap: Id| match card < NOBODY {
            true => [card + gap, card.wrapping_sub(gap).min(NOBODY)],
            false => [NOBODY; 2],
        };
        let over = |card| if card < NOBODY { board.over(card) } else { NOBODY };
        let (under, [higher, lower]) = (board.under(card), neighbours(card, 4));
        let ([a, b], [c, d]) = (neighbours(under, 4), neighbours(card, 8));
        let top = (self.loads.on(card) & board.free).trailing_zeros() as Id;
        let bottom = self.loads.column(card).map_or(NOBODY, |at| board.over(FLOOR + at as Id));
        [
            card,
            under,
            over(card),
            higher,
            lower,
            over(higher),
            over(lower),
            a,
            b,
            c,
            d,
            top,
            bottom,
            NOBODY,
        ]
        .map(|link| link.min(NOBODY))
    }

    fn table(&self) -> [u8; TABLE_VALUES.len()] {
        let Survey { board, near, .. } = self;
        let count = |set: Set| set.count_ones() as u8;
        let kings = if near.has_space { KINGS } else { 0 };
        let playable = board.guests(near.free) | kings | near.home << 4 | ACES;
        let eighths = |keys: Set| 7 * u16::from(count(keys & board.unseen));
        let share = |keys| (eighths(keys) / u16::from(count(board.unseen).max(1))) as u8;
        let columns = |depth| self.depths.iter().filter(|&&it| it.min(6) == depth).count() as u8;
        [
            count(board.unseen),
            2 * board.spaces().min(2) as u8 + u8::from(near.has_space),
            8 * near.turn_ups.min(1) + share(playable | self.wanted),
            4 * near.turn_ups.min(3) + count(KINGS & (self.loose | board.unseen)).min(3),
            columns(0),
            columns(1),
            columns(2),
            columns(3),
            columns(4),
            columns(5),
            columns(6),
            board.turning.map_or(0, |column| self.depths[usize::from(column)]),
        ]
    }

    fn access(&self, card: Id, host: Id) -> Access {
        let board = self.board;
        let between = self.loads.between(card, host);
        let is_apart = |reach: &Reach| between == 0 || between & reach.lifted != 0;
        if !has(board.hosts(bit(card)) & !board.home, host) || !is_apart(&self.ever) {
            Access::Gone
        } else if board.under(card) == host {
            Access::Held
        } else if has(board.unseen, host) {
            Access::Unseen
        } else if !is_apart(&self.near) {
            if between & self.loose == 0 { Access::Bound } else { Access::Tangled }
        } else if has(self.near.free, host) {
            if between == 0 { Access::Near } else { Access::Carried }
        } else if has(self.loose, board.over(host)) {
            Access::Buried
        } else {
            Access::Taken
        }
    }
}

fn wanted(board: &Board, near: &Reach) -> Set {
    let diggers = each(board.face_up() & !near.lifted).filter(|&card| board.depth(card) > Some(0));
    let (mut movers, mut wanted) = (diggers.fold(0, |set, card| set | bit(card)), 0);
    while movers != 0 {
        let hosts = board.hosts(movers) & !wanted;
        wanted |= hosts;
        movers = each(hosts).fold(0, |set, host| set | bit(board.over(host))) & DECK;
    }
    wanted
}
