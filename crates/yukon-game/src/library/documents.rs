//! A storage that may fail, fill up or hold damaged files, and what the player is told about it.

use std::collections::BTreeSet;

use crate::Storage;

/// When a whole folder is at fault, a few of its files make the point.
const MOST_WARNINGS: usize = 5;

/// Something about storage that the player must be told, once.
#[derive(Debug)]
pub(crate) enum Trouble {
    CannotSave(Failure),
    SavingAgain,
    SavingAside,
    CannotRead(Failure),
    FromLaterRelease { place: String },
    Gone { place: String },
    Damaged { kept_at: String, moves_recovered: Option<usize> },
}

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub place: String,
    pub cause: String,
}

/// A document exists, but this release cannot use it now. Writing over it might destroy something.
pub(super) struct Untouchable;

pub(super) struct Documents {
    pub storage: Box<dyn Storage>,
    pub troubles: Vec<Trouble>,
    /// The documents that the player has been warned about.
    warned: BTreeSet<String>,
    /// Those that could not be read at the last try.
    unreadable: BTreeSet<String>,
}

impl Documents {
    pub fn new(storage: Box<dyn Storage>) -> Documents {
        Documents {
            storage,
            troubles: Vec::new(),
            warned: BTreeSet::new(),
            unreadable: BTreeSet::new(),
        }
    }

    /// The same documents for another thread. It warns afresh, since figures that lack a game
    /// must say so each time.
    pub fn another(&self) -> Option<Documents> {
        self.storage.another().map(Documents::new)
    }

    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, Untouchable> {
        let content = self.storage.read(name);
        self.note_reading(name, content)
    }

    pub fn list(&mut self, folder: &str) -> Result<Vec<String>, Untouchable> {
        let names = self.storage.list(folder);
        self.note_reading(folder, names)
    }

    pub fn write(&mut self, name: &str, content: &str) -> Result<(), Failure> {
        let written = self.storage.write(name, format!("{content}\n").as_bytes());
        written.map_err(|cause| self.failure(name, cause))
    }

    pub fn write_unsynced(&mut self, name: &str, content: &str) -> Result<(), Failure> {
        let written = self.storage.write_unsynced(name, format!("{content}\n").as_bytes());
        written.map_err(|cause| self.failure(name, cause))
    }

    pub fn set_aside(
        &mut self,
        name: &str,
        moves_recovered: Option<usize>,
    ) -> Result<(), Untouchable> {
        match self.storage.set_aside(name) {
            Ok(kept_at) => self.troubles.push(Trouble::Damaged { kept_at, moves_recovered }),
            Err(_) => {
                self.warn(name, |kept_at| Trouble::Damaged { kept_at, moves_recovered });
                return Err(Untouchable);
            }
        }
        Ok(())
    }

    pub fn leave_to_later_release(&mut self, name: &str) -> Untouchable {
        self.warn(name, |place| Trouble::FromLaterRelease { place });
        Untouchable
    }

    pub fn warn(&mut self, name: &str, trouble: impl FnOnce(String) -> Trouble) {
        if self.warned.insert(name.to_owned()) && self.troubles.len() < MOST_WARNINGS {
            self.troubles.push(trouble(self.storage.locate(name)));
        }
    }

    pub fn failure(&self, name: &str, cause: String) -> Failure {
        Failure { place: self.storage.locate(name), cause }
    }

    fn note_reading<T>(&mut self, name: &str, read: Result<T, String>) -> Result<T, Untouchable> {
        if read.is_ok() {
            self.unreadable.remove(name);
        }
        read.map_err(|cause| {
            if self.unreadable.insert(name.to_owned()) && self.troubles.len() < MOST_WARNINGS {
                self.troubles.push(Trouble::CannotRead(self.failure(name, cause)));
            }
            Untouchable
        })
    }
}
