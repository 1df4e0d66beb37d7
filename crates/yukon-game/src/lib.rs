//! One player's games of Yukon: a request in, a reply out. Every front end is a thin layer over
//! [`Player`], so a rule, a statistic or a sentence is written once.
//!
//! The crate does no input or output. Time and entropy come in as values, and documents go
//! through the host's [`Storage`].
//!
//! ```
//! use yukon_game::{MemoryStorage, Player};
//!
//! let mut player = Player::new(Box::new(MemoryStorage::default()), "en", 7);
//! let mut ask = |line| {
//!     let answer = player.handle_json(line, 0);
//!     player.wait_for(answer, 0)
//! };
//! ask(r#"{"command":"new","deal":"1"}"#);
//! let refusal = ask(r#"{"command":"move","move":"8D-6H"}"#).error.unwrap();
//! assert_eq!(refusal.message, "8♦ needs a black 9.");
//! ```

#![warn(missing_docs)]

mod appraisal;
mod backup;
mod calendar;
mod cut_json;
mod daily;
mod date;
mod digest;
mod game;
mod library;
mod locales;
mod player;
pub mod protocol;
mod puzzles;
mod review;
mod saved_game;
mod settings;
mod statistics;
mod storage;
mod thought;
mod words;

pub use backup::MAX_HISTORY_BYTES;
pub use daily::names_a_daily;
pub use game::Help;
pub use player::{Answer, MAX_REQUEST_BYTES, Player};
pub use settings::{Back, Felt, Level, Settings, Theme};
pub use storage::{MemoryStorage, Storage};
pub use thought::Thought;
pub use words::{Words, clock_face};
