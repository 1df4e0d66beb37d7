//! The real program, run as its users run it.
#![cfg(unix)]

mod commands;
mod dialogue;
mod home;
mod looks;
mod pty;
mod safety;
mod screen;
