//! `yukon verify`.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};

use anyhow::{Result, anyhow};
use serde_json::json;
use yukon_checker::{Flaw, Proved, check};
use yukon_core::Rules;
use yukon_session::{Words, say};

use super::solve::{Subject, misuse, read_game};
use crate::local_session::LocalSession;
use crate::store::cause;

/// More than the solver writes within its default memory.
const MOST_MEGABYTES: u64 = 256;

pub fn run(game: &OsStr, file: &OsStr, json: bool) -> Result<()> {
    if game == "-" && file == "-" {
        misuse("verify", "the game and its proof cannot both come from standard input");
    }
    let Subject { deal, name, position } = read_game(Some(game))?;
    let session = LocalSession::in_memory();
    let (words, place) = (session.words(), file.display().to_string());
    let content = read(file).map_err(|error| {
        anyhow!(say!(words, "cannot-open", place = &place, cause = cause(error)))
    })?;
    let checked = match str::from_utf8(&content) {
        _ if content.len() as u64 > MOST_MEGABYTES << 20 => {
            Err(say!(words, "proof-too-large", megabytes = MOST_MEGABYTES))
        }
        Ok(proof) => check(&position, proof).map_err(|flaw| match rules_of(proof) {
            Some(rules) if rules != position.table().rules() => {
                let [theirs, ours] =
                    [rules, position.table().rules()].map(|it| words.game_name(it));
                say!(words, "proof-other-game", theirs = theirs, ours = ours)
            }
            _ => explain(words, flaw),
        }),
        Err(_) => Err(explain(words, Flaw::NotAProof)),
    };
    let verdict = match checked.map_err(|message| anyhow!("{place}: {message}"))? {
        Proved::Winnable => "winnable",
        Proved::Unwinnable => "unwinnable",
    };
    super::print([match json {
        true => json!({ "deal": deal, "verdict": verdict }).to_string(),
        false => say!(words, "proof-holds", name = name, verdict = verdict),
    }])
}

/// Reads no more than one byte past the limit.
fn read(file: &OsStr) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut content = Vec::new();
    source.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut content)?;
    Ok(content)
}

fn rules_of(proof: &str) -> Option<Rules> {
    proof.lines().take(8).find_map(|line| line.strip_prefix("Rules:")?.parse().ok())
}

fn explain(words: &Words, flaw: Flaw) -> String {
    match flaw {
        Flaw::NotAProof => say!(words, "proof-not-a-proof"),
        Flaw::Unsupported => say!(words, "proof-unsupported"),
        Flaw::Cut => say!(words, "proof-cut"),
        Flaw::OtherPosition => say!(words, "proof-other-position"),
        Flaw::Unreadable { line } => say!(words, "proof-unreadable", line = line),
        Flaw::IllegalMove { line } => say!(words, "proof-illegal-move", line = line),
        Flaw::DoesNotFollow { line } => say!(words, "proof-does-not-follow", line = line),
        Flaw::NoConclusion => say!(words, "proof-no-conclusion"),
        Flaw::UnknownCards => flaw.to_string(),
    }
}
