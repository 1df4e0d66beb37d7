//! Why a position of Yukon Solitaire or of a relative is lost, and what would have kept the win.
//! It looks at the face-down cards, and does no input or output.
//!
//! [`ReasonSearch`] looks for a [`Reason`] that a person can follow: a [`Circle`] of cards that
//! wait for each other, or a few cases that each end in one. [`RemedySearch`] finds the [`Remedy`]
//! for a move that lost a game. Both work in slices, and are deterministic.
//!
//! ```
//! use yukon_reasons::{Reason, ReasonSearch};
//!
//! let position = "Foundations: KC KD KH TS\nJS QS\nKS\n-\n-\n-\n-\n-".parse()?;
//! let mut reasoning = ReasonSearch::new(&position, None);
//! let reason = std::iter::repeat_with(|| reasoning.advance()).flatten().next();
//! let Some(Reason::Circle(circle)) = reason else { panic!("both red Kings are home") };
//! assert_eq!(circle.waits[0].card.to_string(), "QS");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod best_case;
mod circle;
mod fork;
mod knot;
mod oracle;
mod reach;
mod reasoning;
mod remedy;
mod spots;

pub use circle::{Bar, Burial, Circle, Need, Wait};
pub use reach::reach;
pub use reasoning::{Case, Reason, ReasonSearch};
pub use remedy::{Lesson, Remedy, RemedySearch};
