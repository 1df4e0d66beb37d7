//! The messages that every front end exchanges with the game.

mod history;
mod reply;
mod request;
mod review;
#[cfg(test)]
mod typescript;
mod view;

pub use history::{GameResult, PastGame, Period, Statistics};
pub use reply::{Event, GameState, Hint, Language, Message, Phrasebook, Reply, Verdict};
pub use request::{Bytes, Command, ExportFormat, NewGame, Request};
pub use review::{Blame, Outcome, Review, ReviewStep};
pub use view::{ColumnView, Destination, Pick, Status, View};
