//! Reading board text and game records as people type and save them.

mod board;
mod encoding;
mod fault;
mod forms;
mod line;
mod notation;
mod outline;
mod reading;
mod record;
mod shape;
mod signs;
mod title;

pub use encoding::decode;
pub use fault::{Fault, ReadError};
pub use signs::{excerpt, printable};
pub(crate) use signs::{first_word, plain, strip_word};

/// The largest input that is read: 16 MiB.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// The most moves that a game may have.
pub const MAX_MOVES: usize = 100_000;

pub(crate) const RECORD_VERSION: u32 = 1;
