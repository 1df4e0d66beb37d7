//! The user's games and settings on disk.

mod files;
mod lock;
mod replace;

pub use files::{Files, SETTINGS, cause};
