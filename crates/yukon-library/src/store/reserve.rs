//! Fair deals that were found ahead of time: one at most for each game and level.
//!
//! Unlike other changes, these are stored at once and under the lock, so that two windows cannot
//! take the same deal. Any trouble is passed over, since it only means a search for another.

use serde::{Deserialize, Serialize};
use yukon_core::{Deal, Rules};

use super::Library;
use crate::{Durability, Level};

const FILE: &str = "next.json";
/// Another release's coach may give other hints, and so lose a deal that was fair.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize)]
struct Reserve {
    release: String,
    deals: Vec<(Deal, Level)>,
}

impl Library {
    /// The levels at which a game has a deal in reserve.
    pub fn reserved_levels(&mut self, rules: Rules) -> Vec<Level> {
        let deals = self.reserved().into_iter();
        deals.filter(|(deal, _)| deal.rules() == rules).map(|(_, level)| level).collect()
    }

    /// Keeps a deal, in place of any other of its game and level.
    pub fn reserve(&mut self, deal: Deal, level: Level) {
        self.change_reserve(|deals| {
            deals.retain(|(other, its_level)| (other.rules(), *its_level) != (deal.rules(), level));
            deals.push((deal, level));
            Some(())
        });
    }

    /// Takes out the deal of the first of these levels that has one.
    pub fn take_reserved(&mut self, rules: Rules, levels: &[Level]) -> Option<(Deal, Level)> {
        self.change_reserve(|deals| {
            let place = |level: &Level| {
                deals.iter().position(|(deal, other)| deal.rules() == rules && other == level)
            };
            levels.iter().find_map(place).map(|place| deals.remove(place))
        })
    }

    fn reserved(&mut self) -> Vec<(Deal, Level)> {
        let content = self.documents.storage.read(FILE).ok().flatten().unwrap_or_default();
        let reserve = serde_json::from_slice::<Reserve>(&content).ok();
        reserve.filter(|it| it.release == RELEASE).map(|it| it.deals).unwrap_or_default()
    }

    /// Gives what `change` does, once that is stored.
    fn change_reserve<T>(
        &mut self,
        change: impl FnOnce(&mut Vec<(Deal, Level)>) -> Option<T>,
    ) -> Option<T> {
        if self.documents.try_lock() == Some(false) {
            return None;
        }
        let mut reserve = Reserve { release: RELEASE.to_owned(), deals: self.reserved() };
        let outcome = change(&mut reserve.deals).filter(|_| {
            let content = serde_json::to_string(&reserve).unwrap_or_default();
            self.documents.write(FILE, &content, Durability::Now).is_ok()
        });
        self.documents.unlock();
        outcome
    }
}
