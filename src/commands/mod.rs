//! One file for each subcommand.

mod calendar;
mod challenge;
mod deal;
mod engine;
mod export;
mod give_up;
mod hint;
mod history;
mod import;
mod learn;
mod lines;
mod manual;
mod play;
mod puzzle;
mod review;
mod settings;
mod solve;
mod stats;
mod survey;
mod verify;
mod web;
mod why;

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use yukon_session::protocol::ExportFormat;

use crate::cli::{Cli, Command};
use crate::installs::Solitaire;

pub fn run(cli: Cli) -> Result<()> {
    match cli.command.unwrap_or(Command::Play { game: None, style: cli.style }) {
        Command::Play { game, style } => play::run(game.as_deref(), &style),
        Command::Learn { lesson, list: true, .. } => learn::list(lesson),
        Command::Learn { lesson, style, .. } => learn::play(lesson.as_deref(), &style),
        Command::Puzzle { which, progress: true, output, .. } => {
            puzzle::progress(which.as_deref(), output.json)
        }
        Command::Puzzle { which, output, .. } if output.json => puzzle::print(which.as_deref()),
        Command::Puzzle { which, style, .. } => puzzle::play(which.as_deref(), &style),
        Command::Web { port, no_open } => web::run(port, !no_open),
        Command::Deal { deal } => deal::run(&deal),
        Command::Show { game } => export::run(game.as_deref(), ExportFormat::Board),
        Command::Solve { games, moves, proof, effort, output } => {
            solve::run(&games, moves, proof.as_deref(), &effort, output.json)
        }
        Command::Verify { game, file, output } => verify::run(&game, &file, output.json),
        Command::Survey { range, each: true, verify, effort, output, .. } => {
            survey::list(&range, verify, &effort, output.json)
        }
        Command::Survey { range, player, verify, effort, output, .. } => {
            survey::run(&range, player, verify, &effort, output.json)
        }
        Command::Hint { game, output } => hint::run(game.as_deref(), output.json),
        Command::Why { game, output } => why::run(game.as_deref(), output.json),
        Command::Review { game, output } => review::run(game.as_deref(), output.json),
        Command::Challenge { game, name, site } => challenge::send(game.as_deref(), name, site),
        Command::Compare { game, output } => challenge::compare(game.as_deref(), output.json),
        Command::Stats { rules, output } => stats::run(rules, output.json),
        Command::Calendar { at, output } => calendar::run(at, output.json),
        Command::History { limit, unfinished, output } => {
            history::run(limit, unfinished, output.json)
        }
        Command::Lines { game, output } => lines::run(game.as_deref(), output.json),
        Command::GiveUp { game } => give_up::run(game.as_deref()),
        Command::Settings { name, value } => settings::run(name.zip(value)),
        Command::Export { game, format } => export::run(game.as_deref(), format.into()),
        Command::Import { file: Some(file), .. } => import::run(&file),
        Command::Import { pysol: true, .. } => import::statistics_of(Solitaire::Pysol),
        Command::Import { .. } => import::statistics_of(Solitaire::Kpat),
        Command::Engine => engine::run(),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man_page(),
    }
}

/// Prints lines. Unlike `println!`, it does not panic on a closed pipe.
fn print(lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
    let mut output = io::stdout().lock();
    Ok(lines.into_iter().try_for_each(|line| writeln!(output, "{line}"))?)
}
