//! A storage that tests can share, inspect and break.

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard};

use yukon_session::{Durability, MemoryStorage, Session, Storage};

use crate::window::{NOON, Window};

#[derive(Default)]
pub struct Contents {
    pub files: MemoryStorage,
    pub is_full: bool,
    /// The disk fills up, or its program dies, after this many more changes.
    pub changes_left: Option<usize>,
    /// Names that start with this cannot be read.
    pub unreadable: Option<String>,
    /// A copy of the program that is stopped holds the lock.
    pub is_locked: bool,
    pub games_read: usize,
}

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

thread_local!(static NEXT_SEED: Cell<u64> = const { Cell::new(1) });

impl Disk {
    /// For tests that are not about those, which take far longer to find than winnable ones.
    pub fn without_fair_deals() -> Disk {
        let disk = Disk::default();
        disk.put("settings.json", br#"{"fair":false}"#);
        disk
    }

    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn window(&self) -> Window {
        let seed = NEXT_SEED.replace(NEXT_SEED.get() + 1);
        Window { session: Session::new(Box::new(self.clone()), "en", seed), now: NOON }
    }

    /// Another device, with the same files so far.
    pub fn copy(&self) -> Disk {
        let copy = Disk::default();
        copy.contents().files = self.contents().files.clone();
        copy
    }

    pub fn get(&self, name: &str) -> Vec<u8> {
        self.contents().files.read(name).unwrap().unwrap()
    }

    pub fn put(&self, name: &str, content: &[u8]) {
        self.contents().files.write(name, content, Durability::Now).unwrap();
    }

    pub fn delete(&self, name: &str) {
        self.contents().files.remove(name).unwrap();
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        self.contents().files.list(folder).unwrap()
    }

    fn for_change(&self) -> Result<MutexGuard<'_, Contents>, String> {
        let mut contents = self.contents();
        if contents.is_full || contents.changes_left == Some(0) {
            return Err("No space left".to_owned());
        }
        contents.changes_left = contents.changes_left.map(|left| left - 1);
        Ok(contents)
    }

    fn for_reading(&self, name: &str) -> Result<MutexGuard<'_, Contents>, String> {
        let contents = self.contents();
        match contents.unreadable.as_ref().is_some_and(|start| name.starts_with(start)) {
            true => Err("Permission denied".to_owned()),
            false => Ok(contents),
        }
    }
}

impl Storage for Disk {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let mut contents = self.for_reading(name)?;
        contents.games_read += usize::from(name.starts_with("games/"));
        contents.files.read(name)
    }

    fn write(&mut self, name: &str, content: &[u8], durability: Durability) -> Result<(), String> {
        self.for_change()?.files.write(name, content, durability)
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, String> {
        self.for_reading(folder)?.files.list(folder)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        self.for_change()?.files.set_aside(name)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.for_change()?.files.remove(name)
    }

    fn try_lock(&mut self) -> Result<bool, String> {
        Ok(!self.contents().is_locked)
    }

    fn unlock(&mut self) {}

    fn sync(&mut self) -> Result<(), String> {
        Ok(())
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }

    fn fingerprints(&mut self, folder: &str) -> Result<Vec<(String, u64)>, String> {
        self.for_reading(folder)?.files.fingerprints(folder)
    }

    fn reader(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn late_failure(&self) -> Option<String> {
        None
    }
}
