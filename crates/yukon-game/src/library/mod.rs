//! The player's stored games, settings and place. Reading never writes: changes and repairs wait
//! for [`Library::store`], which ends every request.

mod bookmark;
mod catalogue;
mod documents;
mod games;
mod notes;
mod order;
mod puzzles;
mod totals;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::Value;

use crate::daily::Dice;
use crate::game::Game;
use crate::{Settings, Storage};
use documents::Documents;
use notes::{Fields, Kind, Notes};

pub(crate) use catalogue::{Catalogue, Survey};
pub(crate) use documents::{Failure, Trouble};
pub(crate) use games::{Added, PRACTICE, is_game_id, is_unstored};

static SETTINGS: Kind = Kind {
    name: "settings.json",
    version: 1,
    migrate: |_, _| {},
    allows: |name, value| {
        let choices = Settings::choices(name);
        choices.is_empty() || choices.contains(value)
    },
    is_expendable: false,
};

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
    notes: Notes,
    /// Games that storage has not taken yet.
    unsaved: BTreeMap<String, Game>,
    /// Games whose file is damaged or out of date, or that have spare copies to fold in.
    to_mend: BTreeSet<String>,
    /// The games of which this window has written a spare copy that is still there.
    saved_aside: BTreeSet<String>,
    /// The names of the spare copies, listed once for each request.
    spares: Option<BTreeSet<String>>,
    /// The lock was busy during this request, so it is not tried again until the next.
    is_locked_out: bool,
    failure: Option<Failure>,
    /// The latest lesson or puzzle.
    unstored: Option<Game>,
    catalogue: Arc<Catalogue>,
    /// Names spare copies.
    dice: Dice,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>, seed: u64) -> Library {
        Library::of(Documents::new(storage), seed)
    }

    fn of(documents: Documents, seed: u64) -> Library {
        Library {
            documents,
            notes: Notes::default(),
            unsaved: BTreeMap::new(),
            to_mend: BTreeSet::new(),
            saved_aside: BTreeSet::new(),
            spares: None,
            is_locked_out: false,
            failure: None,
            unstored: None,
            catalogue: Arc::default(),
            dice: Dice(!seed),
        }
    }

    /// A library for another thread to read, if the storage allows that.
    pub fn reader(&self) -> Option<Library> {
        let (unsaved, catalogue) = (self.unsaved.clone(), self.catalogue.clone());
        Some(Library { unsaved, catalogue, ..Library::of(self.documents.another()?, 0) })
    }

    /// Takes over what a reader has learned.
    pub fn hear_from(&mut self, mut reader: Library) {
        self.catalogue = reader.catalogue;
        self.to_mend.append(&mut reader.to_mend);
        self.documents.troubles.append(&mut reader.documents.troubles);
    }

    /// Stores every change and makes every repair. What fails is tried again next time.
    pub fn store(&mut self) {
        // Games go first, so that the bookmark never names one that is not there.
        let failure = self.store_games().and_then(|()| self.notes.store(&mut self.documents)).err();
        match (&self.failure, &failure) {
            (None, Some(new)) => self.documents.troubles.push(Trouble::CannotSave(new.clone())),
            (Some(_), None) => self.documents.troubles.push(Trouble::SavingAgain),
            _ => {}
        }
        (self.failure, self.spares, self.is_locked_out) = (failure, None, false);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
            && self.notes.is_saved()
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

    pub fn settings(&mut self) -> Settings {
        notes::from_fields(self.note(&SETTINGS))
    }

    /// Changes some settings. The file lists the others too, for those who edit it.
    pub fn change_settings(&mut self, changes: impl IntoIterator<Item = (String, Value)>) {
        let (stored, is_readable) = self.notes.read(&mut self.documents, &SETTINGS);
        let mut fields = Settings::default().to_map();
        fields.retain(|name, _| is_readable && !stored.contains_key(name));
        fields.extend(changes);
        self.notes.change(&SETTINGS, fields);
    }

    fn note(&mut self, kind: &'static Kind) -> Fields {
        self.notes.read(&mut self.documents, kind).0
    }
}
