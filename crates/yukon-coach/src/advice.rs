//! What the coach says.

use yukon_core::{Card, Column, Foundations, Move, Table};

use crate::chance::{Chance, told};
use crate::effect::{Effect, effect, find};

/// A hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The move to play. There is none exactly when the game is won or stuck.
    pub step: Option<Move>,
    /// Why.
    pub reason: Reason,
    /// The whole plan, starting with `step`. Only its last move can turn up a card.
    pub plan: Vec<Move>,
    /// The column in which the plan turns up a card, if that is its reason.
    pub goal: Option<Column>,
    chance: Chance,
    table: Box<Table>,
}

/// A true fact about a hint, from which to word a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// "You have won." There is no move.
    Won,
    /// "No move is left that changes anything." There is no move.
    Stuck,
    /// "The 2♣ is safe at home: no card can need it any more."
    SafeHome,
    /// "Turns up a card in column 6." The plan is this one move.
    TurnsUp {
        /// Where the card turns up.
        column: Column,
    },
    /// "Frees the 9♠ for the 8♥, on the way to turning up a card in column 6."
    Prepares {
        /// What this move does for the plan.
        effect: Effect,
        /// Where the plan's last move turns up a card.
        column: Column,
    },
    /// "Every card is showing, and this wins in 41 moves." The plan is a whole win, though not
    /// always the shortest.
    Wins,
    /// "There is no way forward: no more cards can turn up, and the game cannot be won." This is
    /// proved. The plan merely leads to a move that cannot be played back, so hints come to an end.
    NoWayForward,
    /// "I see no way forward, though I cannot rule one out." The plan is as for `NoWayForward`.
    NoWayFound,
}

impl Advice {
    /// How often the coach wins from this table, from 0 to 1, judged from the face-up cards. It is
    /// exactly 0 or 1 only where they prove it. In Russian Solitaire it supposes that the deal can
    /// be won, since few can and a player is seldom dealt another.
    pub fn chance(&self) -> f32 {
        told(&self.table, self.chance.0)
    }

    /// The chance over all arrangements of the unseen cards, whether or not they can be won.
    pub(crate) fn plain_chance(&self) -> f32 {
        self.chance.0
    }

    /// The rest of this plan, if it passes through `table_now`, apart from safe cards that have
    /// gone home. A plan is over once its card has turned up.
    ///
    /// ```
    /// # let position = "2".parse::<yukon_core::Deal>()?.layout().start();
    /// let advice = yukon_coach::advise(position.table());
    /// if let Some(table) = position.table().after(advice.plan[0])? {
    ///     assert_eq!(advice.continued(&table).unwrap().plan, advice.plan[1..]);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn continued(&self, table_now: &Table) -> Option<Advice> {
        if *table_now == *self.table {
            return Some(self.clone());
        }
        let tables = passed(&self.table, &self.plan);
        if let Some(done) = tables.iter().position(|table| table == table_now) {
            return self.replayed(table_now, &self.plan[done..]);
        }
        let now = settled(table_now);
        let alike = (0..tables.len()).rev().filter(|&done| settled(&tables[done]) == now);
        let is_planned = self.goal.is_some() || self.reason == Reason::Wins;
        alike.filter(|_| is_planned).find_map(|done| self.replayed(table_now, &self.plan[done..]))
    }

    pub(crate) fn new(table: &Table, reason: Reason, plan: Vec<Move>, chance: Chance) -> Advice {
        let goal = match reason {
            Reason::TurnsUp { column } | Reason::Prepares { column, .. } => Some(column),
            _ => None,
        };
        let table = Box::new(table.clone());
        Advice { step: plan.first().copied(), reason, plan, goal, chance, table }
    }

    /// This advice with those of the moves that are still to be played, if they reach its goal.
    fn replayed(&self, table: &Table, moves: &[Move]) -> Option<Advice> {
        let (mut plan, mut end) = (Vec::new(), Some(table.clone()));
        for &step in moves {
            let Some(now) = &end else { break };
            if !now.foundations().holds(step.card) {
                plan.push(now.check(step).ok()?);
                end = now.after(step).ok()?;
            }
        }
        let reason = match (self.reason, end) {
            (Reason::TurnsUp { .. } | Reason::Prepares { .. }, None) => explain(table, &plan)?,
            (Reason::Wins, Some(end)) if end.is_won() && !plan.is_empty() => Reason::Wins,
            (Reason::NoWayForward | Reason::NoWayFound, _) => self.reason,
            _ => return None,
        };
        Some(Advice::new(table, reason, plan, self.chance)).filter(|rest| rest.goal == self.goal)
    }
}

/// The table before each move of a legal plan.
fn passed(table: &Table, plan: &[Move]) -> Vec<Table> {
    let mut tables = vec![table.clone()];
    for &step in &plan[..plan.len().saturating_sub(1)] {
        tables.extend(tables[tables.len() - 1].after(step).ok().flatten());
    }
    tables
}

/// A table once its safe cards are home. Kings may then have gone to other columns than they would
/// have, so the order of the columns is left out.
fn settled(table: &Table) -> (Foundations, [(usize, Vec<Card>); 7]) {
    let next = |table: &Table| table.after(table.safe_home_move()?).ok()?;
    let end = std::iter::successors(next(table), next).last();
    let end = end.as_ref().unwrap_or(table);
    let mut piles = Column::ALL.map(|column| (end.hidden(column), end.face_up(column).to_vec()));
    piles.sort();
    (end.foundations(), piles)
}

/// The reason for a legal plan whose last move, and no other, turns up a card.
pub(crate) fn explain(table: &Table, plan: &[Move]) -> Option<Reason> {
    let tables = passed(table, plan);
    let (column, _) = find(tables.last()?, plan.last()?.card)?;
    Some(match plan.len() {
        1 => Reason::TurnsUp { column },
        _ => Reason::Prepares { effect: effect(&tables, plan)?, column },
    })
}
