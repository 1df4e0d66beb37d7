//! What a typed table was read as, or why it is refused.

use yukon_core::{Column, ReadError, Record};
use yukon_typed::{Cause, Error, Topic};

use super::Words;
use crate::protocol::Message;
use crate::say;

impl Words {
    pub(crate) fn read_as(&self, record: &Record) -> String {
        let (game, layout) = (record.start().rules().name(), record.start().layout());
        let moves = record.moves().len();
        let count: usize = Column::ALL.iter().map(|&it| layout.pile(it).face_down.len()).sum();
        let start = match record.start().deal() {
            Some(deal) => {
                let deal = deal.under(Default::default()).to_string();
                say!(self, "read-as-deal", game = game, deal = deal)
            }
            None => say!(self, "read-as-table", game = game, count = count),
        };
        match moves {
            0 => start,
            _ => format!("{start} {}", say!(self, "read-as-moves", count = moves)),
        }
    }

    pub(crate) fn typed_error(&self, Error { line, cause }: Error) -> Message {
        let problem = match cause {
            Cause::Plain(fault) => return self.read_error(ReadError { line, fault }),
            Cause::NotText => say!(self, "fault-not-text"),
            Cause::Encoding => say!(self, "fault-encoding"),
            Cause::Json => self.with_form(say!(self, "fault-other-json")),
            Cause::UnknownLine(text) => say!(self, "fault-unknown-line", text = text),
            Cause::MayMatter(Topic::Game, text) => say!(self, "fault-may-name-game", text = text),
            Cause::MayMatter(Topic::Order, text) => say!(self, "fault-may-name-order", text = text),
            Cause::MayMatter(Topic::Program, text) => {
                say!(self, "fault-may-name-program", text = text)
            }
            Cause::MayMatter(Topic::Count, text) => {
                self.with_form(say!(self, "fault-may-name-count", text = text))
            }
            Cause::Bracket => say!(self, "fault-bracket"),
            Cause::ColumnOrder(column) => say!(self, "fault-column-order", column = column),
            Cause::UnclearFaceDown => self.with_form(say!(self, "fault-unclear-face-down")),
            Cause::CountedAndNamed => self.with_form(say!(self, "fault-counted-and-named")),
            Cause::UnclearOrder => self.with_form(say!(self, "fault-unclear-order")),
            Cause::UnclearRow => self.with_form(say!(self, "fault-unclear-row")),
            Cause::BesideTable(text) => say!(self, "fault-beside-table", text = text),
            Cause::UnlikeADeal { column, written, dealt } => say!(
                self,
                "fault-unlike-a-deal",
                column = column,
                down = written.0,
                up = written.1,
                dealtdown = dealt.0,
                dealtup = dealt.1
            ),
        };
        Message { code: "bad-text", message: self.on_line(line, problem) }
    }
}
