//! What is wrong with another program's file, and how the opened game differs from it.

use yukon_core::Rules;
use yukon_import::{ImportError, Location, Warning};

use super::Words;
use crate::protocol::Message;
use crate::say;
use crate::statistics::{CarriedOver, Program};

impl Words {
    pub(crate) fn imported_totals(&self, added: &[(Program, CarriedOver)]) -> String {
        let sentence =
            |&(program, CarriedOver { played, won, .. }): &(Program, CarriedOver)| match program {
                Program::Kpat => say!(self, "imported-kpat", played = played, won = won),
                Program::Pysol(Rules::Yukon) => {
                    say!(self, "imported-pysol", played = played, won = won)
                }
                Program::Pysol(rules) => {
                    let game = self.game_name(rules);
                    say!(self, "imported-pysol-of", game = game, played = played, won = won)
                }
            };
        match added {
            [] => say!(self, "imported-nothing"),
            _ => Vec::from_iter(added.iter().map(sentence)).join(" "),
        }
    }

    pub(crate) fn import_error(&self, error: ImportError) -> Message {
        let place = |at| match at {
            Location::Line(line) => say!(self, "place-line", line = line),
            Location::Byte(byte) => say!(self, "place-byte", byte = byte),
        };
        let message = match error {
            ImportError::TooLarge => say!(self, "import-too-large"),
            ImportError::OtherGame(name) => say!(self, "import-other-game", name = name),
            ImportError::NoCards => say!(self, "import-no-cards"),
            ImportError::CutShort { at } => say!(self, "import-cut-short", place = place(at)),
            ImportError::Damaged { at, found } => {
                say!(self, "import-damaged", place = place(at), text = found)
            }
            ImportError::BadDeck { at, fault } => {
                say!(self, "import-bad-deck", place = place(at), problem = self.fault(fault))
            }
            ImportError::Impossible { at } => say!(self, "import-impossible", place = place(at)),
            ImportError::IllegalMove { at, number, step, refusal } => {
                let (step, reason) = (step.to_string(), self.refusal(refusal).message);
                say!(
                    self,
                    "import-illegal-move",
                    place = place(at),
                    number = number,
                    step = step,
                    reason = reason
                )
            }
        };
        Message { code: "bad-file", message }
    }

    pub(crate) fn import_warning(&self, warning: Warning) -> Message {
        let message = match warning {
            Warning::Partial { cause, moves } => {
                say!(
                    self,
                    "import-partial",
                    cause = self.import_error(cause).message,
                    count = moves
                )
            }
            Warning::PositionOnly { cause } => {
                say!(self, "import-position-only", cause = self.import_error(cause).message)
            }
            Warning::NotTheDeal(deal) => say!(self, "import-not-the-deal", deal = deal.to_string()),
            Warning::AceSentHome(card) => {
                say!(self, "import-ace-sent-home", card = self.card(card))
            }
            Warning::AceMoved { after, card } => {
                say!(self, "import-ace-moved", number = after, card = self.card(card))
            }
            Warning::TakenBack { number, card } => {
                say!(self, "import-taken-back", number = number, card = self.card(card))
            }
        };
        Message { code: "import-warning", message }
    }
}
