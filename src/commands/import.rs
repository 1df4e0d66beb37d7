//! `yukon import`.

use std::ffi::OsStr;

use anyhow::{Context, Result, bail};
use yukon_core::printable;
use yukon_game::protocol::Command;
use yukon_game::say;

use crate::game_argument::read_file;
use crate::installs::Solitaire;
use crate::local_player::LocalPlayer;

pub fn run(file: &OsStr) -> Result<()> {
    super::print(import(&mut LocalPlayer::with_files(), file)?)
}

/// Imports from every install that is found. A damaged file does not hold back the others.
pub fn statistics_of(solitaire: Solitaire) -> Result<()> {
    let mut player = LocalPlayer::with_files();
    let (program, home) = (solitaire.name(), etcetera::home_dir()?);
    let files = solitaire.statistics_files(&home);
    if files.is_empty() {
        let (place, name) = (home.display().to_string(), solitaire.file_name());
        bail!(say!(
            player.words(),
            "import-not-found",
            program = program,
            place = place,
            name = name
        ));
    }
    let mut failures = Vec::new();
    for file in &files {
        match import(&mut player, file.as_os_str()) {
            Ok(said) if files.len() == 1 => super::print(said)?,
            Ok(said) => {
                let place = printable(&file.display().to_string());
                super::print(said.iter().map(|line| format!("{place}: {line}")))?;
            }
            Err(error) => failures.push(format!("{error:#}")),
        }
    }
    if files.len() > 1 {
        super::print([say!(player.words(), "import-several-installs", program = program)])?;
    }
    if !failures.is_empty() {
        bail!(failures.join(" "));
    }
    Ok(())
}

fn import(player: &mut LocalPlayer, file: &OsStr) -> Result<Vec<String>> {
    let data = read_file(player, file)?;
    let reply = player.ask_or_fail(Command::Import { data });
    Ok(Vec::from_iter(reply.with_context(|| file.display().to_string())?.say))
}
