//! A fast model of the games that build in suit, and the searches that run on it.
//!
//! The examples that fit and measure the coach compile this module too, so of the rest of the crate
//! it uses only the engine's cards and dice.

pub mod board;
pub mod features;
pub mod network;
pub mod planner;
pub mod playout;
pub mod reach;
pub mod sweep;
