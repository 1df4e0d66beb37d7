//! `yukon export` and `yukon show`.

use std::ffi::OsStr;

use anyhow::Result;
use yukon_game::protocol::{Command, ExportFormat};

use crate::cli::Format;
use crate::game_argument::examine;
use crate::local_player::LocalPlayer;

impl From<Format> for ExportFormat {
    fn from(format: Format) -> ExportFormat {
        match format {
            Format::Record => ExportFormat::Record,
            Format::Kpat => ExportFormat::Kpat,
            Format::History => ExportFormat::History,
        }
    }
}

pub fn run(game: Option<&OsStr>, format: ExportFormat) -> Result<()> {
    let mut player =
        if format == ExportFormat::History { LocalPlayer::with_files() } else { examine(game)? };
    let text = player.ask_or_fail(Command::Export { format, game: None })?.text;
    super::print(text.unwrap_or_default().lines())
}
