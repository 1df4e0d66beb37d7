//! The last resort in Alaska: a depth-first search of every position, which prunes nothing.

use std::collections::HashSet;

use yukon_core::{Move, Position};

use super::Side;
use super::arrangement::{Arrangement, first_low, seated};
use super::line::{notation, replayed};
use crate::Verdict;
use crate::bits::{Cards, DECK, Index, each, has, successors};
use crate::start::Start;
use crate::state::{State, Step};

/// What a position and a turn may cost, in tables that hold their old room too while they grow.
const POSITION_BYTES: usize = 96;
const TURN_BYTES: usize = 3 * 64;
const _: () = assert!(3 * size_of::<Turn>() <= TURN_BYTES);

pub struct Exhaustion {
    /// Two bits to a card: in its place, on either seat, or home.
    seen: HashSet<[Cards; 2]>,
    path: Vec<Turn>,
    /// Every move that was played, and `None` for each that was taken back.
    tour: Vec<Option<Move>>,
    memory: usize,
}

/// A position, and the move that led to it.
#[derive(Clone, Copy)]
struct Turn {
    state: State,
    low: Cards,
    card: Index,
    /// `None` for home.
    side: Option<Side>,
}

impl Exhaustion {
    pub fn new(start: &Start, memory: usize) -> Exhaustion {
        let first = Turn { state: State::first(start), low: first_low(start), card: 0, side: None };
        Exhaustion {
            seen: HashSet::from([first.key()]),
            path: vec![first],
            tour: Vec::new(),
            memory,
        }
    }

    /// Plays one move to a new position, or takes one back.
    pub fn advance(&mut self, position: &Position, start: &Start) -> Option<Verdict> {
        let Some(&last) = self.path.last() else { return Some(Verdict::Unwinnable) };
        if last.state.home == DECK {
            let line = self.path[1..].iter().filter_map(|turn| notation(turn.card, turn.side));
            let line = replayed(position.clone(), line.collect());
            return Some(line.map_or(Verdict::Unknown, Verdict::Winnable));
        }
        if self.seen.len() * POSITION_BYTES + self.path.capacity() * TURN_BYTES > self.memory {
            return Some(Verdict::Unknown);
        }
        let next = last.next(start).find(|turn| self.seen.insert(turn.key()));
        self.tour.push(next.and_then(|turn| notation(turn.card, turn.side)));
        match next {
            Some(turn) => self.path.push(turn),
            None => drop(self.path.pop()),
        }
        None
    }

    pub fn tour(&self) -> &[Option<Move>] {
        &self.tour
    }
}

impl Turn {
    fn key(&self) -> [Cards; 2] {
        [self.state.guests(), self.state.home | self.low]
    }

    /// The turns that may follow, with the hops last.
    fn next(self, start: &Start) -> impl Iterator<Item = Turn> {
        let Turn { state, low, .. } = self;
        let face_up = (start.face_up | state.cleared) & DECK & !state.home;
        let cards = each(face_up & !state.gone).chain(each(face_up & state.gone));
        let seats = cards.flat_map(|card| Side::BOTH.map(|side| (card, Some(side))));
        let homes = each(successors(state.home) & state.hosts()).map(|card| (card, None));
        homes.chain(seats).filter_map(move |(card, side)| {
            let now = Arrangement { start, state: &state, low };
            let is_idle = has(state.gone, card) && side == Some(now.side(card));
            let is_open = !is_idle && side.is_none_or(|side| now.has_seat(card, side));
            (is_open && now.in_the_way(card, side).is_none()).then(|| {
                let step = if side.is_some() { Step::Leave(card) } else { Step::Home(card) };
                Turn { state: state.after(start, step), low: seated(low, card, side), card, side }
            })
        })
    }
}
