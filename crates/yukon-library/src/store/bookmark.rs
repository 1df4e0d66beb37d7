//! Which game was played last, in any window.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Library;
use super::documents::Trouble;
use super::games::file_of;
use super::small_documents::{Fields, Holds, Kind, fields_of, fits, from_fields};
use crate::GameId;
use crate::game::Game;

static BOOKMARK: Kind = Kind {
    name: "current",
    version: 2,
    migrate: |version, fields| {
        if let Some(current) = fields.get("current").filter(|_| version == 1) {
            fields.insert("current_in_version_1".to_owned(), current.clone());
        }
    },
    allows: fits::<Bookmark>,
    // The game that the other device was playing goes on offer.
    merge: |ours, theirs| {
        let current = theirs.get("current").filter(|&id| ours.get("current") != Some(id));
        ours.extend(current.map(|id| ("offered".to_owned(), id.clone())));
    },
    holds: Holds::Choices,
    defaults: Fields::new,
};

const MOST_UNGRADED: usize = 20;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    pub current: Option<GameId>,
    pub previous: Option<GameId>,
    /// The game that was in play on the device whose history was imported.
    pub offered: Option<GameId>,
    /// The games that have ended, and whose accuracy is still to be worked out.
    ungraded: Vec<GameId>,
    /// Version 1 stored no losses: it showed every game but this one as won or lost.
    current_in_version_1: Option<GameId>,
}

/// The games of version 1 that were left, and so lost.
#[derive(Clone)]
pub(super) enum LeftGames {
    AllBut(Option<GameId>),
    /// The bookmark cannot be read, and no loss is guessed at.
    Unknown,
}

impl LeftGames {
    pub fn include(&self, id: &GameId) -> bool {
        matches!(self, LeftGames::AllBut(current) if current.as_ref() != Some(id))
    }
}

impl Library {
    /// The stored bookmark or, if that is lost, one at the game that was changed last.
    pub fn bookmark(&mut self) -> Bookmark {
        let (mut fields, is_readable) = self.small.read(&mut self.documents, &BOOKMARK);
        if !fields.get("current").is_some_and(Value::is_string) {
            let found = self.bookmark_from_games();
            fields.extend(found.clone());
            if is_readable && !found.is_empty() {
                self.small.change(&BOOKMARK, found);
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

    pub fn make_current(&mut self, id: &GameId) {
        let Bookmark { current, offered, current_in_version_1, .. } = self.bookmark();
        if offered.as_ref() == Some(id) {
            self.offer(None);
        }
        if current.as_ref() != Some(id) {
            // In today's form it stays unfinished even if the bookmark is lost one day.
            self.to_mend.extend(current_in_version_1.filter(|old| Some(old) == current.as_ref()));
            self.change_bookmark(json!({ "current": id, "previous": current }));
        }
    }

    pub fn offer(&mut self, id: Option<&GameId>) {
        if self.offered().as_ref() != id {
            self.change_bookmark(json!({ "offered": id }));
        }
    }

    pub fn offered(&mut self) -> Option<GameId> {
        from_fields::<Bookmark>(self.fields(&BOOKMARK)).offered
    }

    pub fn ungraded(&mut self) -> Vec<GameId> {
        from_fields::<Bookmark>(self.fields(&BOOKMARK)).ungraded
    }

    pub fn set_ungraded(&mut self, id: &GameId, is_ungraded: bool) {
        let mut ids = self.ungraded();
        if ids.iter().any(|other| other == id) != is_ungraded {
            ids.retain(|other| other != id);
            ids.extend(is_ungraded.then(|| id.clone()));
            let latest = &ids[ids.len().saturating_sub(MOST_UNGRADED)..];
            self.change_bookmark(json!({ "ungraded": latest }));
        }
    }

    pub(super) fn left_games(&mut self) -> LeftGames {
        match self.small.read(&mut self.documents, &BOOKMARK) {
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
        self.small.change(&BOOKMARK, fields_of(changes));
    }
}
