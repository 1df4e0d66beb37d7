//! `yukon solve`.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::CommandFactory;
use serde_json::json;
use yukon_core::{Deal, DealRange, Move, Position, printable};
use yukon_session::protocol::Command;
use yukon_session::{Help, say};
use yukon_solver::{Limits, Verdict, prove, solve};

use crate::batch::Batch;
use crate::cli::{Cli, Effort};
use crate::game_argument::consult;
use crate::local_session::LocalSession;
use crate::store::cause;

enum Argument {
    Range(DealRange),
    Game(Box<Subject>),
}

/// A position to solve, and what to call it.
pub(super) struct Subject {
    pub deal: Option<String>,
    pub name: String,
    pub position: Position,
}

enum Item {
    Deal(Deal),
    Game(Box<Subject>),
}

impl Item {
    fn subject(self) -> Subject {
        match self {
            Item::Game(subject) => *subject,
            Item::Deal(deal) => {
                let name = deal.to_string();
                Subject { deal: Some(name.clone()), name, position: deal.layout().start() }
            }
        }
    }
}

/// How each game is to be answered.
#[derive(Clone, Copy)]
struct Form {
    limits: Limits,
    each_move: bool,
    json: bool,
}

pub fn run(
    games: &[OsString],
    each_move: bool,
    proof: Option<&OsStr>,
    effort: &Effort,
    json: bool,
) -> Result<()> {
    // Everything is read first, so that bad input is refused before any answer is printed.
    let arguments: Vec<_> = match games {
        [] => vec![Argument::Game(Box::new(read_game(None)?))],
        _ => games.iter().map(|argument| read(argument)).collect::<Result<_>>()?,
    };
    let ranges = arguments.iter().filter_map(|argument| match argument {
        Argument::Range(range) => Some(*range),
        Argument::Game(_) => None,
    });
    LocalSession::note_help_with(&Vec::from_iter(ranges), Help::Solution);
    let size = |argument: &Argument| match argument {
        Argument::Range(range) => range.count(),
        Argument::Game(_) => 1,
    };
    let total = arguments.iter().map(size).fold(0, u128::saturating_add);
    // A deal is dealt by the job that solves it.
    let mut items = arguments.into_iter().flat_map(|argument| {
        let (range, game) = match argument {
            Argument::Range(range) => (Some(range), None),
            Argument::Game(game) => (None, Some(game)),
        };
        range.into_iter().flat_map(DealRange::iter).map(Item::Deal).chain(game.map(Item::Game))
    });
    let form = Form { limits: effort.limits(), each_move, json };
    if let Some(file) = proof {
        return match items.next() {
            Some(item) if total == 1 => solve_with_proof(item.subject(), games, file, form),
            _ => misuse("solve", "--proof takes one game; survey --verify checks a whole range"),
        };
    }
    let work = move |item: Item| {
        let subject = item.subject();
        let verdict = solve(&subject.position, form.limits);
        answer(subject, &verdict, form)
    };
    let batch = Batch { jobs: effort.jobs, total, chunk: 16 };
    batch.run(items, work, |lines| io::stdout().write_all(lines.concat().as_bytes()))
}

/// Solves one game and writes its proof. `games` is how it was named.
fn solve_with_proof(subject: Subject, games: &[OsString], file: &OsStr, form: Form) -> Result<()> {
    let session = LocalSession::in_memory();
    let place = file.display().to_string();
    let is_the_game = |game| {
        fs::canonicalize(game)
            .is_ok_and(|game| fs::canonicalize(file).is_ok_and(|file| file == game))
    };
    if games.iter().any(is_the_game) {
        bail!(say!(session.words(), "proof-would-replace-game", place = place));
    }
    let (verdict, proof) = prove(&subject.position, form.limits);
    match proof {
        None => crate::complain(&say!(session.words(), "proof-none")),
        Some(proof) if file == "-" => return super::print(proof.lines()),
        Some(proof) => fs::write(file, proof).map_err(|error| {
            anyhow!(say!(
                session.words(),
                "proof-cannot-write",
                place = place,
                cause = cause(error)
            ))
        })?,
    }
    super::print(answer(subject, &verdict, form).lines())
}

/// Ends the program as for any other bad usage.
pub(super) fn misuse(subcommand: &str, message: &str) -> ! {
    let mut cli = Cli::command();
    cli.build();
    let mut command = cli.find_subcommand(subcommand).unwrap_or(&cli).clone();
    command.error(clap::error::ErrorKind::ArgumentConflict, message).exit()
}

pub(super) fn read_range(text: &str) -> Result<DealRange> {
    let range =
        text.parse().or_else(|fault| text.parse::<Deal>().map(DealRange::from).or(Err(fault)));
    Ok(range.map_err(|fault| LocalSession::in_memory().words().read_error(fault))?)
}

fn read(argument: &OsStr) -> Result<Argument> {
    let is_range = |text: &str| {
        text.contains("..") && !text.contains(['/', '\\']) && !Path::new(text).exists()
    };
    match argument.to_str().filter(|text| is_range(text) || text.parse::<Deal>().is_ok()) {
        Some(text) => read_range(text).map(Argument::Range),
        None => Ok(Argument::Game(Box::new(read_game(Some(argument))?))),
    }
}

pub(super) fn read_game(argument: Option<&OsStr>) -> Result<Subject> {
    let mut session = consult(argument, Help::Solution)?;
    let position = session.position().context("no position")?.clone();
    if !position.unknown().is_empty() {
        bail!(say!(session.words(), "needs-every-card"));
    }
    let reply = session.ask_or_fail(Command::View)?;
    let deal = reply.view.and_then(|view| view.deal);
    let name = argument.map(|argument| printable(&argument.to_string_lossy())).or(deal.clone());
    Ok(Subject { deal, name: name.unwrap_or("-".to_owned()), position })
}

/// A verdict's word, which scripts read, so it is the same in every language.
pub(super) fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Winnable(_) => "winnable",
        Verdict::Unwinnable => "unwinnable",
        Verdict::Unknown => "unknown",
    }
}

fn answer(subject: Subject, verdict: &Verdict, Form { limits, each_move, json }: Form) -> String {
    let Subject { deal, name, position } = subject;
    let line: Vec<_> = match verdict {
        Verdict::Winnable(line) => line.iter().map(Move::to_string).collect(),
        _ => Vec::new(),
    };
    let legal = if each_move { position.table().legal_moves() } else { Vec::new() };
    let legal = legal.into_iter().map(|step| (step, word_after(&position, verdict, step, limits)));
    if json {
        let mut answer = json!({ "deal": deal, "verdict": word(verdict), "moves": line });
        if each_move {
            let row =
                |(step, word): (Move, _)| json!({ "move": step.to_string(), "verdict": word });
            answer["legal"] = legal.map(row).collect();
        }
        return format!("{answer}\n");
    }
    let first = [vec![name, word(verdict).to_owned()], line].concat().join(" ") + "\n";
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
