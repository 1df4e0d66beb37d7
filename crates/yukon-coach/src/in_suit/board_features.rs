//! The facts about the end of a plan that the network weighs.
//!
//! A card is *loose* if it shows and lies where it could not have been put. Loose and unseen cards
//! all have yet to leave their places, so most facts are about what stands between them and a host.

use super::board::Board;
use super::board_reach::{Loads, Reach};
use crate::cards::{ACES, DECK, Id, KINGS, Set, bit, each, has};
use crate::network::{numbered, total};

/// How many values each fact about a card can have, and each about the table.
const CARD_VALUES: [usize; 11] = [13, 6, 10, 12, ACCESSES, ACCESSES, 8, 14, 6, 4, 4];
const TABLE_VALUES: [usize; 12] = [22, 6, 16, 16, 8, 8, 8, 8, 8, 8, 8, 7];
/// The values of all facts are numbered through, the table's last.
pub const VALUES: usize = total(&CARD_VALUES) + total(&TABLE_VALUES);
pub const LINKS: usize = 4;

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

/// A card that is not home.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub card: Id,
    pub facts: [u16; CARD_VALUES.len()],
    /// What it lies on, what lies on it, and its neighbours in its suit. Any may be no card.
    pub links: [Id; LINKS],
}

#[derive(Clone, Debug)]
pub struct Features {
    pub nodes: Vec<Node>,
    pub facts: [u16; TABLE_VALUES.len()],
}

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

impl Features {
    /// There are none if the board is proved lost.
    pub fn of(board: &Board) -> Option<Features> {
        let board = &board.upright();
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
            links: [board.under(card), board.over(card), card + 4, card.wrapping_sub(4) & 63],
        }));
        Some(Features { nodes, facts })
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
