//! Learning the cards of a board with `<??>`, as a player at a real table turns them up.

use yukon_core::{Card, Column, Event, Layout, Move, Refusal};

use crate::game::Game;

impl Game {
    /// Learns the cards that `step` turns up, in order. The error is one that cannot turn up.
    pub fn name_turned_cards(&mut self, step: Move, cards: &[Card]) -> Result<(), Card> {
        let name_all =
            |game: &mut Game| cards.iter().try_for_each(|&card| game.name(step, card).ok_or(card));
        // A name that was mistyped and then undone must not stand in the way of the right one.
        name_all(self).or_else(|card| {
            let layout = self.without_undone_names().ok_or(card)?;
            self.restart_from(layout.into());
            name_all(self)
        })
    }

    fn name(&mut self, step: Move, card: Card) -> Option<()> {
        match self.position().clone().play(step) {
            Err(Refusal::UnknownCard(column)) => {
                let layout = self.start().layout();
                self.restart_from(layout.naming(column, card)?.into());
                self.facts.first_board.get_or_insert(layout.to_string());
                Some(())
            }
            // The card is known already, perhaps by elimination, and the player may say so.
            known => {
                let is_it = |event: &Event| matches!(event, Event::TurnedUp { card: turned, .. } if *turned == card);
                known.ok()?.iter().any(is_it).then_some(())
            }
        }
    }

    /// The board as it was written, with only the cards named that are turned up now.
    fn without_undone_names(&self) -> Option<Layout> {
        let mut layout: Layout = self.facts.first_board.as_ref()?.parse().ok()?;
        let named = self.start().layout();
        for column in Column::ALL {
            let turned_up = &named.pile(column).face_down[self.table().hidden(column)..];
            for &card in turned_up.iter().rev() {
                layout = layout.naming(column, card).unwrap_or(layout);
            }
        }
        Some(layout)
    }
}
