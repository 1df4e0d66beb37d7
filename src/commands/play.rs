//! `yukon play`.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use yukon_game::protocol::Command;
use yukon_game::say;

use crate::cli::PlayStyle;
use crate::seat::Seat;
use crate::{game_argument, terminal};

pub fn run(game: Option<&OsStr>, style: &PlayStyle) -> Result<()> {
    let mut seat = Seat::at_home();
    let has_keyboard = io::stdin().is_terminal() || game.is_some_and(|game| game == "-");
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if style.plain {
        seat = seat.speaking_card_names();
    } else if !has_keyboard || !io::stdout().is_terminal() || is_dumb {
        bail!(say!(seat.words(), "needs-terminal"));
    }
    let opening = match game {
        Some(game) => game_argument::start(&mut seat, game)?,
        None => seat.ask(Command::Resume),
    };
    match style.plain {
        true => terminal::dialogue::run(seat, opening),
        false => terminal::screen::run(seat, opening, style.ascii),
    }
}
