//! `yukon puzzle`.

use anyhow::{Context, Result};
use serde_json::json;
use yukon_core::Move;
use yukon_puzzles::Number;
use yukon_session::protocol::{Command, Typed};
use yukon_session::say;

use crate::cli::PlayStyle;
use crate::game_argument::name_of;
use crate::local_session::LocalSession;

pub fn play(which: Option<&str>, style: &PlayStyle) -> Result<()> {
    super::play::run(Some(name_of("puzzle", which.unwrap_or_default()).as_ref()), style)
}

pub fn print(which: Option<&str>) -> Result<()> {
    let name = name_of("puzzle", which.unwrap_or_default());
    let puzzle = Number::read(&name).map_or_else(|| chosen_for_the_player(&name), Ok)?.puzzle();
    let written = |moves: &[Move]| Vec::from_iter(moves.iter().map(Move::to_string));
    super::print([json!({
        "puzzle": puzzle.number.count().to_string(),
        "solution": written(&puzzle.solution),
        "length": puzzle.solution.len(),
        "rules": puzzle.number.rules().key(),
        "deal": puzzle.number.to_string(),
        "board": puzzle.position.to_string(),
        "from": { "deal": puzzle.deal.to_string(), "moves": written(&puzzle.lead_in) },
    })])
}

pub fn progress(which: Option<&str>, json: bool) -> Result<()> {
    let command = Command::Puzzles { rules: which.map(|name| Typed::Text(name.to_owned())) };
    let progress = LocalSession::with_files()
        .ask_or_fail(command)?
        .puzzles()
        .cloned()
        .context("no progress")?;
    match json {
        true => super::print([serde_json::to_string(&progress)?]),
        false => super::print(crate::report::puzzle_progress(&progress)),
    }
}

/// The next numbered puzzle. A window sets each mistake once, so asking again passes over those.
fn chosen_for_the_player(name: &str) -> Result<Number> {
    let mut session = LocalSession::with_files();
    loop {
        match session.ask_or_fail(Command::for_deal(name))?.view.and_then(|view| view.deal) {
            Some(deal) => return Number::read(&deal).context("not a puzzle"),
            None if name.ends_with("mine") => {
                anyhow::bail!(say!(session.words(), "puzzle-has-no-number"))
            }
            None => {}
        }
    }
}
