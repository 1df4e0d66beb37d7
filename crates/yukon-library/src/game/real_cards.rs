//! What a game means for the real cards that it follows.

use yukon_core::{Card, Event};

use super::Game;

impl Game {
    pub fn is_coached(&self) -> bool {
        self.facts.coach_switches.is_some_and(|count| count % 2 == 1)
    }

    /// A board whose every card is known may be no more than a position to study, until the coach
    /// is asked to play along.
    pub fn follows_real_cards(&self) -> bool {
        let has_blanks = || !self.first_start.layout().start().unknown().is_empty();
        self.is_at_a_real_table() && (self.facts.coach_switches.is_some() || has_blanks())
    }

    /// The Aces that left the table as it was entered, before any move.
    pub fn home_at_the_start(&self) -> Vec<Card> {
        let layout = self.first_start.layout();
        let (entered, settled) = (layout.foundations(), layout.start().table().foundations());
        Card::all().filter(|&card| settled.holds(card) && !entered.holds(card)).collect()
    }

    /// All that has happened since the first `moves` moves.
    pub fn events_since(&self, moves: usize) -> Vec<Event> {
        let mut position = self.here.layout.start();
        let played = Vec::from_iter(self.moves().map_while(|step| position.play(step).ok()));
        played.into_iter().skip(moves).flatten().collect()
    }
}
