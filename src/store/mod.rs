//! The user's games and settings on disk.

mod draft;
mod files;
mod lock;

pub use files::{Files, SETTINGS, cause};
