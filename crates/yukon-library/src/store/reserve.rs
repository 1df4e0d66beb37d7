//! Fair deals that were found ahead of time.
//!
//! Unlike other changes, these are stored at once and under the lock, so that two windows cannot
//! take the same deal. Any trouble is passed over, since other deals can be had.

use serde::{Deserialize, Serialize};
use yukon_core::Deal;

use super::Library;
use crate::{Durability, Level};

const FILE: &str = "next.json";

/// The fair deals that a player has yet to get, and those not to get again.
#[derive(Default, Serialize, Deserialize)]
pub struct Reserve {
    /// The fingerprint of the coach that found `deals` fair.
    coach: String,
    /// From the oldest.
    pub deals: Vec<(Deal, Level)>,
    /// Those that came with the program, and have been dealt.
    pub used_starters: Vec<(Deal, Level)>,
}

impl Library {
    /// The reserve, without any deals that another coach found.
    pub fn reserve(&mut self, coach: &str) -> Reserve {
        let content = self.documents.storage.read(FILE).ok().flatten().unwrap_or_default();
        match serde_json::from_slice::<Reserve>(&content).unwrap_or_default() {
            reserve if reserve.coach == coach => reserve,
            other => Reserve { coach: coach.to_owned(), deals: Vec::new(), ..other },
        }
    }

    /// Gives what `change` does, once that is stored.
    pub fn change_reserve<T>(
        &mut self,
        coach: &str,
        change: impl FnOnce(&mut Reserve) -> Option<T>,
    ) -> Option<T> {
        if self.documents.try_lock() == Some(false) {
            return None;
        }
        let mut reserve = self.reserve(coach);
        let outcome = change(&mut reserve).filter(|_| {
            let content = serde_json::to_string(&reserve).unwrap_or_default();
            self.documents.write(FILE, &content, Durability::Now).is_ok()
        });
        self.documents.unlock();
        outcome
    }
}
