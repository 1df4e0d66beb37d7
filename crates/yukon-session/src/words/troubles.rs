//! Warnings about storage.

use yukon_core::printable;

use super::Words;
use crate::messages::Message;
use crate::say;
use yukon_library::{Failure, Hindrance, Trouble};

impl Words {
    pub(crate) fn hindrance(&self, hindrance: Hindrance) -> Message {
        match hindrance {
            Hindrance::Failing(failure) => {
                Message { code: "not-saving", ..self.failure("cannot-save", &failure) }
            }
            Hindrance::SavingAside => self.message("saving-aside"),
        }
    }

    pub(crate) fn failure(
        &self,
        code: &'static str,
        Failure { place, cause }: &Failure,
    ) -> Message {
        Message {
            code,
            message: say!(self, code, place = printable(place), cause = printable(cause)),
        }
    }

    pub(crate) fn trouble(&self, trouble: Trouble) -> Message {
        let about = |code, place: &str| Message {
            code,
            message: say!(self, code, place = printable(place)),
        };
        match trouble {
            Trouble::CannotSave(failure) => self.failure("cannot-save", &failure),
            Trouble::SavingAside => self.message("saving-aside"),
            Trouble::CannotRead(failure) => self.failure("cannot-read", &failure),
            Trouble::SavingAgain => self.message("saving-again"),
            Trouble::FromLaterRelease { place } => about("later-release", &place),
            Trouble::Gone { place } => about("file-gone", &place),
            Trouble::Damaged { kept_at, moves_recovered } => {
                let place = printable(&kept_at);
                let message = match moves_recovered {
                    Some(count) => say!(self, "damaged-recovered", place = place, count = count),
                    None => say!(self, "damaged", place = place),
                };
                Message { code: "damaged", message }
            }
        }
    }
}
