//! The order of things, which follows the clock but never goes back.

use serde::{Deserialize, Serialize};

/// Two devices' clocks may differ by this much and both be right.
const CLOCK_SKEW_MS: u64 = 600_000;

/// When something happened, among all that a player has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Order {
    /// The clock's time, unless something is already dated later.
    pub rank: u64,
    /// The clock's time, in milliseconds since 1970.
    pub at: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    ByTheClock(u64),
    Ranked(u64, u64),
}

impl Order {
    pub const LAST: Order = Order { rank: u64::MAX, at: u64::MAX };

    pub fn by_the_clock(at: u64) -> Order {
        Order { rank: at, at }
    }

    /// The order of what happens `now`, after this. All that follows a date in the future shares
    /// one rank, so that the clocks still put two devices' results in order.
    pub fn next(self, now: u64) -> Order {
        if now > self.rank {
            Order::by_the_clock(now)
        } else if self.at < self.rank && self.at < now.saturating_add(CLOCK_SKEW_MS) {
            Order { rank: self.rank, at: now.max(self.at + 1) }
        } else {
            Order { rank: self.rank.saturating_add(1), at: now }
        }
    }
}

impl From<Written> for Order {
    fn from(written: Written) -> Order {
        match written {
            Written::ByTheClock(at) => Order::by_the_clock(at),
            Written::Ranked(rank, at) => Order { rank, at },
        }
    }
}

impl From<Order> for Written {
    fn from(Order { rank, at }: Order) -> Written {
        if rank == at { Written::ByTheClock(at) } else { Written::Ranked(rank, at) }
    }
}
