//! What to do with the real cards. Every card is named, however many there are.

use yukon_core::{Event, Move, Target};

use super::Words;
use crate::say;

impl Words {
    pub(crate) fn real_moves(&self, moves: Vec<Move>) -> Option<String> {
        let goes_home = |step: &Move| step.target == Target::Foundation;
        let run = |run: &[Move]| match goes_home(&run[0]) {
            true => say!(self, "real-home", cards = self.cards(run.iter().map(|step| step.card))),
            false => self.step(run[0]),
        };
        let runs = moves.chunk_by(|first, second| goes_home(first) && goes_home(second));
        let steps = Vec::from_iter(runs.map(run)).join("; ");
        (!moves.is_empty()).then(|| say!(self, "real-moves", steps = steps))
    }

    /// How to undo these events, from the last.
    pub(crate) fn real_moves_back(&self, events: &[Event]) -> String {
        let back = |event: &Event| match *event {
            Event::Moved { card, from, .. } | Event::WentHome { card, from } => {
                self.step(Move { card, target: Target::Column(from) })
            }
            Event::TurnedUp { card, .. } => say!(self, "real-face-down", card = self.card(card)),
        };
        let steps = Vec::from_iter(events.iter().rev().map(back)).join("; ");
        say!(self, "real-moves-back", steps = steps)
    }
}
