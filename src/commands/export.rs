//! `yukon export` and `yukon show`.

use std::ffi::OsStr;

use anyhow::Result;
use yukon_game::protocol::{Command, ExportFormat};

use crate::cli::Format;
use crate::game_argument::examine;
use crate::seat::Seat;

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
    let mut seat = if format == ExportFormat::History { Seat::at_home() } else { examine(game)? };
    let text = seat.demand(Command::Export { format, game: None })?.text;
    super::print(text.unwrap_or_default().lines())
}
