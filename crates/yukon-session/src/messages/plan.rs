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
    /// The arrows from step `current`. Past a turn-up they may name face-down cards, but only a
    /// plan that was made with those in sight goes so far.
    pub(crate) fn of(position: &Position, moves: &[Move], current: usize) -> Plan {
        let arrow = |index: usize, step: Move, table: &Table| {
            let empty =
                || Column::ALL.into_iter().find(|&column| table.uncovered(column).is_none());
            let (host, column) = match step.target {
                Target::Card(host) => (Some(host), None),
                Target::Column(column) => (None, Some(column)),
                Target::Empty => (None, empty()),
                Target::Foundation => (None, None),
            };
            let (card, column) = (step.card, column.map(Column::number));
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
            self.arrows.iter().any(|it| it.card == place.card || it.host == Some(place.card))
        };
        Card::all().filter_map(|card| HiddenCard::of(position, card)).filter(is_an_end).collect()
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
    /// Where a card lies, if it is face down.
    pub(crate) fn of(position: &Position, card: Card) -> Option<HiddenCard> {
        Column::ALL.into_iter().find_map(|column| {
            let depth = position.face_down(column).iter().position(|&it| it == card)?;
            Some(HiddenCard { card, column: column.number(), depth })
        })
    }
}
