//! `yukon solve`.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde_json::json;
use yukon_core::{Deal, DealRange, Move, Position, printable};
use yukon_game::protocol::Command;
use yukon_game::{Help, say};
use yukon_solver::{Limits, Verdict, solve};

use crate::batch::Batch;
use crate::cli::Effort;
use crate::game_argument::consult;
use crate::local_player::LocalPlayer;

enum Argument {
    Range(DealRange),
    Game(Subject),
}

enum Subject {
    Deal(Deal),
    Game { deal: Option<String>, name: String, position: Box<Position> },
}

pub fn run(arguments: &[OsString], each_move: bool, effort: &Effort, json: bool) -> Result<()> {
    // Everything is read first, so that bad input is refused before any answer is printed.
    let arguments: Vec<_> = match arguments {
        [] => vec![Argument::Game(read_game(None)?)],
        _ => arguments.iter().map(|argument| read(argument)).collect::<Result<_>>()?,
    };
    let size = |argument: &Argument| match argument {
        Argument::Range(range) => range.count(),
        Argument::Game(_) => 1,
    };
    let total = arguments.iter().map(size).fold(0, u128::saturating_add);
    let subjects = arguments.into_iter().flat_map(|argument| {
        let (range, game) = match argument {
            Argument::Range(range) => (Some(range), None),
            Argument::Game(game) => (None, Some(game)),
        };
        range.into_iter().flat_map(DealRange::iter).map(Subject::Deal).chain(game)
    });
    let limits = effort.limits();
    Batch { jobs: effort.jobs, total, chunk: 16 }.run(
        subjects,
        move |subject| answer(subject, each_move, limits, json),
        |lines| io::stdout().write_all(lines.concat().as_bytes()),
    )
}

pub(super) fn read_range(text: &str) -> Result<DealRange> {
    let range =
        text.parse().or_else(|fault| text.parse::<Deal>().map(DealRange::from).or(Err(fault)));
    Ok(range.map_err(|fault| LocalPlayer::in_memory().words().read_error(fault))?)
}

fn read(argument: &OsStr) -> Result<Argument> {
    let is_range = |text: &str| {
        text.contains("..") && !text.contains(['/', '\\']) && !Path::new(text).exists()
    };
    match argument.to_str().filter(|text| is_range(text) || text.parse::<Deal>().is_ok()) {
        Some(text) => read_range(text).map(Argument::Range),
        None => read_game(Some(argument)).map(Argument::Game),
    }
}

fn read_game(argument: Option<&OsStr>) -> Result<Subject> {
    let mut player = consult(argument, Help::Solution)?;
    let position = Box::new(player.position().context("no position")?.clone());
    if !position.unknown().is_empty() {
        bail!(say!(player.words(), "needs-every-card"));
    }
    let reply = player.ask_or_fail(Command::View)?;
    let deal = reply.view.and_then(|view| view.deal);
    let name = argument.map(|argument| printable(&argument.to_string_lossy())).or(deal.clone());
    Ok(Subject::Game { deal, name: name.unwrap_or("-".to_owned()), position })
}

/// A verdict's word, which scripts read, so it is the same in every language.
pub(super) fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Winnable(_) => "winnable",
        Verdict::Unwinnable => "unwinnable",
        Verdict::Unknown => "unknown",
    }
}

fn answer(subject: Subject, each_move: bool, limits: Limits, json: bool) -> String {
    let (deal, name, position) = match subject {
        Subject::Deal(deal) => (Some(deal.to_string()), deal.to_string(), deal.layout().start()),
        Subject::Game { deal, name, position } => (deal, name, *position),
    };
    let verdict = solve(&position, limits);
    let line: Vec<_> = match &verdict {
        Verdict::Winnable(line) => line.iter().map(Move::to_string).collect(),
        _ => Vec::new(),
    };
    let legal = if each_move { position.table().legal_moves() } else { Vec::new() };
    let legal = legal.into_iter().map(|step| (step, word_after(&position, &verdict, step, limits)));
    if json {
        let mut answer = json!({ "deal": deal, "verdict": word(&verdict), "moves": line });
        if each_move {
            let row =
                |(step, word): (Move, _)| json!({ "move": step.to_string(), "verdict": word });
            answer["legal"] = legal.map(row).collect();
        }
        return format!("{answer}\n");
    }
    let first = [vec![name, word(&verdict).to_owned()], line].concat().join(" ") + "\n";
    legal.fold(first, |text, (step, word)| text + &format!("  {step} {word}\n"))
}

/// The verdict after a legal move, given the one before it.
fn word_after(position: &Position, before: &Verdict, step: Move, limits: Limits) -> &'static str {
    let mut next = position.clone();
    match before {
        Verdict::Unwinnable => word(before),
        Verdict::Winnable(line) if line.first() == Some(&step) => word(before),
        _ => word(&next.play(step).map_or(Verdict::Unknown, |_| solve(&next, limits))),
    }
}
