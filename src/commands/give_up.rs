//! `yukon give-up`.

use std::ffi::OsStr;

use anyhow::{Result, bail};
use yukon_game::protocol::Command;
use yukon_game::say;

use crate::game_argument::{Found, find, is_stored};
use crate::local_player::LocalPlayer;

pub fn run(game: Option<&OsStr>) -> Result<()> {
    if !is_stored(game) {
        bail!(say!(LocalPlayer::in_memory().words(), "give-up-which"));
    }
    let Found { mut player, game } = find(game)?;
    super::print(player.store_or_fail(Command::GiveUp { game })?.say)
}
