//! Picking a card up and putting it down, which the mouse, the arrow keys and typing all share.

use yukon_core::{Card, Move};
use yukon_game::protocol::{Command, Destination, View};

use super::app::App;

/// The foundations count as an eighth column, right of the seventh.
pub const FOUNDATIONS: usize = 7;

/// Where the arrow keys are.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    /// From 0, up to [`FOUNDATIONS`].
    pub lane: usize,
    /// How many cards lie on the one that it marks.
    pub from_top: usize,
}

/// A lane's face-up cards, most buried first.
pub fn cards_in(view: &View, lane: usize) -> Vec<Card> {
    let names = view.columns.get(lane).into_iter().flat_map(|column| &column.cards);
    names.filter_map(|name| name.parse().ok()).collect()
}

pub fn locate(view: &View, card: Card) -> Option<Cursor> {
    (0..FOUNDATIONS).find_map(|lane| {
        let from_top = cards_in(view, lane).into_iter().rev().position(|other| other == card)?;
        Some(Cursor { lane, from_top })
    })
}

pub fn destinations(view: &View, card: Card) -> &[Destination] {
    view.picks.get(&card.to_string()).map_or(&[], |pick| &pick.destinations)
}

pub fn lane_of(destination: &Destination) -> usize {
    destination.column.map_or(FOUNDATIONS, |column| column - 1)
}

impl App {
    pub fn card_at_cursor(&self) -> Option<Card> {
        let Cursor { lane, from_top } = self.cursor?;
        let cards = cards_in(&self.view, lane);
        cards.iter().rev().nth(from_top).or(cards.first()).copied()
    }

    /// Marks a card, and says where it can go and where its hosts lie.
    pub fn pick(&mut self, card: Card) {
        self.send(Command::Pick { card: card.to_string() });
        self.picked = locate(&self.view, card).map(|_| card);
    }

    pub fn can_put_in(&self, lane: usize) -> bool {
        self.picked
            .is_some_and(|card| destinations(&self.view, card).iter().any(|to| lane_of(to) == lane))
    }

    /// Sends the picked card to a lane. If it cannot go there, the game says why.
    pub fn put_in(&mut self, lane: usize) {
        let Some(card) = self.picked.take() else { return };
        if locate(&self.view, card).is_some_and(|place| place.lane != lane) {
            let target = if lane == FOUNDATIONS { "F".to_owned() } else { (lane + 1).to_string() };
            self.play(format!("{card}-{target}"));
        }
    }

    pub fn play(&mut self, step: String) {
        self.send(Command::Move { step, auto: Some(true), turned: None });
    }

    /// Picks a move's card and puts the cursor on its target, so that Enter plays it.
    pub fn aim(&mut self, step: &str) {
        let Ok(Move { card, .. }) = step.parse() else { return };
        let destination = destinations(&self.view, card).iter().find(|to| to.step == step);
        self.cursor = destination.map(|to| Cursor { lane: lane_of(to), from_top: 0 });
        self.picked = Some(card);
    }
}
