//! The two games for a terminal: a dialogue, and a full screen.

pub mod dialogue;
mod follow_ups;
mod question;
pub mod screen;
mod typed;
mod wording;
