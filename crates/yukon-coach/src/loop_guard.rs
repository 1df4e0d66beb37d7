//! Makes sure that hints cannot loop, where the model does not.
//!
//! A loop can only be made of hops. So a plan that starts with one is advised only after the same
//! choice has been made on the table that it leads to, and so on until one makes progress. All of
//! those tables pass the same check. A table that fails it gets a plan that starts with progress, or
//! else the fewest hops to some: each of those leads to a table that passes, or that is nearer.

use yukon_core::{Move, Table};

use crate::choice::Choice;
use crate::lookahead::Evaluator;
use crate::model::Model;
use crate::{Advice, Reason};

/// A [`Choice`], and those that check it.
pub struct GuardedChoice<M: Model> {
    barred: Vec<M::Step>,
    /// The tables that the choices so far lead through. There are none once they have circled.
    path: Vec<Table>,
    first: Option<Advice>,
    choice: Choice<M>,
}

impl<M: Model> GuardedChoice<M> {
    pub fn new(table: &Table, avoided: &[Move]) -> Self {
        let barred = Vec::from_iter(avoided.iter().filter_map(|&step| M::step(table, step)));
        let choice = Choice::new(table, &barred);
        GuardedChoice { barred, path: vec![table.clone()], first: None, choice }
    }

    pub fn advance(&mut self, evaluator: &mut Evaluator<M>) -> Option<Advice> {
        let advice = self.choice.advance(evaluator)?;
        let Some(table) = self.path.last().filter(|_| !M::FORGETS_HOPS) else {
            return Some(advice);
        };
        // From a proved dead end, every table that hops lead to takes the fewest hops to progress.
        let hop =
            advice.step.filter(|&it| table.is_hop(it) && advice.reason != Reason::NoWayForward);
        let next = hop.and_then(|hop| table.after(hop).ok()?);
        self.first.get_or_insert(advice);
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
