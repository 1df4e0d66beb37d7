//! `yukon give-up`.

use std::ffi::OsStr;

use anyhow::{Result, bail};
use yukon_session::protocol::Command;
use yukon_session::say;

use crate::game_argument::{Found, find, is_stored};
use crate::local_session::LocalSession;

pub fn run(game: Option<&OsStr>) -> Result<()> {
    if !is_stored(game) {
        bail!(say!(LocalSession::in_memory().words(), "give-up-which"));
    }
    let Found { mut session, game } = find(game)?;
    super::print(session.store_or_fail(Command::GiveUp { game })?.say)
}
