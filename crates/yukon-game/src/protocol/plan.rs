//! Several moves, as numbered arrows on the table.

use serde::Serialize;
use yukon_core::{Column, Move, Table, Target};

/// More would hide the cards.
const MOST_ARROWS: usize = 5;

/// A stretch of a plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Plan {
    /// The current step and a few after it, to draw between the cards where they lie now.
    pub arrows: Vec<Arrow>,
    /// How many moves the whole plan has.
    pub count: usize,
}

/// One move of a plan. With neither `host` nor `column`, the card goes home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Arrow {
    /// Its place in the plan, from 1.
    pub number: usize,
    /// The card that moves.
    pub card: String,
    /// The card that it goes on.
    pub host: Option<String>,
    /// The column that it goes to, from 1, which will be empty by then.
    pub column: Option<usize>,
    /// Whether it is the step that the text is about.
    pub is_current: bool,
}

impl Plan {
    /// The arrows from step `current`. They stop at a move that turns up a card, since no more
    /// could be drawn without naming it.
    pub(crate) fn of(table: &Table, moves: &[Move], current: usize) -> Plan {
        let arrow = |(index, (step, table)): (usize, (&Move, Table))| {
            let empty =
                || Column::ALL.into_iter().find(|&column| table.uncovered(column).is_none());
            let (host, column) = match step.target {
                Target::Card(host) => (Some(host.to_string()), None),
                Target::Column(column) => (None, Some(column)),
                Target::Empty => (None, empty()),
                Target::Foundation => (None, None),
            };
            let (card, column) = (step.card.to_string(), column.map(Column::number));
            Arrow { number: index + 1, card, host, column, is_current: index == current }
        };
        let steps = moves.iter().zip(tables_along(table, moves)).enumerate();
        Plan {
            arrows: steps.skip(current).take(MOST_ARROWS).map(arrow).collect(),
            count: moves.len(),
        }
    }
}

/// The table before each move, as far as no card turns up.
pub(crate) fn tables_along(table: &Table, moves: &[Move]) -> impl Iterator<Item = Table> {
    let mut moves = moves.iter();
    std::iter::successors(Some(table.clone()), move |table| table.after(*moves.next()?).ok()?)
}
