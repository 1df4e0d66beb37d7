//! `yukon settings`.

use anyhow::Result;
use yukon_game::protocol::Command;

use crate::local_player::LocalPlayer;
use crate::report;

pub fn run(change: Option<(String, String)>) -> Result<()> {
    let mut player = LocalPlayer::with_files();
    let command = match change {
        Some((name, value)) => report::change_setting(&name, &value),
        None => Command::Settings { change: Default::default() },
    };
    let settings = player.ask_or_fail(command)?.settings.unwrap_or_default();
    super::print(report::settings(player.words(), &settings))
}
