//! Keeping the real cards in step: every move that the game makes by itself, or takes back, is told.

use yukon_core::{Event, Move, Target};

use super::Player;
use crate::game::Game;
use crate::say;

/// More steps back than this are harder to follow than the table itself.
const MOST_STEPS_BACK: usize = 16;

impl Player {
    /// It follows from the last turn where it can, so that it outlasts a reload.
    pub(super) fn real_moves(&self, game: &Game) -> Option<String> {
        if !game.follows_real_cards() {
            return None;
        }
        match self.memory.real_moves.get(game) {
            Some(noted) => noted.clone(),
            None if game.moves().len() == 0 => {
                let home = |card| Move { card, target: Target::Foundation };
                self.words.real_moves(game.home_at_the_start().into_iter().map(home).collect())
            }
            // The turn's first move was the player's own.
            None => self.real_moves_of(last_turn_events(game).get(1..)?),
        }
    }

    /// For a turn of which the player chose no move.
    pub(super) fn tell_whole_turn(&mut self) {
        self.note_real_moves(|player, game| player.real_moves_of(&last_turn_events(game)));
    }

    pub(super) fn tell_taken_back(&mut self, events: &[Event]) {
        match events.len() {
            0 => {}
            1..=MOST_STEPS_BACK => {
                self.note_real_moves(|player, _| Some(player.words.real_moves_back(events)));
            }
            _ => self.tell_to_copy_table(),
        }
    }

    pub(super) fn tell_to_copy_table(&mut self) {
        self.note_real_moves(|player, _| Some(say!(player.words, "real-as-shown")));
    }

    pub(super) fn note_real_moves(&mut self, text: impl FnOnce(&Player, &Game) -> Option<String>) {
        if let Some(game) = self.in_play.game().filter(|game| game.follows_real_cards()) {
            let text = text(self, game);
            self.memory.real_moves.set(game, text);
        }
    }

    pub(super) fn real_moves_of(&self, events: &[Event]) -> Option<String> {
        let step = |event: &Event| match *event {
            Event::Moved { card, to, host, .. } => {
                Some(Move { card, target: host.map_or(Target::Column(to), Target::Card) })
            }
            Event::WentHome { card, .. } => Some(Move { card, target: Target::Foundation }),
            Event::TurnedUp { .. } => None,
        };
        self.words.real_moves(events.iter().filter_map(step).collect())
    }
}

fn last_turn_events(game: &Game) -> Vec<Event> {
    game.events_since(game.moves().len() - game.last_turn().len())
}
