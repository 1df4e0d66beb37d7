//! What a `GAME` on the command line stands for.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use yukon_core::{Deal, MAX_INPUT_BYTES};
use yukon_game::protocol::{Bytes, Command, ExportFormat, NewGame, Reply};
use yukon_game::say;

use crate::local_player::LocalPlayer;
use crate::store::cause;

/// A player with the game in play: the user's own player for the current game, and else one that
/// stores nothing.
pub fn examine(argument: Option<&OsStr>) -> Result<LocalPlayer> {
    let Some(argument) = argument else {
        let mut player = LocalPlayer::with_files();
        player.ask_or_fail(Command::View)?;
        return Ok(player);
    };
    let mut player = LocalPlayer::in_memory();
    if let Some(number) = past_number(argument) {
        let mut home = LocalPlayer::with_files();
        let game = Some(past_game(&mut home, number)?);
        let text = home.ask_or_fail(Command::Export { format: ExportFormat::Record, game })?.text;
        player.ask_or_fail(Command::New(NewGame { text, ..NewGame::default() }))?;
    } else {
        let reply = start(&mut player, argument)?;
        reply.notices.iter().for_each(|notice| crate::complain(&notice.message));
    }
    Ok(player)
}

/// Puts the game in play at this player. The reply's notices are for the caller to show.
pub fn start(player: &mut LocalPlayer, argument: &OsStr) -> Result<Reply> {
    let (command, is_file) = match (past_number(argument), as_deal(argument)) {
        (Some(number), _) => (Command::Open { game: Some(past_game(player, number)?) }, false),
        (_, Some(deal)) => (new_deal(deal), false),
        _ => (
            Command::New(NewGame {
                data: Some(read_file(player, argument)?),
                ..NewGame::default()
            }),
            true,
        ),
    };
    let mut reply = player.ask(command);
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
pub fn read_file(player: &LocalPlayer, name: &OsStr) -> Result<Bytes> {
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
        anyhow!(say!(player.words(), "cannot-open", place = place, cause = cause(error)))
    })
}

/// The id of the game with this number in `yukon history`.
pub fn past_game(player: &mut LocalPlayer, number: &str) -> Result<String> {
    let skip = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let listed = player.ask_or_fail(Command::History { skip, limit: Some(1) })?.history;
    let game = listed.into_iter().flatten().next().filter(|_| skip.is_some());
    game.map(|game| game.id).with_context(|| say!(player.words(), "no-such-game"))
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
    let is_numeric = lower
        .strip_prefix("ms")
        .unwrap_or(text)
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_mistyped = (has_prefix || is_numeric) && !Path::new(text).exists();
    (text.parse::<Deal>().is_ok() || lower == "daily" || is_mistyped).then_some(text)
}
