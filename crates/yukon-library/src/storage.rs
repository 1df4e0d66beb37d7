//! The named documents that a front end keeps for the player.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::digest::digest;

/// When a write must be able to survive a power cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    Now,
    /// Once [`Storage::sync`] has been called.
    AtSync,
}

/// A place for documents such as `settings.json` and `games/ID.json`, which several windows may
/// share. An error is its cause in words.
pub trait Storage: Send {
    /// A document's content, if it exists.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces a document, wholly or not at all.
    fn write(&mut self, name: &str, content: &[u8], durability: Durability) -> Result<(), String>;

    /// Makes every earlier write durable.
    fn sync(&mut self) -> Result<(), String>;

    /// Removes a document, if it exists.
    fn remove(&mut self, name: &str) -> Result<(), String>;

    /// The full names of the documents in a folder such as `games`, or with `""` of those in none.
    fn list(&mut self, folder: &str) -> Result<Vec<String>, String>;

    /// Those names, each with a number that changes whenever its content does, so that statistics
    /// need not read every game.
    fn fingerprints(&mut self, folder: &str) -> Result<Vec<(String, u64)>, String>;

    /// Moves a damaged document to where nothing will overwrite it, and says where that is.
    fn set_aside(&mut self, name: &str) -> Result<String, String>;

    /// Where a document is, as the player would look for it.
    fn locate(&self, name: &str) -> String;

    /// Keeps other windows from writing until [`Storage::unlock`], which follows within
    /// milliseconds. It is false if another holds the lock, and must not wait long for that.
    fn try_lock(&mut self) -> Result<bool, String>;

    /// Lets go of the lock, if it is held.
    fn unlock(&mut self);

    /// A handle through which another thread can read the documents.
    fn reader(&self) -> Box<dyn Storage>;

    /// For a storage that saves after `write` has returned: the cause, while that is failing.
    fn late_failure(&self) -> Option<String>;
}

/// Documents that last as long as the session does. A clone has documents of its own.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(BTreeMap<String, (Arc<[u8]>, u64)>);

impl Storage for MemoryStorage {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.get(name).map(|(content, _)| content.to_vec()))
    }

    fn write(&mut self, name: &str, content: &[u8], _: Durability) -> Result<(), String> {
        let fingerprint = digest(&String::from_utf8_lossy(content));
        self.0.insert(name.to_owned(), (content.into(), fingerprint));
        Ok(())
    }

    fn sync(&mut self) -> Result<(), String> {
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name);
        Ok(())
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, String> {
        Ok(self.fingerprints(folder)?.into_iter().map(|(name, _)| name).collect())
    }

    fn fingerprints(&mut self, folder: &str) -> Result<Vec<(String, u64)>, String> {
        let inside =
            self.0.iter().filter(|it| it.0.split_once('/').map_or("", |it| it.0) == folder);
        Ok(inside.map(|(name, (_, fingerprint))| (name.clone(), *fingerprint)).collect())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = format!("damaged/{}-{name}", self.0.len());
        if let Some(content) = self.0.remove(name) {
            self.0.insert(aside.clone(), content);
        }
        Ok(aside)
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }

    fn try_lock(&mut self) -> Result<bool, String> {
        Ok(true)
    }

    fn unlock(&mut self) {}

    fn reader(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn late_failure(&self) -> Option<String> {
        None
    }
}
