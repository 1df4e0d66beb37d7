//! Why a move is refused, why none is left, and why the solver has no verdict.

use yukon_core::{Card, Column, Position, Refusal, Rules, Table};

use super::Words;
use crate::messages::Message;
use crate::say;

impl Words {
    pub(crate) fn refusal(&self, refusal: Refusal) -> Message {
        let about = |id, card| say!(self, id, card = self.card(card));
        let message = match refusal {
            Refusal::FaceDown(card) => about("refusal-face-down", card),
            Refusal::AlreadyHome(card) => about("refusal-already-home", card),
            Refusal::Covered(card) => about("refusal-covered", card),
            Refusal::DoesNotFit(card, rules) => self.need(rules, card),
            Refusal::SameColumn(card) => about("refusal-same-column", card),
            Refusal::NotAKing(_) => say!(self, "refusal-not-a-king"),
            Refusal::NoEmptyColumn => say!(self, "refusal-no-empty-column"),
            Refusal::NotNext { card, first } => {
                say!(self, "refusal-not-next", card = self.card(card), first = self.card(first))
            }
            Refusal::NoMove(card) => about("refusal-card-has-no-move", card),
            Refusal::SeveralMoves(card) => about("refusal-several-moves", card),
            Refusal::EmptyColumn(from) => {
                say!(self, "refusal-empty-column", column = from.number())
            }
            Refusal::NoneFits { from, host: Some(host) } => {
                say!(self, "refusal-none-fits", column = from.number(), target = self.card(host))
            }
            Refusal::NoneFits { from, host: None } => {
                say!(self, "refusal-no-king", column = from.number())
            }
            Refusal::SeveralFit(from) => say!(self, "refusal-several-fit", column = from.number()),
            Refusal::UnknownCard(column) => return self.which_card(column, &[], None),
        };
        Message { code: "illegal-move", message }
    }

    pub(crate) fn need(&self, rules: Rules, card: Card) -> String {
        let name = self.card(card);
        match Vec::from_iter(rules.hosts(card))[..] {
            [] => say!(self, "needs-empty-column", card = name),
            [host] if card.fits_in_empty_column() => {
                say!(self, "needs-card-or-column", card = name, target = self.card(host))
            }
            [host] => say!(self, "needs-card", card = name, target = self.card(host)),
            [host, twin, ..] if host.rank() == twin.rank() => {
                let (colour, rank) = (host.colour().to_string(), self.rank_name(host));
                say!(
                    self,
                    "needs-host",
                    card = name,
                    colour = colour,
                    rank = rank,
                    number = host.rank().number()
                )
            }
            [first, second, ..] => say!(
                self,
                "needs-either",
                card = name,
                first = self.card(first),
                second = self.card(second)
            ),
        }
    }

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

    pub(crate) fn dead_end(&self, table: &Table) -> String {
        let id = if table.legal_moves().is_empty() { "stuck-no-moves" } else { "stuck-shuttling" };
        say!(self, id)
    }

    /// Why the solver has no verdict on a position.
    pub(crate) fn no_verdict(&self, position: &Position) -> Message {
        self.message(if position.unknown().is_empty() {
            "verdict-unknown"
        } else {
            "needs-every-card"
        })
    }
}
