//! The real program, run as its users run it. The tests that need a pseudo-terminal are for Unix.

#[allow(dead_code, reason = "its `main` is for the command line")]
#[path = "../../examples/bot.rs"]
mod bot;
mod challenges;
mod commands;
mod dailies;
mod dialogue;
mod fair_deals;
#[cfg(unix)]
mod games;
mod home;
mod importing;
mod keeping;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod learning;
#[cfg(unix)]
mod looks;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod pty;
mod puzzles;
mod real_table;
mod relatives;
mod safety;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod sharing;
#[cfg(unix)]
mod standing;
mod study;
#[cfg(unix)]
mod terminals;
