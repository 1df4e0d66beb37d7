//! What is kept of puzzles: the player's results, their own mistakes, their rating, and
//! their progress in the course.

mod logbook;
mod mistake;
mod rating;
mod request;

pub use crate::id::PuzzleId;
pub use logbook::{Entries, Logbook, drill_entry, lapse_entry};
pub(crate) use logbook::{is_sound, names_an_entry, outranks};
pub use mistake::{Mistake, as_listed};
pub use rating::{length_for, ratings};
pub use request::PuzzleRequest;

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved,
    /// Solved with no wrong move, after a nudge.
    Helped,
    Missed,
}
