//! Writing a history: one JSON object, with a game on each line.

use std::fmt::Write;

use serde_json::json;
use yukon_core::Rules;

use super::{MAX_HISTORY_BYTES, PUZZLES, VERSION};
use crate::GameId;
use crate::game::Game;
use crate::ledger::Program;
use crate::saved_game::SavedGame;
use crate::store::Library;

const PART_BYTES: usize = 256 << 10;

pub struct Export {
    ids: std::vec::IntoIter<GameId>,
    current: Option<GameId>,
    /// What is still to be sent before the next game.
    waiting: String,
    written_games: usize,
    written_bytes: u64,
    /// How many games could not be read.
    pub left_out: usize,
}

impl Export {
    /// It is `None` if the games cannot be listed.
    pub fn begin(library: &mut Library) -> Option<Export> {
        let ids = Vec::from_iter(library.ids()?).into_iter();
        let current = library.bookmark().current;
        let mut waiting = format!(r#"{{"version":{VERSION},"current":{}"#, json!(current));
        for program in Program::all() {
            let totals = library.totals_from(program);
            if program.rules() == Rules::Yukon || totals.played > 0 {
                let _ = write!(waiting, r#","{}":{}"#, program.field(), json!(totals));
            }
        }
        for (part, number) in library.logbook_parts().iter().zip(1..) {
            let _ = write!(waiting, ",\n\"{PUZZLES}{number}\":{part}");
        }
        waiting += r#","games":{"#;
        Some(Export { ids, current, waiting, written_games: 0, written_bytes: 0, left_out: 0 })
    }

    /// The next part, and whether more follow. Every game in it has been replayed.
    pub fn next_part(&mut self, library: &mut Library) -> (String, bool) {
        let mut part = std::mem::take(&mut self.waiting);
        while part.len() < PART_BYTES {
            let Some(id) = self.ids.next() else { break };
            match library.game(&id) {
                Some(game) if self.is_worth_keeping(&game) => {
                    let comma = if self.written_games > 0 { "," } else { "" };
                    let _ = write!(part, "{comma}\n\"{id}\":{}", SavedGame::write(&game));
                    self.written_games += 1;
                }
                Some(_) => {}
                None => self.left_out += 1,
            }
        }
        let has_more = self.ids.len() > 0;
        if !has_more {
            part += "\n}}\n";
        }
        self.written_bytes += part.len() as u64;
        (part, has_more)
    }

    pub fn is_too_large(&self) -> bool {
        self.written_bytes > MAX_HISTORY_BYTES
    }

    /// A numbered deal that was only looked at can be dealt again.
    fn is_worth_keeping(&self, game: &Game) -> bool {
        !game.tree().is_empty()
            || game.facts.begun.is_some()
            || !game.facts.help.is_empty()
            || game.first_start().deal().is_none()
            || self.current.as_ref() == Some(&game.id)
    }
}

/// One game's file, which an import merges into any other copy of that game.
pub fn file_of(game: &Game) -> String {
    SavedGame::write(game)
}
