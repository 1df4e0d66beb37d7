//! `yukon hint`.

use std::ffi::OsStr;

use anyhow::Result;
use yukon_session::Help;
use yukon_session::protocol::Command;

use crate::game_argument::consult;

pub fn run(game: Option<&OsStr>, json: bool) -> Result<()> {
    let reply = consult(game, Help::Hint)?.ask_or_fail(Command::Hint)?;
    // The hint supposes that the Aces have left the table as it was written.
    let is_start = reply.view.as_ref().is_some_and(|view| view.moves == 0);
    let real_moves =
        reply.situation.clone().and_then(|it| it.real_moves).filter(|_| is_start && !json);
    real_moves.iter().for_each(|text| crate::complain(text));
    if json {
        return super::print([serde_json::to_string(&reply.hint())?]);
    }
    super::print(reply.hint().map(|hint| match hint.step {
        Some(step) => format!("{step}: {}", hint.reason),
        None => hint.reason.clone(),
    }))
}
