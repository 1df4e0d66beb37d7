//! The `yukon` program: the only part of the project with files, clocks, threads and sockets.

mod batch;
mod cli;
mod columns;
mod commands;
mod game_argument;
mod installs;
mod lines;
mod local_session;
mod month;
mod report;
mod server;
mod store;
mod terminal;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use yukon_core::printable;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let Err(error) = commands::run(cli::Cli::parse()) else {
        return ExitCode::SUCCESS;
    };
    match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        // The reader has all that it wants, as with `| head`.
        Some(ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Some(ErrorKind::Interrupted) => ExitCode::from(INTERRUPTED),
        _ => {
            complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Writes one line to standard error, where nothing in it can steer the terminal.
fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "yukon: {}", printable(message));
}
