//! Several moves, as numbered arrows on the table.

use serde::Serialize;
use yukon_core::{Card, Column, Move, Position, Table, Target};

use super::HiddenCard;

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
    /// The arrows from step `current`. Past a turn-up they may name face-down cards, but only a
    /// plan that was made with those in sight goes so far.
    pub(crate) fn of(position: &Position, moves: &[Move], current: usize) -> Plan {
        let arrow = |index: usize, step: Move, table: &Table| {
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
        let (mut position, mut arrows) = (position.clone(), Vec::new());
        for (index, &step) in moves.iter().enumerate().take(current + MOST_ARROWS) {
            arrows.extend((index >= current).then(|| arrow(index, step, position.table())));
            if position.play(step).is_err() {
                break;
            }
        }
        Plan { arrows, count: moves.len() }
    }

    /// The face-down cards that the arrows start or end at.
    pub(crate) fn hidden(&self, position: &Position) -> Vec<HiddenCard> {
        let is_an_end = |place: &HiddenCard| {
            let name = Some(&place.card);
            self.arrows.iter().any(|it| Some(&it.card) == name || it.host.as_ref() == name)
        };
        Card::all().filter_map(|card| HiddenCard::of(position, card)).filter(is_an_end).collect()
    }
}

/// The table before each move, as far as no card turns up.
pub(crate) fn tables_along(table: &Table, moves: &[Move]) -> impl Iterator<Item = Table> {
    let mut moves = moves.iter();
    std::iter::successors(Some(table.clone()), move |table| table.after(*moves.next()?).ok()?)
}
