//! The player's stored games, settings and place, by name and format.

mod backup;
mod documents;

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::saved_game::{Replayed, SavedGame};
use crate::statistics::CarriedOver;
use crate::{Settings, Storage};
use documents::{Documents, Loaded};

pub(crate) use backup::{Backup, BackupFault};
pub(crate) use documents::Trouble;

const SETTINGS: &str = "settings.json";
const BOOKMARK: &str = "current.json";
const KPAT_STATISTICS: &str = "kpat-statistics.json";
/// The id of the game that is kept in memory alone.
pub(crate) const PRACTICE: &str = "practice";

/// Which game was played last, in any window, and which before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub current: String,
    pub previous: Option<String>,
}

pub(crate) struct Library {
    documents: Documents,
    practice: Option<Game>,
}

/// An id becomes part of a file's name, so it is checked wherever it comes from.
fn game_name(id: &str) -> Option<String> {
    let is_plain = id.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    (is_plain && (1..=64).contains(&id.len())).then(|| format!("games/{id}.json"))
}

impl Library {
    pub fn new(storage: Box<dyn Storage>) -> Library {
        Library { documents: Documents::new(storage), practice: None }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.documents.take_troubles()
    }

    pub fn settings(&mut self) -> Settings {
        let content = match self.documents.load(SETTINGS) {
            Loaded::Sound(settings) => return settings,
            Loaded::Missing => return Settings::default(),
            Loaded::Damaged(content) => content,
        };
        let settings = Settings::salvage(&content);
        self.documents.set_aside(SETTINGS, None);
        self.save_settings(&settings);
        settings
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.documents.save(SETTINGS, settings);
    }

    pub fn kpat_statistics(&mut self) -> CarriedOver {
        self.documents.load_sound(KPAT_STATISTICS).unwrap_or_default()
    }

    /// KPat's counts only grow, so the larger set holds the smaller. It is false if nothing is new.
    pub fn add_kpat_statistics(&mut self, counts: CarriedOver) -> bool {
        let is_newer = counts.played > self.kpat_statistics().played;
        if is_newer {
            self.documents.save(KPAT_STATISTICS, &counts);
        }
        is_newer
    }

    /// The stored bookmark or, if that is lost, one at the game that was changed last.
    pub fn bookmark(&mut self) -> Option<Bookmark> {
        self.documents.load_sound(BOOKMARK).or_else(|| {
            let games = self.summaries(|id, saved| Some((saved.facts.played_at, id)));
            let bookmark = Bookmark { current: games.into_iter().max()?.1, previous: None };
            self.documents.save(BOOKMARK, &bookmark);
            Some(bookmark)
        })
    }

    /// The game played last. If its file has gone, the player is told.
    pub fn current_game(&mut self) -> Option<Game> {
        let id = self.bookmark()?.current;
        self.documents.expect(&game_name(&id)?);
        self.game(&id)
    }

    pub fn make_current(&mut self, id: &str) {
        let previous =
            self.documents.load_sound(BOOKMARK).map(|bookmark: Bookmark| bookmark.current);
        if id != PRACTICE && previous.as_deref() != Some(id) {
            self.documents.save(BOOKMARK, &Bookmark { current: id.to_owned(), previous });
        }
    }

    pub fn save(&mut self, game: &Game) {
        match game_name(&game.id) {
            Some(name) => self.documents.save(&name, &SavedGame::of(game)),
            None => self.practice = Some(game.clone()),
        }
    }

    /// A stored game. Of a damaged one, the part that is sound takes the place of the file.
    pub fn game(&mut self, id: &str) -> Option<Game> {
        if id == PRACTICE {
            return self.practice.clone();
        }
        let name = game_name(id)?;
        let remains = match self.documents.load::<SavedGame>(&name) {
            Loaded::Missing => return None,
            Loaded::Sound(saved) => match saved.replay(id) {
                Replayed::Whole(game) => return Some(game),
                remains => remains,
            },
            Loaded::Damaged(content) => {
                SavedGame::salvage(&content).map_or(Replayed::Nothing, |saved| saved.replay(id))
            }
        };
        let (Replayed::Whole(mut game) | Replayed::Part(mut game)) = remains else {
            self.documents.set_aside(&name, None);
            return None;
        };
        // An id starts with the time of the deal, which will do for a date that was cut off.
        let dealt_at = id.split('-').next().and_then(|time| time.parse().ok()).unwrap_or(0);
        game.facts.played_at = game.facts.played_at.max(dealt_at);
        game.note_any_win(game.facts.played_at);
        self.documents.set_aside(&name, Some(game.moves().count()));
        self.save(&game);
        Some(game)
    }

    /// The stored form of a game in play, if another window has changed it.
    pub fn newer_than(&mut self, game: &Game) -> Option<Game> {
        let name = game_name(&game.id)?;
        match self.documents.load::<SavedGame>(&name) {
            Loaded::Missing => None,
            Loaded::Sound(saved) if saved == SavedGame::of(game) => None,
            Loaded::Sound(_) => self.game(&game.id),
            Loaded::Damaged(_) => {
                self.documents.set_aside(&name, Some(game.moves().count()));
                self.save(game);
                None
            }
        }
    }

    /// What `summarise` makes of each stored game. No game is replayed, and none is kept whole.
    pub fn summaries<T>(&mut self, summarise: impl Fn(String, SavedGame) -> Option<T>) -> Vec<T> {
        let names = self.documents.list("games");
        let summary = |name: &String| {
            let id = name.strip_prefix("games/")?.strip_suffix(".json")?;
            let saved = match self.documents.load(&game_name(id)?) {
                Loaded::Missing => return None,
                Loaded::Sound(saved) => saved,
                Loaded::Damaged(_) => SavedGame::of(&self.game(id)?),
            };
            summarise(id.to_owned(), saved)
        };
        names.iter().filter_map(summary).collect()
    }
}
