//! The user's games and settings on disk.

mod files;
mod lock;

pub use files::{Files, SETTINGS, cause};
pub use lock::Lock;
