//! Turns a plan's actions into real moves, with as few hops as may be.
//!
//! This is also why hints never loop. A loop can only be made of hops, and tables that hops connect
//! get the same actions and the same map of tables here. Each hint is the first move of a shortest
//! way across that map, so each hop leaves a shorter way.

use std::collections::{HashMap, VecDeque};

use yukon_core::{Card, Column, Move, Table, Target};

use super::sketch::Action;
use crate::cards::card;

/// A stage of the map takes no further entries once it has this many tables.
const STAGE_TABLES: usize = 128;

/// The moves from one table, each to another table or to the plan's end.
type Exits = Vec<(Move, Option<usize>)>;

/// A map of the tables that a plan can pass through, drawn one action at a time.
#[derive(Clone, Debug)]
pub struct Route {
    actions: VecDeque<Action>,
    tables: Vec<(Table, Exits)>,
    numbers: HashMap<Table, usize>,
    /// The first table of the latest stage.
    stage: usize,
    start: usize,
}

impl Route {
    pub fn new(table: &Table, actions: &[Action]) -> Route {
        let mut route = Route::around(&representative(table));
        route.start = route.numbers.get(table).copied().unwrap_or(0);
        route.actions.extend(actions);
        route
    }

    /// Draws one more stage, and says whether the map is complete.
    pub fn advance(&mut self) -> bool {
        let Some(action) = self.actions.pop_front() else {
            return true;
        };
        let (Action::Place(mover) | Action::Home(mover)) = action;
        let previous = std::mem::replace(&mut self.stage, self.tables.len());
        for from in previous..self.stage {
            for step in self.tables[from].0.moves_of(card(mover)) {
                if (step.target == Target::Foundation) != matches!(action, Action::Home(_)) {
                    continue;
                }
                let to = match self.tables[from].0.after(step) {
                    Ok(_) if self.actions.is_empty() => None,
                    Ok(Some(next)) if self.has_room_for(&next) => Some(self.enter(next)),
                    _ => continue,
                };
                // Hops are tried last, so that each comes just when it is needed.
                self.tables[from].1.insert(0, (step, to));
            }
        }
        self.actions.is_empty()
    }

    /// The shortest way across the map, unless the real game cannot follow the plan.
    pub fn moves(&self) -> Option<Vec<Move>> {
        let mut came_by: Vec<Option<(usize, Move)>> = vec![None; self.tables.len()];
        let mut waiting = VecDeque::from([self.start]);
        while let Some(from) = waiting.pop_front() {
            for &(step, to) in &self.tables[from].1 {
                let Some(to) = to else {
                    let back = std::iter::successors(Some((from, step)), |&(at, _)| came_by[at]);
                    let mut moves: Vec<_> = back.map(|(_, step)| step).collect();
                    moves.reverse();
                    return Some(moves);
                };
                if to != self.start && came_by[to].is_none() {
                    came_by[to] = Some((from, step));
                    waiting.push_back(to);
                }
            }
        }
        None
    }

    /// The shortest way to any move that cannot be played back and is not barred, if there is one.
    pub fn any_progress(table: &Table, barred: &[Action]) -> Option<Vec<Move>> {
        let mut route = Route::around(table);
        for (table, exits) in &mut route.tables {
            let is_open =
                |&step: &Move| Action::of(table, step).is_some_and(|a| !barred.contains(&a));
            let forward = table.legal_moves().into_iter().filter(is_open);
            let step = forward.min_by_key(|step| step.target != Target::Foundation);
            exits.extend(step.map(|step| (step, None)));
        }
        route.moves()
    }

    fn around(table: &Table) -> Route {
        let (actions, tables, numbers) = (VecDeque::new(), Vec::new(), HashMap::new());
        let mut route = Route { actions, tables, numbers, stage: 0, start: 0 };
        route.enter(table.clone());
        route
    }

    fn has_room_for(&self, table: &Table) -> bool {
        self.tables.len() - self.stage < STAGE_TABLES || self.numbers.contains_key(table)
    }

    /// Adds a table and all that hops lead to from it, which are 128 at most.
    fn enter(&mut self, table: Table) -> usize {
        let mut from = self.tables.len();
        let entry = self.number(table);
        while let Some((table, _)) = self.tables.get(from) {
            for (hop, next) in hops(table) {
                let to = self.number(next);
                self.tables[from].1.push((hop, Some(to)));
            }
            from += 1;
        }
        entry
    }

    fn number(&mut self, table: Table) -> usize {
        *self.numbers.entry(table).or_insert_with_key(|table| {
            self.tables.push((table.clone(), Vec::new()));
            self.tables.len() - 1
        })
    }
}

/// One of the tables that hops lead to, and the same one from each of them.
pub fn representative(table: &Table) -> Table {
    let route = Route::around(table);
    let tables = route.tables.iter().map(|(table, _)| table);
    let least = tables.min_by_key(|table| Column::ALL.map(|column| table.face_up(column)));
    least.unwrap_or(table).clone()
}

/// Each hop, and the table after it.
pub fn hops(table: &Table) -> Vec<(Move, Table)> {
    let hosts = Column::ALL.into_iter().filter_map(|column| table.uncovered(column));
    let onto = |host: Card| {
        table.rules().guests(host).map(move |card| Move { card, target: Target::Card(host) })
    };
    let hops = hosts.flat_map(onto).filter(|&step| table.is_hop(step));
    hops.filter_map(|hop| Some((hop, table.after(hop).ok()??))).collect()
}
