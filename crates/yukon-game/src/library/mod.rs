//! The player's stored games, settings and place. Reading never writes: changes and repairs wait
//! for [`Library::store`], which ends every request.

mod bookmark;
mod catalogue;
mod documents;
mod games;
mod order;
mod puzzles;
mod settings;
mod small_documents;
mod totals;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::Storage;
use crate::game::Game;
use documents::Documents;
use small_documents::{Fields, Kind, SmallDocuments};

pub(crate) use catalogue::{Catalogue, Survey};
pub(crate) use documents::{Failure, Trouble};
pub(crate) use games::{Added, PRACTICE, is_game_id, is_unstored};

/// What is wrong with saving now.
#[derive(Clone, Debug)]
pub(crate) enum Hindrance {
    /// Changes are in memory alone.
    Failing(Failure),
    /// Moves are safe in a spare copy, since the game's file cannot be locked, read or written.
    SavingAside,
}

pub(crate) struct Library {
    documents: Documents,
    small: SmallDocuments,
    /// Games that storage has not taken yet.
    unsaved: BTreeMap<String, Game>,
    /// Games whose file is damaged or out of date, or that have spare copies to fold in.
    to_mend: BTreeSet<String>,
    /// The games of which this window has written a spare copy that is still there.
    saved_aside: BTreeSet<String>,
    /// The other copies in `games/` of each game, as last listed.
    conflicts: Option<BTreeMap<String, Vec<String>>>,
    failure: Option<Failure>,
    /// The latest lesson or puzzle.
    unstored: Option<Game>,
    catalogue: Arc<Catalogue>,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>, seed: u64) -> Library {
        Library::of(Documents::new(storage, seed))
    }

    fn of(documents: Documents) -> Library {
        Library {
            documents,
            small: SmallDocuments::default(),
            unsaved: BTreeMap::new(),
            to_mend: BTreeSet::new(),
            saved_aside: BTreeSet::new(),
            conflicts: None,
            failure: None,
            unstored: None,
            catalogue: Arc::default(),
        }
    }

    /// A library for another thread to read, if the storage allows that.
    pub fn reader(&self) -> Option<Library> {
        let (unsaved, catalogue) = (self.unsaved.clone(), self.catalogue.clone());
        Some(Library { unsaved, catalogue, ..Library::of(self.documents.another()?) })
    }

    /// Takes over what a reader has learned.
    pub fn hear_from(&mut self, mut reader: Library) {
        self.catalogue = reader.catalogue;
        self.conflicts = reader.conflicts;
        self.to_mend.append(&mut reader.to_mend);
        self.documents.troubles.append(&mut reader.documents.troubles);
    }

    /// Stores every change and makes every repair. What fails is tried again next time.
    pub fn store(&mut self) {
        // Games go first, so that the bookmark never names one that is not there.
        let failure = self.store_games().and_then(|()| self.small.store(&mut self.documents)).err();
        match (&self.failure, &failure) {
            (None, Some(new)) => self.documents.troubles.push(Trouble::CannotSave(new.clone())),
            (Some(_), None) => self.documents.troubles.push(Trouble::SavingAgain),
            _ => {}
        }
        self.failure = failure;
        self.forget_listings();
    }

    /// Has the next request look afresh at what other windows have written.
    pub fn forget_listings(&mut self) {
        self.documents.end_request();
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
            && self.small.is_saved()
            && self.documents.storage.late_failure().is_none()
    }

    pub fn hindrance(&self) -> Option<Hindrance> {
        let late = self.documents.storage.late_failure();
        let late = late.map(|cause| self.documents.failure("games", cause));
        let failing = self.failure.clone().or(late).map(Hindrance::Failing);
        failing.or((!self.saved_aside.is_empty()).then_some(Hindrance::SavingAside))
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.documents.troubles)
    }

    fn fields(&mut self, kind: &'static Kind) -> Fields {
        self.small.read(&mut self.documents, kind).0
    }
}
