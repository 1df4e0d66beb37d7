//! `yukon lines`.

use std::ffi::OsStr;

use anyhow::Result;
use yukon_session::protocol::Command;

use crate::game_argument::{Found, find};

/// Lines are written out from the first move, so all of a bushy game's would not fit in memory.
const AT_ONCE: usize = 100;

pub fn run(game: Option<&OsStr>, json: bool) -> Result<()> {
    let Found { mut session, game } = find(game)?;
    let mut skip = 0;
    loop {
        let command = Command::Lines { game: game.clone(), skip: Some(skip), limit: Some(AT_ONCE) };
        let lines = session.ask_or_fail(command)?.lines().cloned().unwrap_or_default();
        if lines.is_empty() {
            return Ok(());
        }
        for line in &lines {
            let moves = || Vec::from_iter(line.moves.iter().map(ToString::to_string)).join(" ");
            super::print([if json { serde_json::to_string(line)? } else { moves() }])?;
        }
        skip += lines.len();
    }
}
