//! A storage that may fail, fill up or hold damaged files, and what the player is told about it.

use std::collections::BTreeSet;

use crate::digest::digest;
use crate::{Durability, Random, Storage};

/// Where a change goes while its own file cannot be locked, read or written. A spare copy has a
/// name of its own and is never rewritten, so it needs no lock.
const SPARES: &str = "pending";

/// When a whole folder is at fault, a few of its files make the point.
const MOST_WARNINGS: usize = 5;

/// Something about storage that the player must be told, once.
#[derive(Debug)]
pub enum Trouble {
    CannotSave(Failure),
    SavingAgain,
    SavingAside,
    CannotRead(Failure),
    FromLaterRelease { place: String },
    Gone { place: String },
    Damaged { kept_at: String, moves_recovered: Option<usize> },
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub place: String,
    pub cause: String,
}

/// A document exists, but this release cannot use it now. Writing over it might destroy something.
pub(super) struct Unusable;

pub(super) struct Documents {
    pub storage: Box<dyn Storage>,
    pub troubles: Vec<Trouble>,
    /// The documents that the player has been warned about.
    warned: BTreeSet<String>,
    /// Those that could not be read at the last try.
    unreadable: BTreeSet<String>,
    /// The names of the spare copies and of the small documents, listed once for each request.
    spares: Option<BTreeSet<String>>,
    small: Option<Vec<String>>,
    /// The lock was busy during this request, so it is not tried again until the next.
    pub is_locked_out: bool,
    /// Names spare copies.
    random: Random,
}

/// Whether a program that syncs folders made this copy. Any other is the player's own, and stays.
pub(super) fn is_conflict_copy(name: &str) -> bool {
    name.to_ascii_lowercase().contains("conflict")
}

impl Documents {
    pub fn new(storage: Box<dyn Storage>, seed: u64) -> Documents {
        Documents {
            storage,
            troubles: Vec::new(),
            warned: BTreeSet::new(),
            unreadable: BTreeSet::new(),
            spares: None,
            small: None,
            is_locked_out: false,
            random: Random(!seed),
        }
    }

    /// The same documents for another thread. It warns afresh, since figures that lack a game
    /// must say so each time.
    pub fn reader(&self) -> Documents {
        Documents::new(self.storage.reader(), 0)
    }

    pub fn end_request(&mut self) {
        (self.spares, self.small, self.is_locked_out) = (None, None, false);
    }

    /// Whether we now hold the lock. It is `None` if nobody can.
    pub fn try_lock(&mut self) -> Option<bool> {
        let has_lock = if self.is_locked_out { Some(false) } else { self.storage.try_lock().ok() };
        self.is_locked_out = has_lock == Some(false);
        has_lock
    }

    pub fn unlock(&mut self) {
        self.storage.unlock();
    }

    /// The spare copies of a game, given its id, or of a small document.
    pub fn spares_of(&mut self, stem: &str) -> Vec<String> {
        let prefix = format!("{SPARES}/{stem}_");
        let names = self.spares().range(prefix.clone()..).take_while(|it| it.starts_with(&prefix));
        names.filter(|name| name.ends_with(".json")).cloned().collect()
    }

    /// What there are spare copies of.
    pub fn spared(&mut self) -> impl Iterator<Item = &str> {
        let stems = self.spares().iter().filter_map(|name| name.strip_suffix(".json"));
        stems.filter_map(|stem| Some(stem.get(SPARES.len() + 1..)?.split_once('_')?.0))
    }

    pub fn write_spare(&mut self, stem: &str, content: &str) -> Result<(), Failure> {
        let name = format!("{SPARES}/{stem}_{:x}.json", self.random.next() ^ digest(content));
        self.write(&name, content, Durability::Now)?;
        self.spares().insert(name);
        Ok(())
    }

    /// The copies that lie beside a small document, such as `puzzles (conflicted copy).json`.
    pub fn copies_of(&mut self, stem: &str) -> Vec<String> {
        let is_copy = |name: &&String| {
            let mark = name.strip_prefix(stem).and_then(|rest| rest.strip_suffix(".json"));
            mark.is_some_and(|mark| mark.starts_with(|first: char| !first.is_alphanumeric()))
        };
        let names = self.small.get_or_insert_with(|| self.storage.list("").unwrap_or_default());
        names.iter().filter(is_copy).cloned().collect()
    }

    /// Clears away a copy that has been merged. One that stays is merged again, to no effect.
    pub fn remove_copy(&mut self, name: &str) {
        if self.spares().remove(name) || is_conflict_copy(name) {
            let _ = self.storage.remove(name);
        }
    }

    fn spares(&mut self) -> &mut BTreeSet<String> {
        if self.spares.is_none() {
            self.spares = Some(self.list(SPARES).into_iter().flatten().collect());
        }
        self.spares.get_or_insert_default()
    }

    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, Unusable> {
        let content = self.storage.read(name);
        self.note_reading(name, content)
    }

    pub fn list(&mut self, folder: &str) -> Result<Vec<String>, Unusable> {
        let names = self.storage.list(folder);
        self.note_reading(folder, names)
    }

    pub fn fingerprints(&mut self, folder: &str) -> Result<Vec<(String, u64)>, Unusable> {
        let files = self.storage.fingerprints(folder);
        self.note_reading(folder, files)
    }

    pub fn write(
        &mut self,
        name: &str,
        content: &str,
        durability: Durability,
    ) -> Result<(), Failure> {
        let written = self.storage.write(name, format!("{content}\n").as_bytes(), durability);
        written.map_err(|cause| self.failure(name, cause))
    }

    pub fn set_aside(
        &mut self,
        name: &str,
        moves_recovered: Option<usize>,
    ) -> Result<(), Unusable> {
        match self.storage.set_aside(name) {
            Ok(kept_at) => self.troubles.push(Trouble::Damaged { kept_at, moves_recovered }),
            Err(_) => {
                self.warn(name, |kept_at| Trouble::Damaged { kept_at, moves_recovered });
                return Err(Unusable);
            }
        }
        Ok(())
    }

    pub fn leave_to_later_release(&mut self, name: &str) -> Unusable {
        self.warn(name, |place| Trouble::FromLaterRelease { place });
        Unusable
    }

    pub fn warn(&mut self, name: &str, trouble: impl FnOnce(String) -> Trouble) {
        if self.warned.insert(name.to_owned()) && self.troubles.len() < MOST_WARNINGS {
            self.troubles.push(trouble(self.storage.locate(name)));
        }
    }

    pub fn failure(&self, name: &str, cause: String) -> Failure {
        Failure { place: self.storage.locate(name), cause }
    }

    fn note_reading<T>(&mut self, name: &str, read: Result<T, String>) -> Result<T, Unusable> {
        if read.is_ok() {
            self.unreadable.remove(name);
        }
        read.map_err(|cause| {
            if self.unreadable.insert(name.to_owned()) && self.troubles.len() < MOST_WARNINGS {
                self.troubles.push(Trouble::CannotRead(self.failure(name, cause)));
            }
            Unusable
        })
    }
}
