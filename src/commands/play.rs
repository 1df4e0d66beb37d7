//! `yukon play`.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use yukon_game::protocol::{Command, Message, Reply};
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
        Some(game) => {
            leave_for(&mut player, game, if style.plain { "plain-left" } else { "screen-left" })?
        }
        None => player.ask(Command::Resume),
    };
    match style.plain {
        true => terminal::dialogue::run(player, opening),
        false => terminal::screen::run(player, opening, style.ascii),
    }
}

/// Starts the game. If that leaves one in progress, this message says how to go back to it.
fn leave_for(player: &mut LocalPlayer, game: &OsStr, way_back: &'static str) -> Result<Reply> {
    let before = player.ask(Command::View);
    let mut opening = game_argument::start(player, game)?;
    opening.notices.splice(..0, before.notices);
    if before
        .game
        .zip(opening.game.as_ref())
        .is_some_and(|(old, new)| old.in_progress && old.id != new.id)
    {
        opening.notices.push(Message { code: way_back, message: say!(player.words(), way_back) });
    }
    Ok(opening)
}
