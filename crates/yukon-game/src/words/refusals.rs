//! Why a move is refused, and what a picked card could do.

use yukon_core::{Card, Move, Place, Refusal, Rules, Table, Target};

use super::Words;
use crate::protocol::Message;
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
                say!(self, "refusal-none-fits", column = from.number(), host = self.card(host))
            }
            Refusal::NoneFits { from, host: None } => {
                say!(self, "refusal-no-king", column = from.number())
            }
            Refusal::SeveralFit(from) => say!(self, "refusal-several-fit", column = from.number()),
            Refusal::UnknownCard(column) => return self.which_card(column, &[], None),
        };
        Message { code: "illegal-move", message }
    }

    /// Like [`Words::refusal`], with what the card needs, or its choices if it has several.
    pub(crate) fn refusal_on(&self, table: &Table, refusal: Refusal) -> Message {
        let mut refused = self.refusal(refusal);
        let need = |card| self.need(table.rules(), card);
        refused.message = match refusal {
            Refusal::NotAKing(card) => format!("{} {}", refused.message, need(card)),
            Refusal::NoMove(card) => format!("{} {}", need(card), say!(self, "refusal-no-move")),
            Refusal::SeveralMoves(card) => {
                return self.with_choices(refused, &table.moves_of(card));
            }
            _ => refused.message,
        };
        refused
    }

    /// A refusal, with the moves that could be meant if there are any.
    pub(crate) fn with_choices(&self, mut refused: Message, moves: &[Move]) -> Message {
        if !moves.is_empty() {
            let moves = Vec::from_iter(moves.iter().map(Move::to_string)).join(", ");
            refused.message += &format!(" {}", say!(self, "refusal-choices", moves = moves));
        }
        refused
    }

    /// Where a card can go, and where the cards that it could lie on are.
    pub(crate) fn prospects(&self, table: &Table, card: Card) -> String {
        let own_column = match table.place(card) {
            Place::Home => return self.refusal(Refusal::AlreadyHome(card)).message,
            Place::FaceDown => return self.refusal(Refusal::FaceDown(card)).message,
            Place::FaceUp(column, _) => column,
        };
        let rules = table.rules();
        let whereabouts = |host: Card| {
            let name = self.card(host);
            Some(match table.place(host) {
                Place::Home => say!(self, "host-home", card = name),
                // Twins are not named in what a card needs, so they are counted instead.
                Place::FaceDown if rules == Rules::Yukon => return None,
                Place::FaceDown => say!(self, "host-face-down", card = name),
                Place::FaceUp(column, _) if column == own_column => {
                    say!(self, "host-same-column", card = name)
                }
                Place::FaceUp(column, 0) => {
                    say!(self, "host-free", card = name, column = column.number())
                }
                Place::FaceUp(column, load) => {
                    say!(self, "host-buried", card = name, column = column.number(), count = load)
                }
            })
        };
        let mut sentences = vec![self.need(rules, card)];
        sentences.extend(rules.hosts(card).filter_map(whereabouts));
        let face_down = rules.hosts(card).count() + 1 - sentences.len();
        sentences.extend((face_down > 0).then(|| say!(self, "hosts-face-down", count = face_down)));
        for step in table.moves_of(card) {
            match step.target {
                Target::Foundation => {
                    sentences.insert(0, say!(self, "can-go-home", card = self.card(card)))
                }
                Target::Empty => sentences.push(self.under(rules, "column-is-empty")),
                _ => {}
            }
        }
        sentences.join(" ")
    }

    fn need(&self, rules: Rules, card: Card) -> String {
        let name = self.card(card);
        match Vec::from_iter(rules.hosts(card))[..] {
            [] => say!(self, "needs-empty-column", card = name),
            [host] if card.fits_in_empty_column() => {
                say!(self, "needs-card-or-column", card = name, host = self.card(host))
            }
            [host] => say!(self, "needs-card", card = name, host = self.card(host)),
            [host, twin, ..] if host.rank() == twin.rank() => {
                let (colour, rank) = (host.colour().to_string(), self.rank_name(host));
                say!(self, "needs-host", card = name, colour = colour, rank = rank)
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
}
