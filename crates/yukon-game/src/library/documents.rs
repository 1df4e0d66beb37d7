//! Versioned JSON documents over a storage that may fail, fill up or hold damaged files.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Storage;

/// The version of every stored format. Raising it needs a migration and a new sample in the tests.
pub(super) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Versioned<T> {
    pub version: u32,
    #[serde(flatten)]
    pub body: T,
}

#[derive(Deserialize)]
pub(super) struct Version {
    pub version: u32,
}

pub(super) enum Loaded<T> {
    /// There is no such document, or none that this release may touch.
    Missing,
    Sound(T),
    Damaged(Vec<u8>),
}

/// Something about storage that the player must be told.
#[derive(Debug)]
pub(crate) enum Trouble {
    CannotSave { place: String, cause: String },
    SavingAgain,
    CannotRead { place: String, cause: String },
    FromLaterRelease { place: String },
    Gone { place: String },
    Damaged { kept_at: String, moves_recovered: Option<usize> },
}

/// A document that storage has not taken yet, and what it was to replace.
struct Unsaved {
    content: Vec<u8>,
    replaces: Option<Vec<u8>>,
}

pub(super) struct Documents {
    storage: Box<dyn Storage>,
    unsaved: BTreeMap<String, Unsaved>,
    /// Files that could not be read or moved. Writing over one might destroy something.
    untouchable: BTreeSet<String>,
    failing: bool,
    troubles: Vec<Trouble>,
}

impl Documents {
    pub fn new(storage: Box<dyn Storage>) -> Documents {
        let (unsaved, untouchable, troubles) = Default::default();
        Documents { storage, unsaved, untouchable, failing: false, troubles }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    pub fn list(&mut self, folder: &str) -> BTreeSet<String> {
        let stored = self.storage.list(folder).unwrap_or_else(|cause| {
            self.troubles.push(Trouble::CannotRead { place: self.storage.locate(folder), cause });
            Vec::new()
        });
        let unsaved = self.unsaved.keys().filter(|name| name.starts_with(folder)).cloned();
        stored.into_iter().chain(unsaved).collect()
    }

    pub fn load<T: DeserializeOwned>(&mut self, name: &str) -> Loaded<T> {
        let Some(content) = self.read(name) else {
            return Loaded::Missing;
        };
        if let Ok(Versioned { version: VERSION, body }) = serde_json::from_slice(&content) {
            return Loaded::Sound(body);
        }
        if serde_json::from_slice(&content).is_ok_and(|Version { version }| version > VERSION) {
            self.untouchable.insert(name.to_owned());
            self.troubles.push(Trouble::FromLaterRelease { place: self.storage.locate(name) });
            return Loaded::Missing;
        }
        Loaded::Damaged(content)
    }

    /// Notes a document that should exist and does not.
    pub fn expect(&mut self, name: &str) {
        if self.read(name).is_none() && !self.untouchable.contains(name) {
            self.troubles.push(Trouble::Gone { place: self.storage.locate(name) });
        }
    }

    /// A document of which no part is worth recovering.
    pub fn load_sound<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        match self.load(name) {
            Loaded::Sound(body) => return Some(body),
            Loaded::Damaged(_) => self.set_aside(name, None),
            Loaded::Missing => {}
        }
        None
    }

    pub fn set_aside(&mut self, name: &str, moves_recovered: Option<usize>) {
        let kept_at = self.storage.set_aside(name).unwrap_or_else(|_| {
            self.untouchable.insert(name.to_owned());
            self.storage.locate(name)
        });
        self.troubles.push(Trouble::Damaged { kept_at, moves_recovered });
    }

    /// Stores a document. If that fails it stays in memory, and goes with the next one.
    pub fn save<T: Serialize>(&mut self, name: &str, body: &T) {
        let mut content =
            serde_json::to_vec(&Versioned { version: VERSION, body }).unwrap_or_default();
        content.push(b'\n');
        let replaces = match self.unsaved.remove(name) {
            Some(earlier) => earlier.replaces,
            None => self.storage.read(name).ok().flatten(),
        };
        self.unsaved.insert(name.to_owned(), Unsaved { content, replaces });
        let failure = self.flush().err();
        if failure.is_some() != self.failing {
            self.failing = failure.is_some();
            self.troubles.push(failure.unwrap_or(Trouble::SavingAgain));
        }
    }

    fn flush(&mut self) -> Result<(), Trouble> {
        // Games sort after the bookmark, and must be stored before it.
        let names = self.unsaved.keys().rev().filter(|name| !self.untouchable.contains(*name));
        for name in Vec::from_iter(names.cloned()) {
            let Unsaved { content, replaces } = &self.unsaved[&name];
            // Another window may have saved this game while we could not. Both versions stay.
            let overtaken =
                self.failing && self.storage.read(&name).is_ok_and(|now| now != *replaces);
            let target = match name.strip_suffix(".json") {
                Some(stem) if overtaken && stem.starts_with("games/") => {
                    format!("{stem}-{}.json", content.len())
                }
                _ => name.clone(),
            };
            if let Err(cause) = self.storage.write(&target, content) {
                return Err(Trouble::CannotSave { place: self.storage.locate(&name), cause });
            }
            self.unsaved.remove(&name);
        }
        Ok(())
    }

    fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        if let Some(unsaved) = self.unsaved.get(name) {
            return Some(unsaved.content.clone());
        }
        if self.untouchable.contains(name) {
            return None;
        }
        self.storage.read(name).unwrap_or_else(|cause| {
            self.untouchable.insert(name.to_owned());
            self.troubles.push(Trouble::CannotRead { place: self.storage.locate(name), cause });
            None
        })
    }
}
