//! Numbered puzzles for Yukon Solitaire and its relatives: turn up a card in the fewest moves.
//! No input or output.
//!
//! A [`Number`]'s [`Puzzle`] follows from the rules and the deals alone, so it never changes.
//! [`shortest_way`] sees only a [`Table`](yukon_core::Table), so no puzzle needs a face-down card.
//!
//! ```
//! use yukon_puzzles::{Number, shortest_way};
//!
//! let number = Number::read("puzzle:17").unwrap();
//! let puzzle = number.puzzle();
//! assert_eq!(puzzle.solution.len(), number.length());
//! assert_eq!(shortest_way(puzzle.position.table(), number.length() - 1), None);
//! ```
#![deny(missing_docs)]

mod making;
mod number;
mod search;
mod stacks;

pub use making::{Puzzle, PuzzleSearch};
pub use number::{LENGTHS, Number};
pub use search::shortest_way;
