//! The order of things, which follows the clock but never goes back.

use serde::{Deserialize, Serialize};

use super::Library;
use super::notes::{Kind, fields_of, fits, from_fields};

/// It can be worked out from the games again.
static ORDER: Kind = Kind {
    name: "order.json",
    version: 1,
    migrate: |_, _| {},
    allows: fits::<Order>,
    is_expendable: true,
};

#[derive(Default, Serialize, Deserialize)]
struct Order {
    /// No stored result, first move or mark of help comes after this.
    latest: Option<u64>,
}

impl Library {
    pub fn knows_order(&mut self) -> bool {
        self.latest_order().is_some()
    }

    /// The order of something that happens now.
    pub fn order_at(&mut self, now: u64) -> u64 {
        now.max(self.latest_order().map_or(0, |latest| latest.saturating_add(1)))
    }

    /// The order of something that all that follows must come after.
    pub fn take_order(&mut self, now: u64) -> u64 {
        let order = self.order_at(now);
        self.include_order(order);
        order
    }

    /// Has all that follows come after `order`. If the latest is not known yet, it will be found
    /// among the games.
    pub fn include_order(&mut self, order: u64) {
        if self.knows_order() {
            self.pass_order(order);
        }
    }

    /// Like [`Library::take_order`], for a result, which is worth reading every game for.
    pub fn take_result_order(&mut self, now: u64) -> u64 {
        self.learn_order();
        self.take_order(now)
    }

    /// Works out the latest order from the games, if its document is missing.
    pub fn learn_order(&mut self) {
        if !self.knows_order() {
            let mut latest = 0;
            self.for_each_summary(|game| latest = latest.max(game.facts.latest_order()));
            self.pass_order(latest);
        }
    }

    /// Has all that follows come after `order`, which is the latest of every stored game.
    pub fn pass_order(&mut self, order: u64) {
        if self.latest_order() < Some(order) {
            self.notes.change(&ORDER, fields_of(Order { latest: Some(order) }));
        }
    }

    fn latest_order(&mut self) -> Option<u64> {
        from_fields::<Order>(self.note(&ORDER)).latest
    }
}
