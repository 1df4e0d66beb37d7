//! What a `GAME` on the command line stands for.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use yukon_core::{Deal, MAX_INPUT_BYTES};
use yukon_game::protocol::{Bytes, Command, ExportFormat, NewGame, Reply};
use yukon_game::say;

use crate::seat::Seat;
use crate::store::cause;

/// A seat with the game in play: the user's own seat for the current game, and else one that
/// stores nothing.
pub fn examine(argument: Option<&OsStr>) -> Result<Seat> {
    let Some(argument) = argument else {
        let mut seat = Seat::at_home();
        seat.demand(Command::View)?;
        return Ok(seat);
    };
    let mut seat = Seat::in_memory();
    if let Some(number) = past_number(argument) {
        let mut home = Seat::at_home();
        let game = Some(past_game(&mut home, number)?);
        let text = home.demand(Command::Export { format: ExportFormat::Record, game })?.text;
        seat.demand(Command::New(NewGame { text, ..NewGame::default() }))?;
    } else {
        let reply = start(&mut seat, argument)?;
        reply.notices.iter().for_each(|notice| crate::complain(&notice.message));
    }
    Ok(seat)
}

/// Puts the game in play at this seat. The reply's notices are for the caller to show.
pub fn start(seat: &mut Seat, argument: &OsStr) -> Result<Reply> {
    let (command, is_file) = match (past_number(argument), as_deal(argument)) {
        (Some(number), _) => (Command::Open { game: Some(past_game(seat, number)?) }, false),
        (_, Some(deal)) => (new_deal(deal), false),
        _ => (
            Command::New(NewGame { data: Some(read_file(seat, argument)?), ..NewGame::default() }),
            true,
        ),
    };
    let mut reply = seat.ask(command);
    match reply.error.take() {
        None => Ok(reply),
        Some(error) if is_file && argument != "-" => {
            Err(error).context(argument.display().to_string())
        }
        Some(error) => Err(error.into()),
    }
}

pub fn new_deal(deal: &str) -> Command {
    Command::New(NewGame { deal: Some(deal.to_owned()), ..NewGame::default() })
}

/// A file's content, or standard input's for `-`. Past the limit, no more is read.
pub fn read_file(seat: &Seat, name: &OsStr) -> Result<Bytes> {
    let read = |source: &mut dyn Read| {
        let mut content = Vec::new();
        source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut content).map(|_| Bytes(content))
    };
    let content = match name == "-" {
        true => read(&mut io::stdin()),
        false => File::open(name).and_then(|mut file| read(&mut file)),
    };
    let place = name.display().to_string();
    content.map_err(|error| {
        anyhow!(say!(seat.words(), "cannot-open", place = place, cause = cause(error)))
    })
}

/// The id of the game with this number in `yukon history`.
pub fn past_game(seat: &mut Seat, number: &str) -> Result<String> {
    let skip = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let listed = seat.demand(Command::History { skip, limit: Some(1) })?.history;
    let game = listed.into_iter().flatten().next().filter(|_| skip.is_some());
    game.map(|game| game.id).with_context(|| say!(seat.words(), "no-such-game"))
}

fn past_number(argument: &OsStr) -> Option<&str> {
    argument.to_str()?.strip_prefix("past:")
}

/// The argument, if it is a deal or is more likely a mistyped deal than a missing file.
fn as_deal(argument: &OsStr) -> Option<&str> {
    let text = argument.to_str()?;
    let lower = text.to_ascii_lowercase();
    let has_prefix =
        ["pysol:", "kpat:", "daily:", "#"].iter().any(|prefix| lower.starts_with(prefix));
    let is_numeric = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_mistyped = (has_prefix || is_numeric) && !Path::new(text).exists();
    (text.parse::<Deal>().is_ok() || lower == "daily" || is_mistyped).then_some(text)
}
