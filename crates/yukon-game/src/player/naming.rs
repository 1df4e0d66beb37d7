//! The cards that a player names as they turn up at a real table.

use yukon_core::Card;

use super::{OrRefusal, Player, saying};
use crate::game::Uncorrected;
use crate::protocol::{Event, Reply};
use crate::say;

impl Player {
    pub(super) fn named_cards(&self, names: &[String]) -> OrRefusal<Vec<Card>> {
        let mut cards = Vec::new();
        for name in names {
            cards.extend(yukon_typed::cards(name).map_err(|fault| self.words.read_error(fault))?);
        }
        Ok(cards)
    }

    pub(super) fn correct(&mut self, card: Option<String>, turned: &[String]) -> OrRefusal {
        let mut game = self.draft()?;
        let named = game.named_cards();
        let &latest = named.last().ok_or_else(|| self.words.nothing_named(&game))?;
        let wrong = self.named_cards(card.as_slice())?.pop().unwrap_or(latest);
        let (cards, moves) = (self.named_cards(turned)?, game.moves().len());
        let events = game.correct(wrong, &cards).map_err(|refusal| match refusal {
            Uncorrected::NotNamed => self.words.not_named(wrong, &named),
            Uncorrected::Impossible(card) => self.words.not_turned_up(game.table(), card),
            Uncorrected::Unknown(column) => self.words.which_card(column, &cards, Some(wrong)),
        })?;
        let (right, undone) = (cards.first().copied().unwrap_or(wrong), moves - game.moves().len());
        let (card, wrong) = (self.words.card(right), self.words.card(wrong));
        let mut say = say!(self.words, "corrected", card = card, wrong = wrong);
        let real_moves = self.real_moves_of(events.get(1..).unwrap_or_default());
        let mut events = Vec::from_iter(events.into_iter().map(Event::from));
        events.retain(|event| matches!(event, Event::TurnedUp { .. }));
        if undone > 0 {
            say += &format!(" {}", say!(self.words, "corrected-taking-back", count = undone));
            events.insert(0, Event::Undone { moves: undone });
        }
        self.commit(game);
        match undone {
            0 => self.note_real_moves(|_, _| real_moves),
            _ => self.tell_to_copy_table(),
        }
        Ok(Reply { events, ..saying(say) })
    }
}
