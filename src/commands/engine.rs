//! `yukon engine`.

use std::io;

use anyhow::Result;
use yukon_game::MAX_REQUEST_BYTES;

use crate::lines::read_line;
use crate::local_player::LocalPlayer;

pub fn run() -> Result<()> {
    let mut player = LocalPlayer::in_memory();
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input, MAX_REQUEST_BYTES)? {
        let answer = player.handle_json(&line);
        super::print([serde_json::to_string(&player.wait_for(answer))?])?;
    }
    Ok(())
}
