//! `yukon hint`.

use std::ffi::OsStr;

use anyhow::Result;
use yukon_game::Help;
use yukon_game::protocol::Command;

use crate::game_argument::consult;

pub fn run(game: Option<&OsStr>, json: bool) -> Result<()> {
    let reply = consult(game, Help::Hint)?.ask_or_fail(Command::Hint)?;
    if json {
        return super::print([serde_json::to_string(&reply.hint)?]);
    }
    super::print(reply.hint.map(|hint| match hint.step {
        Some(step) => format!("{step}: {}", hint.reason),
        None => hint.reason,
    }))
}
