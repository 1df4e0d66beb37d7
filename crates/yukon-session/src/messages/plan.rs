//! Several moves, as numbered arrows on the table.

use serde::Serialize;
use yukon_core::{Card, Column, Move, Position, Table, Target};

/// More would hide the cards.
const MOST_ARROWS: usize = 5;

/// A stretch of a plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plan {
    /// The current step and a few after it, to draw between the cards where they lie now.
    pub arrows: Vec<Arrow>,
    /// How many moves the whole plan has.
    pub count: usize,
}

/// One move of a plan. With neither `host` nor `column`, the card goes home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrow {
    /// Its place in the plan, from 1.
    pub number: usize,
    /// The card that moves.
    pub card: Card,
    /// The card that it goes on.
    pub host: Option<Card>,
    /// The column that it goes to, from 1, which will be empty by then.
    pub column: Option<usize>,
    /// Whether it is the step that the text is about.
    pub is_current: bool,
}

impl Plan {
    /// The arrows from step `current`, of a plan whose first `followed` moves are played and gone.
    pub(crate) fn of(table: &Table, moves: &[Move], current: usize, followed: usize) -> Plan {
        let (mut table, mut arrows) = (table.clone(), Vec::new());
        for (index, &step) in moves.iter().enumerate().take(current + MOST_ARROWS) {
            let (number, is_current) = (followed + index + 1, index == current);
            arrows.extend((index >= current).then(|| Arrow {
                number,
                is_current,
                ..Arrow::of(&table, step)
            }));
            let Ok(Some(next)) = table.after(step) else { break };
            table = next;
        }
        Plan { arrows, count: followed + moves.len() }
    }
}

impl Arrow {
    /// The move that it stands for.
    pub fn step(&self) -> Move {
        let column = self.column.and_then(Column::from_number).map(Target::Column);
        let target = self.host.map(Target::Card).or(column).unwrap_or(Target::Foundation);
        Move { card: self.card, target }
    }

    /// A move by itself.
    pub(crate) fn of(table: &Table, step: Move) -> Arrow {
        let empty = || Column::ALL.into_iter().find(|&column| table.uncovered(column).is_none());
        let (host, column) = match step.target {
            Target::Card(host) => (Some(host), None),
            Target::Column(column) => (None, Some(column)),
            Target::Empty => (None, empty()),
            Target::Foundation => (None, None),
        };
        Arrow {
            number: 1,
            card: step.card,
            host,
            column: column.map(Column::number),
            is_current: true,
        }
    }
}

/// A face-down card that a reason or a plan names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HiddenCard {
    /// The card.
    pub card: Card,
    /// Its column, from 1.
    pub column: usize,
    /// How many cards lie under it.
    pub depth: usize,
}

impl HiddenCard {
    /// Where those of the cards lie that are face down.
    pub(crate) fn among(position: &Position, cards: &[Card]) -> Vec<HiddenCard> {
        cards.iter().filter_map(|&card| HiddenCard::of(position, card)).collect()
    }

    fn of(position: &Position, card: Card) -> Option<HiddenCard> {
        Column::ALL.into_iter().find_map(|column| {
            let depth = position.face_down(column).iter().position(|&it| it == card)?;
            Some(HiddenCard { card, column: column.number(), depth })
        })
    }
}
