//! Warnings about storage.

use yukon_core::printable;

use super::Words;
use crate::library::Trouble;
use crate::protocol::Message;
use crate::say;

impl Words {
    pub(crate) fn trouble(&self, trouble: Trouble) -> Message {
        let failure = |code, place: &str, cause: &str| Message {
            code,
            message: say!(self, code, place = printable(place), cause = printable(cause)),
        };
        let about = |code, place: &str| Message {
            code,
            message: say!(self, code, place = printable(place)),
        };
        match trouble {
            Trouble::CannotSave { place, cause } => failure("cannot-save", &place, &cause),
            Trouble::CannotRead { place, cause } => failure("cannot-read", &place, &cause),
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
