//! All of a player's games in one file, to keep or to carry to another device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::documents::{VERSION, Version, Versioned};
use super::{Library, game_name};
use crate::game::Game;
use crate::saved_game::{Replayed, SavedGame};
use crate::statistics::CarriedOver;

#[derive(Serialize, Deserialize)]
struct History {
    games: BTreeMap<String, SavedGame>,
    kpat: CarriedOver,
}

/// What a JSON file of ours holds, with every game replayed through the rules.
pub(crate) enum Backup {
    History(Vec<(String, SavedGame)>, CarriedOver),
    Game(Box<Game>),
}

pub(crate) enum BackupFault {
    Json(serde_json::Error),
    FromLaterRelease,
    DamagedGame(String),
}

impl Backup {
    pub fn read(text: &str) -> Result<Backup, BackupFault> {
        #[derive(Deserialize)]
        struct Kind {
            games: Option<serde::de::IgnoredAny>,
        }
        fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, BackupFault> {
            serde_json::from_str(text).map_err(BackupFault::Json)
        }
        let replay = |id: &str, saved: &SavedGame| match saved.replay(id) {
            Replayed::Whole(game) if game_name(id).is_some() => Ok(game),
            _ => Err(BackupFault::DamagedGame(id.to_owned())),
        };
        if parse::<Version>(text)?.version > VERSION {
            return Err(BackupFault::FromLaterRelease);
        }
        if parse::<Kind>(text)?.games.is_none() {
            return Ok(Backup::Game(Box::new(replay("1", &parse(text)?)?)));
        }
        let History { games, kpat } = parse(text)?;
        games.iter().try_for_each(|(id, saved)| replay(id, saved).map(drop))?;
        Ok(Backup::History(games.into_iter().collect(), kpat))
    }
}

impl Library {
    pub fn export_history(&mut self) -> String {
        let games = self.summaries(|id, saved| saved.facts.begun.then_some((id, saved)));
        let body = History { games: games.into_iter().collect(), kpat: self.kpat_statistics() };
        serde_json::to_string(&Versioned { version: VERSION, body }).unwrap_or_default() + "\n"
    }

    /// Adds the games that are new or further on, and counts them. A win is never replaced.
    pub fn add_games(&mut self, games: Vec<(String, SavedGame)>) -> usize {
        let mut added = 0;
        for (id, saved) in games {
            let is_ahead_of = |ours: Game| {
                let is_later = saved.facts.played_at > ours.facts.played_at;
                ours.facts.win.is_none() && (saved.facts.win.is_some() || is_later)
            };
            if let Some(name) = game_name(&id).filter(|_| self.game(&id).is_none_or(is_ahead_of)) {
                self.documents.save(&name, &saved);
                added += 1;
            }
        }
        added
    }
}
