//! A storage that may fail, fill up or hold damaged files, and what the player is told about it.

use std::collections::BTreeSet;

use crate::Storage;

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
}

impl Documents {
    pub fn new(storage: Box<dyn Storage>) -> Documents {
        Documents { storage, troubles: Vec::new(), warned: BTreeSet::new() }
    }

    /// The same documents for another thread, which repeats none of the warnings so far.
    pub fn another(&self) -> Option<Documents> {
        Some(Documents { warned: self.warned.clone(), ..Documents::new(self.storage.another()?) })
    }

    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, Untouchable> {
        self.storage.read(name).map_err(|cause| self.cannot_read(name, cause))
    }

    pub fn list(&mut self, folder: &str) -> Result<Vec<String>, Untouchable> {
        self.storage.list(folder).map_err(|cause| self.cannot_read(folder, cause))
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
        if self.warned.insert(name.to_owned()) {
            self.troubles.push(trouble(self.storage.locate(name)));
        }
    }

    pub fn failure(&self, name: &str, cause: String) -> Failure {
        Failure { place: self.storage.locate(name), cause }
    }

    fn cannot_read(&mut self, name: &str, cause: String) -> Untouchable {
        self.warn(name, |place| Trouble::CannotRead(Failure { place, cause }));
        Untouchable
    }
}
