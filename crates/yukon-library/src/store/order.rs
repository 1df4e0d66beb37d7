//! The latest order of anything stored, which all that follows must come after.

use serde::{Deserialize, Serialize};

use super::Library;
use super::small_documents::{Fields, Holds, Kind, fields_of, fits, from_fields};
use crate::game::Order;

static ORDER: Kind = Kind {
    name: "order",
    version: 2,
    migrate: |_, _| {},
    allows: fits::<Latest>,
    merge: |ours, theirs| {
        if from_fields::<Latest>(theirs.clone()).latest > from_fields::<Latest>(ours.clone()).latest
        {
            ours.extend(theirs);
        }
    },
    holds: Holds::Cache,
    defaults: Fields::new,
};

#[derive(Default, Serialize, Deserialize)]
struct Latest {
    /// No stored result, first move or mark of help comes after this.
    latest: Option<Order>,
}

impl Library {
    pub fn knows_order(&mut self) -> bool {
        self.latest_order().is_some()
    }

    /// The order of something that happens now.
    pub fn order_at(&mut self, now: u64) -> Order {
        self.latest_order().unwrap_or_default().next(now)
    }

    /// The order of something that all that follows must come after.
    pub fn take_order(&mut self, now: u64) -> Order {
        let order = self.order_at(now);
        self.include_order(order);
        order
    }

    /// Has all that follows come after `order`. If the latest is not known yet, it will be found
    /// among the games.
    pub fn include_order(&mut self, order: Order) {
        if self.knows_order() {
            self.pass_order(order);
        }
    }

    /// Works out the latest order from the games, if its document is missing.
    pub fn learn_order(&mut self) {
        if !self.knows_order() {
            let mut latest = Order::default();
            self.for_each_summary(|game| latest = latest.max(game.facts.latest_order()));
            self.pass_order(latest);
        }
    }

    /// Has all that follows come after `order`, which is the latest of every stored game.
    pub fn pass_order(&mut self, order: Order) {
        if self.latest_order() < Some(order) {
            self.small.change(&ORDER, fields_of(Latest { latest: Some(order) }));
        }
    }

    fn latest_order(&mut self) -> Option<Order> {
        from_fields::<Latest>(self.fields(&ORDER)).latest
    }
}
