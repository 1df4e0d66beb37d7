//! Board text and game records, just as this crate writes them. `yukon-typed` reads what people type.

mod board;
mod notation;
mod record;
mod written;

pub use record::is_known_format;
pub use written::{WrittenBoard, WrittenCard, WrittenColumn};

/// The largest input that is read: 16 MiB.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// The most moves that a game may have.
pub const MAX_MOVES: usize = 100_000;
