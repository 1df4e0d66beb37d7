//! What a `GAME` on the command line stands for.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use yukon_core::{Deal, MAX_INPUT_BYTES, Rules};
use yukon_session::protocol::{Bytes, Command, ExportFormat, NewGame, Reply};
use yukon_session::{GameId, Help, holds_a_link, names_a_daily, say};

use yukon_puzzles::Number;

use crate::local_session::LocalSession;
use crate::store::cause;

/// A player that can be asked about a game.
pub struct Found {
    pub session: LocalSession,
    /// The id of a past game. With none, it is the game in play.
    pub game: Option<GameId>,
}

/// The user's own games are found where they are stored. Any other is put in play in memory.
pub fn find(argument: Option<&OsStr>) -> Result<Found> {
    let (mut session, mut game) = (session_for(argument), None);
    match (argument, argument.and_then(past_number)) {
        (_, Some(number)) => game = Some(past_game(&mut session, number)?),
        (None, _) => drop(session.ask_or_fail(Command::View)?),
        (Some(name), _) if is_the_users_puzzle(name) => {
            let mut user = LocalSession::with_files();
            start(&mut user, name)?;
            session = copy_of(&mut user, None)?;
        }
        (Some(argument), _) => {
            let reply = start(&mut session, argument)?;
            reply.notices.iter().for_each(|notice| crate::complain(&notice.message));
        }
    }
    Ok(Found { session, game })
}

/// A player with the game in play, for giving help, which is marked on a game of the user's.
/// A past game is copied, so that it does not become the current one.
pub fn consult(argument: Option<&OsStr>, help: Help) -> Result<LocalSession> {
    let Found { mut session, game } = find(argument)?;
    session.note_help(game.as_ref(), help)?;
    note_help_on_own_games(argument, &session, help);
    if game.is_none() { Ok(session) } else { copy_of(&mut session, game) }
}

/// Help with a deal or a file is help with any game that the user has of those cards.
pub fn note_help_on_own_games(argument: Option<&OsStr>, session: &LocalSession, help: Help) {
    if !is_stored(argument) {
        session.pass_on_help(help);
    }
}

/// A player that stores nothing, with one of this one's games in play.
fn copy_of(session: &mut LocalSession, game: Option<GameId>) -> Result<LocalSession> {
    let reply = session.ask_or_fail(Command::Export { format: ExportFormat::Record, game })?;
    let text = reply.exported().map(|record| record.text.clone());
    let mut copy = LocalSession::in_memory();
    copy.ask_or_fail(Command::New(NewGame { text, ..NewGame::default() }))?;
    Ok(copy)
}

/// Whether this is the current game or a past one.
pub fn is_stored(argument: Option<&OsStr>) -> bool {
    argument.is_none_or(|argument| past_number(argument).is_some())
}

fn session_for(argument: Option<&OsStr>) -> LocalSession {
    if is_stored(argument) { LocalSession::with_files() } else { LocalSession::in_memory() }
}

/// Puts the game in play. A numbered deal starts afresh, and anything else is resumed if the user
/// has it already. The reply's notices are for the caller to show.
pub fn start(session: &mut LocalSession, argument: &OsStr) -> Result<Reply> {
    let (command, is_file) = match (past_number(argument), as_deal(argument)) {
        (Some(number), _) => (Command::open(&past_game(session, number)?), false),
        _ if argument.to_str().is_some_and(holds_a_link) => {
            let text = argument.to_str().map(str::to_owned);
            (Command::Visit(NewGame { text, ..NewGame::default() }), false)
        }
        (_, Some(name)) if name.parse::<Rules>().is_ok() => {
            (Command::Visit(NewGame { deal: Some(name.to_owned()), ..NewGame::default() }), false)
        }
        (_, Some(deal)) => (Command::for_deal(deal), false),
        _ => {
            let data = Some(read_file(session, argument)?);
            (Command::Visit(NewGame { data, ..NewGame::default() }), true)
        }
    };
    let mut reply = session.ask(command);
    match reply.error.take() {
        None => Ok(reply),
        Some(error) if is_file && argument != "-" => {
            Err(error).context(argument.display().to_string())
        }
        Some(error) => Err(error.into()),
    }
}

/// The deal that `17`, `russian:17`, `russian` or nothing means after a `word` such as "puzzle".
pub fn name_of(word: &str, which: &str) -> String {
    let which = which.trim().to_ascii_lowercase();
    match Rules::split_prefix(&which) {
        _ if which.contains(word) => which,
        _ if which.parse::<Rules>().is_ok() => format!("{which}:{word}"),
        (Some(rules), rest) => format!("{}:{word}:{rest}", rules.key()),
        (None, rest) => format!("{word}:{rest}"),
    }
}

/// A file's content, or standard input's for `-`. Past the limit, no more is read.
pub fn read_file(session: &LocalSession, name: &OsStr) -> Result<Bytes> {
    let content = open(name).and_then(|mut source| read_up_to(&mut source, MAX_INPUT_BYTES + 1));
    content.map(Bytes).map_err(|error| unreadable(session, name, error))
}

/// A file, or standard input for `-`.
pub fn open(name: &OsStr) -> io::Result<Box<dyn Read>> {
    Ok(if name == "-" { Box::new(io::stdin()) } else { Box::new(File::open(name)?) })
}

pub fn read_up_to(source: &mut impl Read, bytes: usize) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    source.take(bytes as u64).read_to_end(&mut content).map(|_| content)
}

pub fn unreadable(session: &LocalSession, name: &OsStr, error: io::Error) -> Error {
    let place = name.display().to_string();
    anyhow!(say!(session.words(), "cannot-open", place = place, cause = cause(error)))
}

/// The id of the game with this number in `yukon history`.
pub fn past_game(session: &mut LocalSession, number: &str) -> Result<GameId> {
    let skip = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let listed = session.ask_or_fail(Command::History { skip, limit: Some(1) })?.history().cloned();
    let game = listed.into_iter().flatten().next().filter(|_| skip.is_some());
    game.map(|game| game.id).with_context(|| say!(session.words(), "no-such-game"))
}

/// Whether it is the next puzzle, or the next mistake, which follow from the user's results.
fn is_the_users_puzzle(argument: &OsStr) -> bool {
    let name = as_deal(argument).unwrap_or_default().to_ascii_lowercase();
    name.contains("puzzle") && Number::read(&name).is_none()
}

fn past_number(argument: &OsStr) -> Option<&str> {
    argument.to_str()?.strip_prefix("past:")
}

/// The argument, if it is a deal or is more likely a mistyped deal than a missing file.
fn as_deal(argument: &OsStr) -> Option<&str> {
    let text = argument.to_str()?;
    let lower = text.to_ascii_lowercase();
    let has_prefix = ["pysol:", "kpat:", "puzzle:", "learn:", "drill:", "#"]
        .iter()
        .any(|prefix| lower.starts_with(prefix));
    let is_numeric = lower
        .strip_prefix("ms")
        .unwrap_or(text)
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.');
    let names_a_game = text.parse::<Rules>().is_ok() || Rules::split_prefix(text).0.is_some();
    let is_mistyped =
        (has_prefix || lower == "puzzle" || is_numeric || names_a_game || names_a_daily(text))
            && !Path::new(text).exists();
    let is_today = names_a_daily(text) && !text.contains(':');
    (text.parse::<Deal>().is_ok() || is_today || is_mistyped).then_some(text)
}
