//! One window's play of Yukon: a request in, a reply out. Every front end is a thin layer over
//! [`Session`], so a rule, a statistic or a sentence is written once.
//!
//! The crate does no input or output. Time and entropy come in as values, and documents go
//! through the front end's [`Storage`].
//!
//! ```
//! use yukon_session::{MemoryStorage, Session};
//!
//! let mut session = Session::new(Box::new(MemoryStorage::default()), "en", 7);
//! let mut ask = |line| {
//!     let answer = session.handle_json(line, 0);
//!     session.wait_for(answer, 0)
//! };
//! ask(r#"{"command":"new","deal":"1"}"#);
//! let refusal = ask(r#"{"command":"move","move":"8D-6H"}"#).error.unwrap();
//! assert_eq!(refusal.message, "8♦ needs a black 9.");
//! ```

#![warn(missing_docs)]

// What every feature builds on.
mod context;
mod link;
mod messages;
mod settings;
mod words;
mod work;

// The features.
mod challenge;
mod course;
mod daily;
mod deal;
mod handover;
mod hint;
mod par;
mod pause;
mod play;
mod puzzle;
mod real_table;
mod review;
mod second_thought;
mod skill;
mod solve;
mod statistics;
mod transfer;
mod why;

// What routes requests to them.
mod session;

pub use link::holds_a_link;
pub use session::{Answer, Job, MAX_REQUEST_BYTES, Session};
pub use settings::{Back, Felt, Settings, Theme};
pub use words::{Words, clock_face};
pub use yukon_library::{
    Durability, GameId, Help, Lesson, Level, MAX_HISTORY_BYTES, MemoryStorage, Storage,
    names_a_daily,
};

/// Everything that a front end sends and receives.
pub mod protocol {
    pub use crate::challenge::messages::*;
    pub use crate::course::messages::*;
    pub use crate::daily::messages::*;
    pub use crate::handover::messages::*;
    pub use crate::hint::messages::*;
    pub use crate::messages::*;
    pub use crate::play::messages::*;
    pub use crate::puzzle::messages::*;
    pub use crate::review::messages::*;
    pub use crate::session::reply::{Payload, Reply};
    pub use crate::skill::messages::*;
    pub use crate::solve::messages::*;
    pub use crate::statistics::messages::*;
    pub use crate::transfer::messages::*;
    pub use crate::why::messages::*;
}

#[cfg(test)]
mod typescript;
