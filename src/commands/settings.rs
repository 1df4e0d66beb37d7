//! `yukon settings`.

use anyhow::Result;
use yukon_game::protocol::Command;

use crate::local_player::LocalPlayer;
use crate::report;

pub fn run(change: Option<(String, String)>) -> Result<()> {
    let mut player = LocalPlayer::with_files();
    let reply = match change {
        Some((name, value)) => player.store_or_fail(report::change_setting(&name, &value))?,
        None => player.ask_or_fail(Command::Settings { change: Default::default() })?,
    };
    let settings = reply.settings.unwrap_or_default();
    super::print(report::settings(player.words(), &settings))
}
