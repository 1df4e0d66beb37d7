//! An exact solver for Yukon Solitaire. It looks at the face-down cards.
#![deny(missing_docs)]

use std::collections::HashSet;

use yukon_core::{Column, Move, Position, Target};

/// What is known about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed under the rules.
    Winnable(Vec<Move>),
    /// No sequence of moves wins.
    Unwinnable,
    /// A limit was reached, or the position has unknown cards.
    Unknown,
}

/// How much a search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The number of nodes after which the verdict is unknown.
    pub nodes: u64,
    /// The most memory to use, in bytes.
    pub memory: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { nodes: 200_000, memory: 256 << 20 }
    }
}

/// A search that can be stopped and resumed.
pub struct Search {
    limits: Limits,
    nodes: u64,
    seen: HashSet<[u8; 52]>,
    path: Vec<(Position, Vec<Move>)>,
    verdict: Option<Verdict>,
}

impl Search {
    /// Prepares to search a position.
    pub fn new(position: &Position, limits: Limits) -> Search {
        let verdict = (!position.unknown().is_empty()).then_some(Verdict::Unknown);
        let path = vec![(position.clone(), best_last(position))];
        Search { limits, nodes: 0, seen: HashSet::from([key(position)]), path, verdict }
    }

    /// Thinks for about this many nodes, and gives the verdict if the search is over.
    pub fn advance(&mut self, nodes: u64) -> Option<Verdict> {
        let pause = self.nodes.saturating_add(nodes);
        while self.verdict.is_none() && self.nodes < pause {
            self.verdict = self.step();
        }
        self.verdict.clone()
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn step(&mut self) -> Option<Verdict> {
        let Some((position, moves)) = self.path.last_mut() else {
            return Some(Verdict::Unwinnable);
        };
        if position.table().is_won() {
            let line = self.path.iter().filter_map(|(_, moves)| moves.last().copied());
            return Some(Verdict::Winnable(line.collect()));
        }
        if self.nodes >= self.limits.nodes || self.seen.len() >= self.limits.memory / 256 {
            return Some(Verdict::Unknown);
        }
        self.nodes += 1;
        let Some(&step) = moves.last() else {
            self.path.pop();
            return None;
        };
        let mut next = position.clone();
        if next.play(step).is_ok() && self.seen.insert(key(&next)) {
            let moves = best_last(&next);
            self.path.push((next, moves));
        } else {
            moves.pop();
        }
        None
    }
}

/// Searches a position to the end.
pub fn solve(position: &Position, limits: Limits) -> Verdict {
    Search::new(position, limits).advance(u64::MAX).unwrap_or(Verdict::Unknown)
}

fn best_last(position: &Position) -> Vec<Move> {
    let table = position.table();
    if let Some(safe) = table.safe_home_move() {
        return vec![safe];
    }
    let mut moves = table.legal_moves();
    moves.sort_by_cached_key(|&step| {
        (table.after(step) == Ok(None), !table.is_hop(step), step.target != Target::Foundation)
    });
    moves
}

/// What each card lies on, and whether it is face up.
fn key(position: &Position) -> [u8; 52] {
    let mut key = [u8::MAX; 52];
    for column in Column::ALL {
        let mut beneath = 52;
        let face_down = position.face_down(column).iter().map(|card| (card, 64));
        let face_up = position.table().face_up(column).iter().map(|card| (card, 0));
        for (card, side) in face_down.chain(face_up) {
            key[card.index()] = beneath + side;
            beneath = card.index() as u8;
        }
    }
    key
}
