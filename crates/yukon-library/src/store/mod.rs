//! The player's stored games, settings and place. Reading never writes: changes and repairs wait
//! for [`Library::store`], which ends every request.

mod bookmark;
mod catalogue;
mod documents;
mod games;
mod order;
mod puzzles;
mod reading;
mod reserve;
pub mod small_documents;
mod totals;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::GameId;
use crate::Storage;
use crate::game::Game;
use documents::Documents;
use small_documents::{Fields, Kind, SmallDocuments};

use catalogue::Catalogue;
pub use documents::{Failure, Trouble};
pub(crate) use games::Added;
pub use reading::Reading;
pub use reserve::Reserve;

/// What is wrong with saving now.
#[derive(Clone, Debug)]
pub enum Hindrance {
    /// Changes are in memory alone.
    Failing(Failure),
    /// Moves are safe in a spare copy, since the game's file cannot be locked, read or written.
    SavingAside,
}

pub struct Library {
    documents: Documents,
    small: SmallDocuments,
    /// Games that storage has not taken yet.
    unsaved: BTreeMap<GameId, Game>,
    /// Games whose file is damaged or out of date, or that have spare copies to fold in.
    to_mend: BTreeSet<GameId>,
    /// The games of which this window has written a spare copy that is still there.
    saved_aside: BTreeSet<GameId>,
    /// The other copies in `games/` of each game, as last listed.
    conflicts: Option<BTreeMap<GameId, Vec<String>>>,
    failure: Option<Failure>,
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
            catalogue: Arc::default(),
        }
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

    /// Changes some fields of a small document.
    pub fn change(&mut self, kind: &'static Kind, changes: Fields) {
        self.small.change(kind, changes);
    }

    /// A small document's sound fields.
    pub fn fields(&mut self, kind: &'static Kind) -> Fields {
        self.small.read(&mut self.documents, kind).0
    }
}
