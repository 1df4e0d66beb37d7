//! Grades again the choices of a player who had learnt that the coach's move loses.

use yukon_core::{Move, Table};

use crate::{Advice, Grades, HintSearch};

/// The search for the best plan that was left to such a player, at one move of a game.
pub struct Hindsight {
    index: usize,
    /// The chance of the plan that the player did without.
    forgone: f32,
    search: HintSearch,
}

impl Hindsight {
    /// There is none unless the advice moves a card that is known to have lost the game.
    pub fn new(index: usize, table: &Table, advice: &Advice, lost: &[Move]) -> Option<Hindsight> {
        let is_suspect = |step: &Move| lost.iter().any(|losing| losing.card == step.card);
        advice.plan.iter().any(is_suspect).then(|| Hindsight {
            index,
            forgone: advice.plain_chance(),
            search: HintSearch::avoiding(table, lost),
        })
    }

    /// Thinks for a slice. At last it gives the move's index, the plan to compare it with, and the
    /// cost beside that plan, or nothing if no card turns up without a losing move.
    pub fn advance(&mut self, grades: &Grades) -> Option<Option<(usize, Advice, f32)>> {
        let advice = self.search.advance()?;
        let (chance, cost) = (grades.chances[self.index], grades.decisions[self.index].cost);
        let forgiven = chance * (1.0 - advice.plain_chance() / self.forgone).max(0.0);
        Some(advice.goal.is_some().then(|| (self.index, advice, (cost - forgiven).max(0.0))))
    }
}
