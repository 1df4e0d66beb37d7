//! Which game was played last, in any window.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Library;
use super::documents::Trouble;
use super::games::{file_of, is_unstored};
use super::notes::{Fields, Kind, fields_of, fits, from_fields};
use crate::game::Game;

static BOOKMARK: Kind = Kind {
    name: "current.json",
    version: 2,
    migrate: |version, fields| {
        if let Some(current) = fields.get("current").filter(|_| version == 1) {
            fields.insert("current_in_version_1".to_owned(), current.clone());
        }
    },
    allows: fits::<Bookmark>,
    is_expendable: false,
};

#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Bookmark {
    pub current: Option<String>,
    pub previous: Option<String>,
    /// The game that was in play on the device whose history was imported.
    pub offered: Option<String>,
    /// Version 1 stored no losses: it showed every game but this one as won or lost.
    current_in_version_1: Option<String>,
}

/// The games of version 1 that were left, and so lost.
#[derive(Clone)]
pub(super) enum LeftGames {
    AllBut(Option<String>),
    /// The bookmark cannot be read, and no loss is guessed at.
    Unknown,
}

impl LeftGames {
    pub fn include(&self, id: &str) -> bool {
        matches!(self, LeftGames::AllBut(current) if current.as_deref() != Some(id))
    }
}

impl Library {
    /// The stored bookmark or, if that is lost, one at the game that was changed last.
    pub fn bookmark(&mut self) -> Bookmark {
        let (mut fields, is_readable) = self.notes.read(&mut self.documents, &BOOKMARK);
        if !fields.get("current").is_some_and(Value::is_string) {
            let found = self.bookmark_from_games();
            fields.extend(found.clone());
            if is_readable && !found.is_empty() {
                self.notes.change(&BOOKMARK, found);
            }
        }
        from_fields(fields)
    }

    /// The game played last. If its file has gone, the player is told.
    pub fn current_game(&mut self) -> Option<Game> {
        let id = self.bookmark().current?;
        let (game, name) = (self.game(&id), file_of(&id)?);
        if game.is_none() && matches!(self.documents.read(&name), Ok(None)) {
            self.documents.warn(&name, |place| Trouble::Gone { place });
        }
        game
    }

    pub fn make_current(&mut self, id: &str) {
        let Bookmark { current, offered, current_in_version_1, .. } = self.bookmark();
        if is_unstored(id) {
            return;
        }
        if offered.as_deref() == Some(id) {
            self.offer(None);
        }
        if current.as_deref() != Some(id) {
            // In today's form it stays unfinished even if the bookmark is lost one day.
            self.to_mend.extend(current_in_version_1.filter(|old| Some(old) == current.as_ref()));
            self.change_bookmark(json!({ "current": id, "previous": current }));
        }
    }

    pub fn offer(&mut self, id: Option<&str>) {
        if self.offered().as_deref() != id {
            self.change_bookmark(json!({ "offered": id }));
        }
    }

    pub fn offered(&mut self) -> Option<String> {
        from_fields::<Bookmark>(self.note(&BOOKMARK)).offered
    }

    pub(super) fn left_games(&mut self) -> LeftGames {
        match self.notes.read(&mut self.documents, &BOOKMARK) {
            (_, true) => LeftGames::AllBut(self.bookmark().current_in_version_1),
            (_, false) => LeftGames::Unknown,
        }
    }

    fn bookmark_from_games(&mut self) -> Fields {
        let mut latest = None;
        self.for_each_file(&LeftGames::Unknown, |game| {
            latest = latest.take().max(Some((game.facts.played, game.id)));
        });
        latest.map_or_else(Fields::new, |(_, id)| {
            fields_of(json!({ "current": id, "current_in_version_1": id }))
        })
    }

    fn change_bookmark(&mut self, changes: Value) {
        self.notes.change(&BOOKMARK, fields_of(changes));
    }
}
