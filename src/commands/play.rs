//! `yukon play`.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use yukon_game::protocol::Command;
use yukon_game::say;

use crate::cli::PlayStyle;
use crate::local_player::LocalPlayer;
use crate::{game_argument, terminal};

pub fn run(game: Option<&OsStr>, style: &PlayStyle) -> Result<()> {
    let mut player = LocalPlayer::with_files();
    let has_keyboard = io::stdin().is_terminal() || game.is_some_and(|game| game == "-");
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if style.plain {
        player = player.speaking_card_names();
    } else if !has_keyboard || !io::stdout().is_terminal() || is_dumb {
        bail!(say!(player.words(), "needs-terminal"));
    }
    let opening = match game {
        Some(game) => game_argument::start(&mut player, game)?,
        None => player.ask(Command::Resume),
    };
    match style.plain {
        true => terminal::dialogue::run(player, opening),
        false => terminal::screen::run(player, opening, style.ascii),
    }
}
