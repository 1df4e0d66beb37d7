//! The real program, run as its users run it.
#![cfg(unix)]

#[allow(dead_code, reason = "its `main` is for the command line")]
#[path = "../../examples/bot.rs"]
mod bot;
mod commands;
mod dialogue;
mod home;
mod looks;
mod pty;
mod safety;
mod screen;
