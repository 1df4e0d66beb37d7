//! `yukon challenge` and `yukon compare`.

use std::ffi::OsStr;

use anyhow::{Result, bail};
use yukon_session::protocol::Command;
use yukon_session::say;

use crate::game_argument::{Found, find};
use crate::report;

pub fn send(game: Option<&OsStr>, name: Option<String>, address: Option<String>) -> Result<()> {
    let Found { mut session, game } = find(game)?;
    let reply = session.ask_or_fail(Command::Challenge { game, name, address })?;
    super::print(reply.challenge().map(report::challenge))
}

pub fn compare(game: Option<&OsStr>, json: bool) -> Result<()> {
    let Found { mut session, game } = find(game)?;
    match session.ask_or_fail(Command::Compare { game })?.comparison() {
        Some(comparison) if json => super::print([serde_json::to_string(comparison)?]),
        Some(comparison) => super::print(report::comparison(comparison)),
        None => bail!(say!(session.words(), "not-challenged")),
    }
}
