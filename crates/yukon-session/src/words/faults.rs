//! What is wrong with typed text or a file.

use yukon_core::{CardSet, Fault, ReadError, excerpt, printable};

use super::Words;
use crate::messages::Message;
use crate::say;

/// A longer list of missing cards would hide the rest of the message.
const MOST_CARDS_LISTED: usize = 8;
const LONGEST_JSON_CAUSE: usize = 400;

impl Words {
    /// What is wrong with a deal, a move or a text, and where.
    pub fn read_error(&self, error: impl Into<ReadError>) -> Message {
        let ReadError { line, fault } = error.into();
        let code = match fault {
            Fault::TooLarge | Fault::TooManyMoves => "too-large",
            Fault::NotADeal(_) | Fault::NoSuchDeal { .. } | Fault::NotARange(_) => "bad-deal",
            Fault::NotAMove(_) if line.is_none() => "bad-move",
            _ => "bad-text",
        };
        Message { code, message: self.on_line(line, self.fault(fault)) }
    }

    pub(crate) fn on_line(&self, line: Option<usize>, problem: String) -> String {
        match line {
            Some(line) => self.sentences([say!(self, "on-line", line = line), problem]),
            None => problem,
        }
    }

    pub(crate) fn bad_request(&self, error: &serde_json::Error) -> Message {
        Message {
            code: "bad-request",
            message: say!(self, "bad-request", cause = json_cause(error)),
        }
    }

    pub(crate) fn unknown_field(&self, name: &str) -> Message {
        Message {
            code: "unknown-field",
            message: say!(self, "unknown-field", name = excerpt(name)),
        }
    }

    pub(crate) fn fault(&self, fault: Fault) -> String {
        match fault {
            Fault::TooLarge => say!(self, "fault-too-large"),
            Fault::TooManyMoves => say!(self, "fault-too-many-moves"),
            Fault::NoGame => say!(self, "fault-no-game"),
            Fault::NotACard(text) => say!(self, "fault-not-a-card", text = text),
            Fault::NotAMove(text) => say!(self, "fault-not-a-move", text = text),
            Fault::NotADeal(text) => say!(self, "fault-not-a-deal", text = text),
            Fault::NotARange(text) => say!(self, "fault-not-a-range", text = text),
            Fault::NoSuchDeal { text, last } => {
                say!(self, "fault-no-such-deal", text = text, last = last)
            }
            Fault::Doubled { card, lines, missing } => {
                let card = card.to_string();
                let doubled = match lines {
                    Some((first, second)) if first != second => {
                        say!(
                            self,
                            "fault-doubled-on-lines",
                            card = card,
                            first = first,
                            second = second
                        )
                    }
                    Some((line, _)) => {
                        say!(self, "fault-doubled-on-line", card = card, line = line)
                    }
                    None => say!(self, "fault-doubled", card = card),
                };
                match missing.is_empty() {
                    true => doubled,
                    false => self.sentences([doubled, self.missing(missing)]),
                }
            }
            Fault::Missing { cards, unknown: 0 } if cards.len() > 1 => {
                self.sentences([self.missing(cards), say!(self, "face-down-form")])
            }
            Fault::Missing { cards, unknown: 0 } => self.missing(cards),
            Fault::Missing { cards, unknown } => {
                say!(self, "fault-unknown-count", unknown = unknown, absent = cards.len())
            }
            Fault::ColumnCount(count) if count > 7 => {
                self.with_form(say!(self, "fault-extra-column"))
            }
            Fault::ColumnCount(count) => say!(self, "fault-few-columns", count = count),
            Fault::FaceDownOnTop => say!(self, "fault-face-down-on-top"),
            Fault::UnknownOnTop => say!(self, "fault-unknown-on-top"),
            Fault::SecondFoundation(card) => {
                say!(self, "fault-second-foundation", card = card.to_string())
            }
            Fault::SecondGame => say!(self, "fault-second-game"),
            Fault::UnknownFormat(text) => say!(self, "fault-unknown-format", text = text),
            Fault::OtherRules(text) => say!(self, "fault-other-rules", text = text),
            Fault::TwoRules(first, second) => {
                say!(self, "fault-two-rules", first = first.name(), second = second.name())
            }
            Fault::IllegalMove { number, step, refusal } => {
                let step = step.to_string();
                let illegal = say!(self, "fault-illegal-move", number = number, step = step);
                self.sentences([illegal, self.refusal(refusal).message])
            }
        }
    }

    /// A fault in a board, followed by how to write one.
    pub(crate) fn with_form(&self, fault: String) -> String {
        self.sentences([fault, say!(self, "board-form")])
    }

    fn missing(&self, cards: CardSet) -> String {
        let mut names =
            Vec::from_iter(cards.iter().take(MOST_CARDS_LISTED).map(|card| card.to_string()));
        if cards.len() > MOST_CARDS_LISTED {
            names.push("...".to_owned());
        }
        say!(self, "fault-missing", cards = self.list(names), count = cards.len())
    }
}

/// The parser quotes what it could not read, which may be long or hold control codes.
fn json_cause(error: &serde_json::Error) -> String {
    let cause = error.to_string();
    match cause.char_indices().nth(LONGEST_JSON_CAUSE) {
        Some((end, _)) => printable(&cause[..end]) + "...",
        None => printable(&cause),
    }
}
