//! What the coach says.

use yukon_core::{Column, Move, Table};

use crate::effect::{Effect, effect, find};

/// A hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move to play. There is none exactly when the game is won or stuck.
    pub step: Option<Move>,
    /// Why.
    pub reason: Reason,
    /// The whole plan, starting with `step`. Only its last move can turn up a card.
    pub plan: Vec<Move>,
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
    pub(crate) fn new(reason: Reason, plan: Vec<Move>) -> Advice {
        Advice { step: plan.first().copied(), reason, plan }
    }
}

/// The reason for a legal plan whose last move, and no other, turns up a card.
pub(crate) fn explain(table: &Table, plan: &[Move]) -> Option<Reason> {
    let mut tables = vec![table.clone()];
    for &step in &plan[..plan.len().checked_sub(1)?] {
        tables.push(tables.last()?.after(step).ok()??);
    }
    let (column, _) = find(tables.last()?, plan.last()?.card)?;
    Some(match plan.len() {
        1 => Reason::TurnsUp { column },
        _ => Reason::Prepares { effect: effect(&tables, plan)?, column },
    })
}
