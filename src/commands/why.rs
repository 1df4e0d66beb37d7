//! `yukon why`.

use std::ffi::OsStr;

use anyhow::{Context, Result};
use yukon_session::Help;
use yukon_session::protocol::Command;

use crate::game_argument::consult;

pub fn run(game: Option<&OsStr>, json: bool) -> Result<()> {
    let reply = consult(game, Help::Verdict)?.ask_or_fail(Command::Why { game: None, at: None })?;
    let why = reply.why().context("no reason")?;
    if json {
        return super::print([serde_json::to_string(&why)?]);
    }
    let parts = why.cases.iter().chain(&why.links).map(|part| format!("  {}", part.text));
    super::print([why.text.clone()].into_iter().chain(parts))
}
