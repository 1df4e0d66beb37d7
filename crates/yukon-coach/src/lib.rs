//! A coach for Yukon Solitaire that never sees a face-down card. No input or output.
//!
//! [`advise`] takes a [`Table`](yukon_core::Table), which holds only what a player sees, and gives
//! a move, the plan that it starts, a true [`Reason`] and the chance of winning. [`Grading`] weighs
//! every move of a game, [`DifficultyRating`] says how hard a deal is, and [`FairnessTest`] whether
//! good play wins it. All are deterministic, on every platform, and follow the table's rules.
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
mod chance;
mod choice;
mod difficulty;
mod doubt;
mod effect;
mod fair_search;
mod fairness;
mod good_play;
mod grades;
mod grading;
mod habit;
mod hindsight;
mod hint;
mod lookahead;
mod loop_guard;
pub mod skill;

// These are public for `yukon-lab`, which trains and measures the coach.
#[doc(hidden)]
pub mod alternating;
#[doc(hidden)]
pub mod cards;
#[doc(hidden)]
pub mod driver;
#[doc(hidden)]
pub mod features;
#[doc(hidden)]
pub mod forecast;
#[doc(hidden)]
pub mod in_suit;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod network;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod row;
#[doc(hidden)]
pub mod weights;

pub use advice::{Advice, Reason};
pub use chance::supposes_a_winnable_deal;
pub use difficulty::{Difficulty, DifficultyRating};
pub use doubt::doubt;
pub use effect::Effect;
pub use fair_search::FairSearch;
pub use fairness::{FairnessTest, is_fair};
pub use grades::{Decision, Grade, Grades};
pub use grading::Grading;
pub use habit::Habit;
pub use hint::{HintSearch, advise, follow_hints};
