//! All that a player has stored: their games, how two copies of one merge, the stored formats,
//! backups, and which games count. It has no wording and no protocol.
//!
//! The crate does no input or output. Documents go through the front end's [`Storage`].

pub mod backup;
mod cut_json;
pub mod daily;
pub mod date;
mod digest;
pub mod game;
mod id;
pub mod ledger;
mod lesson;
mod level;
pub mod puzzles;
mod random;
mod saved_game;
mod storage;
mod store;

pub use backup::MAX_HISTORY_BYTES;
pub use daily::names_a_daily;
pub use game::Help;
pub use id::GameId;
pub use lesson::{Exercise, Lesson};
pub use level::Level;
pub use random::Random;
pub use storage::{Durability, MemoryStorage, Storage};
pub use store::{Failure, Hindrance, Library, Reading, Reserve, Trouble, small_documents};
