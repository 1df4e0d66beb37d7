//! Breadth-first search over every legal move, for the nearest turn-up.

use rustc_hash::FxHashMap;
use yukon_core::{Move, Rules, Table};

use crate::stacks::{Building, Shift, Stacks};

/// A certainty, in the whole numbers that chances are kept in, so that every machine agrees.
pub(crate) const CERTAIN: u64 = 1 << 60;

/// One of the shortest ways to turn up a card, if any has at most `within` moves. It takes about a
/// millisecond at most within a puzzle's length, but longer ways on other tables have no such bound.
pub fn shortest_way(table: &Table, within: usize) -> Option<Vec<Move>> {
    Search::new(table.rules()).run(table, within, usize::MAX).map(|ways| ways.first)
}

/// The shortest ways to a turn-up.
pub(crate) struct Ways {
    pub first: Vec<Move>,
    /// How many of the first moves start none of them.
    pub false_starts: usize,
    /// The chance that moves picked at random follow one.
    pub luck: u64,
}

pub(crate) struct Search {
    building: Building,
    /// In the order of their finding, so each depth is a range.
    nodes: Vec<Node>,
    /// It is only looked up, so its order decides nothing.
    places: FxHashMap<Stacks, usize>,
    /// How many moves have been tried, in all runs.
    pub work: usize,
}

#[derive(Clone, Copy)]
struct Node {
    stacks: Stacks,
    parent: usize,
    shift: Shift,
    /// A bit for each first move that starts a shortest way here.
    starts: u64,
    luck: u64,
}

impl Search {
    pub fn new(rules: Rules) -> Search {
        let (nodes, places, work) = Default::default();
        Search { building: Building::of(rules), nodes, places, work }
    }

    /// It finds nothing if it would have to try the moves of more than `most_tables` tables.
    pub fn run(&mut self, table: &Table, within: usize, most_tables: usize) -> Option<Ways> {
        let stacks = Stacks::of(table);
        self.nodes.clear();
        self.places.clear();
        self.reach(
            Node { stacks, parent: 0, shift: Shift::default(), starts: 0, luck: CERTAIN },
            0,
        );
        let (mut shifts, mut first_moves, mut depth) = (Vec::new(), 0, 0..1);
        for length in 1..=within {
            let mut goal: Option<Node> = None;
            for parent in depth.clone() {
                let Node { stacks, starts, luck, .. } = self.nodes[parent];
                stacks.list_shifts(&self.building, &mut shifts);
                self.work += shifts.len();
                if length == 1 {
                    first_moves = shifts.len();
                }
                for (index, &shift) in shifts.iter().enumerate() {
                    let starts = if length == 1 { 1 << index } else { starts };
                    let node =
                        Node { stacks, parent, shift, starts, luck: luck / shifts.len() as u64 };
                    match (stacks.after(shift, &self.building), &mut goal) {
                        (None, None) => goal = Some(node),
                        (None, Some(goal)) => goal.join(node),
                        (Some(stacks), None)
                            if stacks.may_turn_up(within - length, &self.building) =>
                        {
                            self.reach(Node { stacks, ..node }, depth.end);
                        }
                        (Some(_), _) => {}
                    }
                }
            }
            if let Some(goal) = goal {
                let false_starts = first_moves - goal.starts.count_ones() as usize;
                return Some(Ways {
                    first: self.way_to(goal, length)?,
                    false_starts,
                    luck: goal.luck,
                });
            }
            depth = depth.end..self.nodes.len();
            if depth.is_empty() || depth.end > most_tables {
                break;
            }
        }
        None
    }

    /// Nodes from `newest` on are as deep as this one, and those before it are nearer.
    fn reach(&mut self, node: Node, newest: usize) {
        let place = *self.places.entry(node.stacks).or_insert(self.nodes.len());
        match self.nodes.get_mut(place) {
            None => self.nodes.push(node),
            Some(known) if place >= newest => known.join(node),
            Some(_) => {}
        }
    }

    fn way_to(&self, goal: Node, length: usize) -> Option<Vec<Move>> {
        let backward = std::iter::successors(Some(&goal), |node| self.nodes.get(node.parent));
        let mut way: Vec<_> =
            backward.take(length).map(|node| node.shift.as_move()).collect::<Option<_>>()?;
        way.reverse();
        Some(way)
    }
}

impl Node {
    /// Counts another way of the same length.
    fn join(&mut self, other: Node) {
        self.starts |= other.starts;
        self.luck += other.luck;
    }
}
