//! Makes sure that hints cannot loop.
//!
//! A loop can only be made of hops. So a plan that starts with one is advised only after the same
//! choice has been made on the table that it leads to, and so on until one makes progress. All of
//! those tables pass the same check. A table that fails it gets a plan that starts with progress, or
//! else the fewest hops to some: each of those leads to a table that passes, or that is nearer.

use yukon_core::{Move, Table};

use super::choice::{Choice, Chosen};
use super::lookahead::Known;
use super::model::board::Step;
use crate::Reason;

/// The making of a hint, which can be paused.
#[derive(Clone, Debug)]
pub struct Counsel {
    barred: Vec<Step>,
    /// The tables that the choices so far lead through. There are none once they have circled.
    path: Vec<Table>,
    first: Option<Chosen>,
    choice: Choice,
    known: Known,
}

impl Counsel {
    pub fn new(table: &Table, avoided: &[Move]) -> Counsel {
        let named = avoided.iter().map(|&step| table.check(step).unwrap_or(step));
        let barred: Vec<Step> = named.map(Step::of).collect();
        let choice = Choice::new(table, &barred);
        Counsel { barred, path: vec![table.clone()], first: None, choice, known: Known::new() }
    }

    pub fn advance(&mut self) -> Option<Chosen> {
        let chosen = self.choice.advance(&mut self.known)?;
        let Some(table) = self.path.last() else { return Some(chosen) };
        // From a proved dead end, every table that hops lead to takes the fewest hops to progress.
        let hop = chosen.1.first().filter(|&&step| table.is_hop(step));
        let hop = hop.filter(|_| chosen.0 != Reason::NoWayForward);
        let next = hop.and_then(|&hop| table.after(hop).ok()?);
        self.first.get_or_insert(chosen);
        match next {
            None => return self.first.take(),
            Some(next) if self.path.contains(&next) => {
                self.choice = Choice::without_hops(&self.path[0], &self.barred);
                self.path.clear();
            }
            Some(next) => {
                self.choice = Choice::new(&next, &self.barred);
                self.path.push(next);
            }
        }
        None
    }
}
