//! All of a player's games in one file, to keep or to carry to another device. It is written and
//! read in parts, so that its size costs no memory.

mod export;
mod import;
mod splitter;

pub use export::{Export, file_of};
pub use import::{BackupFault, Contents, Import, Tally};

/// The largest history that is written or read: about a million games.
pub const MAX_HISTORY_BYTES: u64 = 1 << 30;

/// What the members that hold the logbook of puzzles are called, before their numbers.
const PUZZLES: &str = "puzzles-";

/// Raising it needs a migration, and a new sample in the tests.
const VERSION: u64 = 2;
