//! The coach of Russian Solitaire and Alaska, and of any other game that builds in suit.

mod choice;
mod counsel;
mod endgame;
pub mod habit;
mod lookahead;
mod model;
pub mod odds;
pub mod trial;

use yukon_core::{Rules, Table};

pub use counsel::Counsel;
pub use lookahead::Gamble;

/// Whether a table is this module's to coach.
pub fn covers(table: &Table) -> bool {
    table.rules() != Rules::Yukon
}
