//! `yukon export` and `yukon show`.

use std::ffi::OsStr;
use std::io::{self, Write};

use anyhow::Result;
use yukon_session::protocol::{Command, ExportFormat};

use crate::cli::Format;
use crate::game_argument::{Found, find};
use crate::local_session::{LocalSession, or_fail};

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
    if format == ExportFormat::History {
        return all_games();
    }
    let Found { mut session, game } = find(game)?;
    let reply = session.ask_or_fail(Command::Export { format, game })?;
    super::print(reply.exported().into_iter().flat_map(|file| file.text.lines()))
}

/// They go out part by part, so that any number needs little memory.
fn all_games() -> Result<()> {
    let mut session = LocalSession::with_files();
    let mut output = io::stdout().lock();
    let mut first = true;
    loop {
        let mut reply = session.ask(Command::ExportPart { first });
        output.write_all(reply.exported().map_or("", |part| &part.text).as_bytes())?;
        // A script must not take a copy that lacks games for a whole one.
        let lack = reply.notices.extract_if(.., |notice| notice.code == "export-incomplete").last();
        reply.error = reply.error.or(lack);
        if !or_fail(reply)?.exported().is_some_and(|part| part.more) {
            return Ok(output.flush()?);
        }
        first = false;
    }
}
