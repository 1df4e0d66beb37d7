//! The coach's own model of the game, and the searches that run on it.
//!
//! The examples that train and measure the coach compile this module too, so it refers to nothing
//! else in the crate.

pub mod cards;
pub mod dice;
pub mod features;
pub mod guide;
pub mod hope;
pub mod network;
pub mod planner;
pub mod playout;
pub mod reach;
pub mod rings;
pub mod row;
pub mod sketch;
pub mod sweep;
pub mod valuer;
