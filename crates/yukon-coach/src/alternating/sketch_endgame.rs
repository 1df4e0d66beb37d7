//! The solver's answer for a table with at most one card face down, where every card is known.

use std::collections::{HashSet, VecDeque};

use yukon_core::{Move, Position, Table};
use yukon_solver::Verdict;

use super::route::{hops, representative};
use super::sketch::Sketch;
use crate::arrangement::{known, solving};
use crate::model::Job;

const PROOF_NODES: u64 = 1_000_000;

/// Tables that hops connect share one search, so that hints do not hop to and fro.
pub fn endgame(table: &Table) -> Job<Verdict> {
    let (table, guide) = (table.clone(), known(&representative(table)));
    let mut search = solving(&guide, PROOF_NODES);
    Box::new(move || match search()? {
        Verdict::Winnable(line) => {
            Some(retraced(&table, guide.clone(), &line).map_or(Verdict::Unknown, Verdict::Winnable))
        }
        verdict => Some(verdict),
    })
}

/// The guide's line as played from the table itself, with each hop as late as may be.
fn retraced(table: &Table, mut guide: Position, line: &[Move]) -> Option<Vec<Move>> {
    let (mut position, mut moves) = (known(table), Vec::new());
    for &step in line {
        let is_hop = guide.table().is_hop(step);
        guide.play(step).ok()?;
        if !is_hop {
            moves.extend(catch_up(&mut position, step, &Sketch::of(guide.table()))?);
        }
        if guide.table().unseen() != table.unseen() {
            break;
        }
    }
    Some(moves)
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
