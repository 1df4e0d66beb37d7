//! The solver's answer for a table with at most one card face down, where every card is known.

use std::collections::{HashSet, VecDeque};
use std::fmt;

use yukon_core::{Move, Position, Table};
use yukon_solver::{Limits, Search, Verdict};

use crate::arrangement::arrangement;
use crate::engine::dice::Dice;
use crate::engine::sketch::Sketch;
use crate::route::{hops, representative};

const PROOF: Limits = Limits { nodes: 1_000_000, memory: 32 << 20 };
const NODES_PER_SLICE: u64 = 1_000;

/// A search that can be paused.
pub struct Endgame {
    table: Table,
    search: Box<Search>,
}

impl Endgame {
    pub fn is_reached(table: &Table) -> bool {
        table.unseen().len() <= 1
    }

    /// Tables that hops connect share one search, so that hints do not hop to and fro.
    pub fn new(table: &Table) -> Endgame {
        let search = Box::new(Search::new(&known(&representative(table)), PROOF));
        Endgame { table: table.clone(), search }
    }

    /// Searches on. A winning line stops where the last card turns up, if one is still to.
    pub fn advance(&mut self) -> Option<Verdict> {
        Some(match self.search.advance(NODES_PER_SLICE)? {
            Verdict::Winnable(line) => {
                self.retraced(&line).map_or(Verdict::Unknown, Verdict::Winnable)
            }
            verdict => verdict,
        })
    }

    /// The solver's line as played from the table itself, with each hop as late as may be.
    fn retraced(&self, line: &[Move]) -> Option<Vec<Move>> {
        let (mut guide, mut position) = (known(&representative(&self.table)), known(&self.table));
        let mut moves = Vec::new();
        for &step in line {
            let is_hop = guide.table().is_hop(step);
            guide.play(step).ok()?;
            if !is_hop {
                moves.extend(catch_up(&mut position, step, &Sketch::of(guide.table()))?);
            }
            if guide.table().unseen() != self.table.unseen() {
                break;
            }
        }
        Some(moves)
    }
}

/// The copy searches afresh, and comes to the same answer.
impl Clone for Endgame {
    fn clone(&self) -> Endgame {
        Endgame::new(&self.table)
    }
}

impl fmt::Debug for Endgame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Endgame").field("table", &self.table).finish_non_exhaustive()
    }
}

fn known(table: &Table) -> Position {
    arrangement(table, &mut Dice::new(1))
}

/// Plays the fewest hops and then a move of the same card as `like`, to arrive at a sketch.
fn catch_up(position: &mut Position, like: Move, sketch: &Sketch) -> Option<Vec<Move>> {
    let mut waiting = VecDeque::from([(position.clone(), Vec::new())]);
    let mut seen = HashSet::from([position.table().clone()]);
    while let Some((from, line)) = waiting.pop_front() {
        let after = |step| {
            let mut next = from.clone();
            next.play(step).ok().map(|_| (next, [&line[..], &[step]].concat()))
        };
        let mut ends = from.table().moves_of(like.card).into_iter().filter_map(after);
        if let Some((end, line)) = ends.find(|(end, _)| Sketch::of(end.table()) == *sketch) {
            *position = end;
            return Some(line);
        }
        let fresh = hops(from.table()).into_iter().filter(|(_, next)| seen.insert(next.clone()));
        waiting.extend(fresh.filter_map(|(hop, _)| after(hop)));
    }
    None
}
