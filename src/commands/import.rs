//! `yukon import`.

use std::ffi::OsStr;
use std::fs;

use anyhow::{Context, Result, anyhow, bail};
use yukon_core::printable;
use yukon_session::protocol::{Bytes, Command};
use yukon_session::{MAX_HISTORY_BYTES, say};

use crate::game_argument::{open, read_up_to, unreadable};
use crate::installs::Solitaire;
use crate::local_session::LocalSession;

const PART_BYTES: usize = 256 << 10;

pub fn run(file: &OsStr) -> Result<()> {
    super::print(import(&mut LocalSession::with_files(), file)?)
}

/// Imports from every install that is found. A damaged file does not hold back the others.
pub fn statistics_of(solitaire: Solitaire) -> Result<()> {
    let mut session = LocalSession::with_files();
    let (program, home) = (solitaire.name(), etcetera::home_dir()?);
    let files = solitaire.statistics_files(&home);
    if files.is_empty() {
        let (place, name) = (home.display().to_string(), solitaire.file_name());
        bail!(say!(
            session.words(),
            "import-not-found",
            program = program,
            place = place,
            name = name
        ));
    }
    let mut failures = Vec::new();
    for file in &files {
        match import(&mut session, file.as_os_str()) {
            Ok(said) if files.len() == 1 => super::print(said)?,
            Ok(said) => {
                let place = printable(&file.display().to_string());
                super::print(said.iter().map(|line| format!("{place}: {line}")))?;
            }
            Err(error) => failures.push(format!("{error:#}")),
        }
    }
    if files.len() > 1 {
        super::print([say!(session.words(), "import-several-installs", program = program)])?;
    }
    if !failures.is_empty() {
        bail!(failures.join(" "));
    }
    Ok(())
}

/// The file goes in part by part, so that a history of any length needs little memory.
fn import(session: &mut LocalSession, file: &OsStr) -> Result<Vec<String>> {
    let place = || file.display().to_string();
    if fs::metadata(file).is_ok_and(|facts| facts.len() > MAX_HISTORY_BYTES) {
        return Err(anyhow!(say!(session.words(), "fault-history-too-large")).context(place()));
    }
    let mut source = open(file).map_err(|error| unreadable(session, file, error))?;
    let mut first = true;
    loop {
        let part = read_up_to(&mut source, PART_BYTES);
        let data = Bytes(part.map_err(|error| unreadable(session, file, error))?);
        let last = data.0.len() < PART_BYTES;
        let command = Command::ImportPart { data, first, last };
        if last {
            return Ok(Vec::from_iter(session.store_or_fail(command).with_context(place)?.say));
        }
        session.ask_or_fail(command).with_context(place)?;
        first = false;
    }
}
