//! The yardstick: a depth-first search with a table of positions, which tries turn-ups first. Its
//! only pruning sends a card home once every card that fits on it is home.

use std::collections::HashSet;

use yukon_core::{Card, Column, Position, Rules};

/// A deal is given up after this many positions.
pub const MOST_POSITIONS: usize = 2_000_000;

const FLOOR: u8 = 52;
const HOME: u8 = 53;

/// Cards are their indices, so a suit's next card is four higher.
#[derive(Clone, Copy)]
struct Board {
    /// What each card lies on.
    beneath: [u8; 52],
    /// Each column's uncovered card, or its floor.
    tops: [u8; 7],
    face_down: u64,
}

/// Whether the game can be won, unless it was given up, and how many positions were met.
pub fn search(position: &Position) -> (Option<bool>, usize) {
    let rules = position.table().rules();
    let guests: Vec<_> = Card::all().map(|host| guests(rules, host)).collect();
    let (mut seen, mut waiting) = (HashSet::new(), vec![Board::new(position)]);
    while let Some(board) = waiting.pop() {
        if board.tops == [FLOOR; 7] {
            return (Some(true), seen.len());
        } else if seen.len() >= MOST_POSITIONS {
            return (None, seen.len());
        } else if seen.insert((board.beneath, board.face_down)) {
            let first = waiting.len();
            board.add_next(&guests, &mut waiting);
            waiting[first..].sort_by_key(|next| next.face_down != board.face_down);
        }
    }
    (Some(false), seen.len())
}

fn guests(rules: Rules, host: Card) -> u64 {
    rules.guests(host).fold(0, |guests, guest| guests | 1 << guest.index())
}

impl Board {
    fn new(position: &Position) -> Board {
        let mut board = Board { beneath: [HOME; 52], tops: [FLOOR; 7], face_down: 0 };
        for (column, top) in Column::ALL.into_iter().zip(&mut board.tops) {
            let face_down = position.face_down(column);
            face_down.iter().for_each(|card| board.face_down |= 1 << card.index());
            for card in face_down.iter().chain(position.table().face_up(column)) {
                board.beneath[card.index()] = std::mem::replace(top, card.index() as u8);
            }
        }
        board
    }

    fn add_next(&self, guests: &[u64], next: &mut Vec<Board>) {
        let is_home = |card: u8| self.beneath[usize::from(card)] == HOME;
        let home = (0..52).fold(0, |home, card| home | u64::from(is_home(card)) << card);
        let first = next.len();
        let mut wanted = [0xF << 48; 7];
        for (from, &top) in self.tops.iter().enumerate().filter(|&(_, &top)| top != FLOOR) {
            wanted[from] = guests[usize::from(top)];
            if top < 4 || is_home(top - 4) {
                if wanted[from] & !home == 0 {
                    next.truncate(first);
                    return next.push(self.after(top, from, None));
                }
                next.push(self.after(top, from, None));
            }
        }
        let any = wanted.iter().fold(0, |any, cards| any | cards);
        for (from, mut card) in self.tops.into_iter().enumerate() {
            while card != FLOOR && self.face_down >> card & 1 == 0 {
                if any >> card & 1 == 1 {
                    let hosts = (0..7).filter(|&to| to != from && wanted[to] >> card & 1 == 1);
                    next.extend(hosts.map(|to| self.after(card, from, Some(to))));
                }
                card = self.beneath[usize::from(card)];
            }
        }
    }

    /// The board after a card has gone to a column, or to `None`, which is home.
    fn after(mut self, card: u8, from: usize, to: Option<usize>) -> Board {
        let top = self.tops[from];
        let host = to.map_or(HOME, |to| std::mem::replace(&mut self.tops[to], top));
        self.tops[from] = std::mem::replace(&mut self.beneath[usize::from(card)], host);
        self.face_down &= !(1 << self.tops[from]);
        self
    }
}
