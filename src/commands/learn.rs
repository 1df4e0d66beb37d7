//! `yukon learn`.

use anyhow::Result;
use yukon_session::protocol::{Command, Typed};

use crate::cli::PlayStyle;
use crate::game_argument::name_of;
use crate::local_session::LocalSession;
use crate::report;

pub fn play(lesson: Option<&str>, style: &PlayStyle) -> Result<()> {
    super::play::run(Some(name_of("learn", lesson.unwrap_or_default()).as_ref()), style)
}

pub fn list(game: Option<String>) -> Result<()> {
    let reply =
        LocalSession::with_files().ask_or_fail(Command::Course { rules: game.map(Typed::Text) })?;
    super::print(reply.course().into_iter().flat_map(report::course))
}
