//! `yukon play`.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use yukon_session::protocol::Command;
use yukon_session::say;

use crate::cli::PlayStyle;
use crate::local_session::LocalSession;
use crate::{game_argument, terminal};

pub fn run(game: Option<&OsStr>, style: &PlayStyle) -> Result<()> {
    let mut session = LocalSession::with_files();
    let has_keyboard = io::stdin().is_terminal() || game.is_some_and(|game| game == "-");
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if style.plain {
        session = session.speaking_card_names();
    } else if !has_keyboard || !io::stdout().is_terminal() || is_dumb {
        bail!(say!(session.words(), "needs-terminal"));
    }
    let opening = match game {
        Some(game) => game_argument::start(&mut session, game)?,
        None => session.ask(Command::Resume),
    };
    match style.plain {
        true => terminal::dialogue::run(session, opening),
        false => terminal::screen::run(session, opening, style.ascii),
    }
}
