//! Fair deals that were found ahead of time.
//!
//! Unlike other changes, these are stored at once and under the lock, so that two windows cannot
//! take the same deal. Any trouble is passed over, since it only means a search for another.

use serde::{Deserialize, Serialize};
use yukon_core::Deal;

use super::Library;
use crate::{Durability, Level};

const FILE: &str = "next.json";

#[derive(Serialize, Deserialize)]
struct Reserve {
    /// The fingerprint of the coach that found them fair.
    coach: String,
    deals: Vec<(Deal, Level)>,
}

impl Library {
    /// The deals in reserve, from the oldest, unless none were ever stored for this coach.
    pub fn reserve(&mut self, coach: &str) -> Option<Vec<(Deal, Level)>> {
        let content = self.documents.storage.read(FILE).ok()??;
        let reserve: Reserve = serde_json::from_slice(&content).ok()?;
        (reserve.coach == coach).then_some(reserve.deals)
    }

    /// Gives what `change` does, once that is stored. If there is no reserve, `first` makes one.
    pub fn change_reserve<T>(
        &mut self,
        coach: &str,
        first: impl FnOnce() -> Vec<(Deal, Level)>,
        change: impl FnOnce(&mut Vec<(Deal, Level)>) -> Option<T>,
    ) -> Option<T> {
        if self.documents.try_lock() == Some(false) {
            return None;
        }
        let mut deals = self.reserve(coach).unwrap_or_else(first);
        let outcome = change(&mut deals).filter(|_| {
            let content = serde_json::to_string(&Reserve { coach: coach.to_owned(), deals });
            content.is_ok_and(|it| self.documents.write(FILE, &it, Durability::Now).is_ok())
        });
        self.documents.unlock();
        outcome
    }
}
