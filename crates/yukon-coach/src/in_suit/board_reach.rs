//! What could ever move, if no move got in the way of another.
//!
//! Here a host is never used up, and no move puts a host into its guest's load. So whatever this
//! leaves out is impossible.

use super::board::{Board, FLOOR};
use crate::cards::{ACES, DECK, Id, KINGS, Set, bit, each, has};

/// The load and the column of each face-up card.
pub struct Loads {
    loads: [Set; 64],
    columns: [Set; 7],
}

/// An upper bound on what can be done.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// Cards that are free or may become so, and floors that may be laid bare.
    pub free: Set,
    /// Face-up cards that may leave their place.
    pub lifted: Set,
    /// Cards that are home or may get there.
    pub home: Set,
    pub has_space: bool,
    /// How many columns may turn up a card.
    pub turn_ups: u8,
}

impl Loads {
    pub fn of(board: &Board) -> Loads {
        let (mut loads, mut columns) = ([0; 64], [0; 7]);
        for top in each(board.free & DECK) {
            let (mut card, mut load) = (top, 0);
            while card < FLOOR {
                loads[usize::from(card)] = load;
                load |= bit(card);
                card = board.under(card);
            }
            columns[usize::from(card - FLOOR)] = load;
        }
        Loads { loads, columns }
    }

    pub fn column(&self, card: Id) -> Option<usize> {
        self.columns.iter().position(|&cards| has(cards, card))
    }

    pub fn on(&self, card: Id) -> Set {
        self.loads[usize::from(card & 63)]
    }

    /// The cards of which one must leave, to take a host out of a card's load.
    pub fn between(&self, card: Id, host: Id) -> Set {
        if has(self.on(card), host) { self.on(card) & !self.on(host) } else { 0 }
    }
}

impl Reach {
    /// The bound until the next card is seen.
    pub fn of(board: &Board, loads: &Loads) -> Reach {
        let (free, home, has_space) = (board.free, board.home, board.spaces() > 0);
        Reach { free, lifted: 0, home, has_space, turn_ups: 0 }.grown(board, loads)
    }

    /// The bound for the whole game, as if every unseen card were free and a column dug out.
    pub fn at_best(self, board: &Board, loads: &Loads) -> Reach {
        let has_space = self.has_space || board.unseen != 0;
        Reach { free: self.free | board.unseen, has_space, ..self }.grown(board, loads)
    }

    /// Whether the game is lost however the face-down cards lie. If not, it may still be.
    pub fn is_lost(board: &Board) -> bool {
        let loads = Loads::of(board);
        Reach::of(board, &loads).at_best(board, &loads).home != DECK
    }

    fn grown(mut self, board: &Board, loads: &Loads) -> Reach {
        loop {
            let before = (self.lifted, self.home);
            self.home |= (self.home << 4 | ACES) & self.free & DECK;
            let unhosted = self.home | if self.has_space { KINGS } else { 0 };
            for card in each((unhosted | board.guests(self.free)) & board.face_up() & !self.lifted)
            {
                let is_apart = |host| {
                    let between = loads.between(card, host);
                    between == 0 || between & self.lifted != 0
                };
                let mut hosts = each(board.hosts(bit(card)) & self.free);
                let is_idle = board.is_bare_king(card) && !has(self.home, card);
                if has(unhosted, card) && !is_idle || hosts.any(is_apart) {
                    self.lifted |= bit(card);
                    self.free |= bit(board.under(card));
                    self.has_space |= board.depth(card) == Some(0);
                    self.turn_ups += u8::from(board.depth(card) > Some(0));
                }
            }
            if before == (self.lifted, self.home) {
                return self;
            }
        }
    }
}
