//! A coach for Yukon Solitaire that never sees a face-down card. No input or output.
//!
//! [`advise`] takes a [`Table`](yukon_core::Table), which holds only what a player sees, and gives
//! a move, the plan that it starts, a true [`Reason`] and the chance of winning. [`Grading`] weighs
//! every move of a game, [`LuckCheck`] tells a mistake from bad luck, and [`DifficultyRating`] says how hard a
//! deal is. All are deterministic, on every platform, and follow the table's rules: Russian
//! Solitaire and Alaska have a coach of their own behind the same calls.
//!
//! ```
//! use yukon_coach::{Reason, advise};
//! use yukon_core::Deal;
//!
//! let mut position = "1".parse::<Deal>()?.layout().start();
//! while let Some(step) = advise(position.table()).step {
//!     position.play(step)?;
//! }
//! assert!(matches!(advise(position.table()).reason, Reason::Won | Reason::Stuck));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod advice;
mod arrangement;
mod audit;
mod chance;
mod deliberation;
mod difficulty;
mod effect;
mod endgame;
mod engine;
mod grades;
mod grading;
mod habit;
mod hindsight;
mod judging;
mod lookahead;
mod relatives;
mod route;

pub use advice::{Advice, Reason};
pub use deliberation::{HintSearch, advise, follow_hints};
pub use difficulty::{Difficulty, DifficultyRating};
pub use effect::Effect;
pub use grades::{Decision, Grade, Grades};
pub use grading::Grading;
pub use habit::Habit;
pub use judging::{Comparison, LuckCheck, MistakeOrLuck};
pub use relatives::odds::supposes_a_winnable_deal;
