//! Asking which card turns up at a real table, and answering a name that cannot be right.

use yukon_core::{Card, Column, Place, Table};

use super::Words;
use crate::game::Game;
use crate::protocol::Message;
use crate::say;

impl Words {
    /// `named` are the Aces that have turned up before it, and `wrong` what it was taken for.
    pub(crate) fn which_card(
        &self,
        column: Column,
        named: &[Card],
        wrong: Option<Card>,
    ) -> Message {
        let about = |id, card| say!(self, id, card = self.card(card), column = column.number());
        let message = match (named.last(), wrong) {
            (Some(&ace), _) => about("turns-up-next", ace),
            (None, Some(wrong)) => about("turned-up-instead", wrong),
            (None, None) => say!(self, "refusal-unknown-card", column = column.number()),
        };
        Message { code: "unknown-card", message }
    }

    /// The card turns up once these face-up Aces have gone home.
    pub(crate) fn which_card_under(&self, column: Column, aces: Vec<Card>) -> Message {
        let (cards, column) = (self.cards(aces.into_iter().rev()), column.number());
        let message = say!(self, "turns-up-under", cards = cards, column = column);
        Message { code: "unknown-card", message }
    }

    pub(crate) fn what_lies_there(&self, table: &Table, wrong: Card) -> String {
        let card = self.card(wrong);
        match table.place(wrong) {
            Place::FaceUp(column, _) => {
                say!(self, "mend-in-column", card = card, column = column.number())
            }
            _ => say!(self, "mend-at-home", card = card),
        }
    }

    pub(crate) fn not_turned_up(&self, table: &Table, card: Card) -> Message {
        self.ruled_out("not-turned-up", table, card)
    }

    pub(crate) fn seen_elsewhere(&self, table: &Table, card: Card) -> Message {
        self.ruled_out("mend-seen", table, card)
    }

    fn ruled_out(&self, id: &str, table: &Table, card: Card) -> Message {
        let place = match table.place(card) {
            Place::FaceUp(column, _) => {
                Some(say!(self, "seen-in-column", column = column.number()))
            }
            Place::Home => Some(say!(self, "seen-at-home")),
            Place::FaceDown => None,
        };
        let refusal = say!(self, id, card = self.card(card));
        let message = Vec::from_iter([refusal].into_iter().chain(place)).join(" ");
        Message { code: "not-turned-up", message }
    }

    pub(crate) fn nothing_named(&self, game: &Game) -> Message {
        let mut refusal = self.message("nothing-named");
        if game.first_start().deal().is_none() && game.puzzle().is_none() {
            refusal.message += &format!(" {}", say!(self, "correct-in-text"));
        }
        refusal
    }

    pub(crate) fn not_named(&self, card: Card, named: &[Card]) -> Message {
        let cards = self.cards(named.iter().copied());
        Message {
            code: "not-named",
            message: say!(self, "not-named", card = self.card(card), cards = cards),
        }
    }
}
