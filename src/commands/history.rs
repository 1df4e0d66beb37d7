//! `yukon history`.

use anyhow::Result;
use yukon_game::protocol::Command;

use crate::local_player::LocalPlayer;
use crate::report;

pub fn run(limit: usize, json: bool) -> Result<()> {
    let mut player = LocalPlayer::with_files();
    let games = player
        .ask_or_fail(Command::History { skip: None, limit: Some(limit) })?
        .history
        .unwrap_or_default();
    if json {
        return super::print(
            games.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?,
        );
    }
    if games.is_empty() {
        return super::print([yukon_game::say!(player.words(), "stats-empty")]);
    }
    let line = |(game, number)| format!("past:{number:<4} {}", report::past_game(game));
    super::print(games.iter().zip(1..).map(line))
}
