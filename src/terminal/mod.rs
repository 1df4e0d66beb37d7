//! The two games for a terminal: a dialogue, and a full screen.

pub mod dialogue;
mod question;
pub mod screen;
mod typed;
mod wording;
