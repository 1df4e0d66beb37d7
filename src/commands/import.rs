//! `yukon import`.

use std::ffi::OsString;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use yukon_game::protocol::Command;

use crate::game_argument::read_file;
use crate::local_player::LocalPlayer;

/// With no file, it reads KPat's statistics from where KPat keeps them.
pub fn run(file: Option<OsString>) -> Result<()> {
    let file = match file {
        Some(file) => file,
        None => etcetera::choose_base_strategy()?.config_dir().join("kpatrc").into(),
    };
    let mut player = LocalPlayer::with_files();
    let data = read_file(&player, &file)?;
    let reply =
        player.ask_or_fail(Command::Import { data }).with_context(|| file.display().to_string())?;
    super::print(reply.say)
}
