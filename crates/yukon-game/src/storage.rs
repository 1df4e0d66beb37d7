//! The named documents that a host keeps for the player.

use std::collections::BTreeMap;

/// A place for documents such as `settings.json` and `games/ID.json`. An error is its cause in
/// words. Only the first four methods are needed; the others make a storage that several windows
/// share safe and fast.
pub trait Storage: Send {
    /// A document's content, if it exists.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces a document, wholly or not at all.
    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), String>;

    /// The full names of the documents in a folder such as `games`, or with `""` of those in none.
    fn list(&mut self, folder: &str) -> Result<Vec<String>, String>;

    /// Moves a damaged document to where nothing will overwrite it, and says where that is.
    fn set_aside(&mut self, name: &str) -> Result<String, String>;

    /// Where a document is, as the player would look for it.
    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Removes a document, if it exists. Only spare copies that have been merged are removed, so
    /// doing nothing is safe.
    fn remove(&mut self, _name: &str) -> Result<(), String> {
        Ok(())
    }

    /// Keeps other windows from writing games until [`Storage::unlock`], which follows within
    /// milliseconds. It is false if another holds the lock, and must not wait long for that.
    fn try_lock(&mut self) -> Result<bool, String> {
        Ok(true)
    }

    /// Lets go of the lock.
    fn unlock(&mut self) {}

    /// Each document in a folder with a number that changes whenever its content does, so that
    /// statistics need not read every game. It is `None` if the storage cannot tell.
    fn fingerprints(&mut self, _folder: &str) -> Result<Option<Vec<(String, u64)>>, String> {
        Ok(None)
    }

    /// Like [`Storage::write`], but the document need not survive a power cut until
    /// [`Storage::sync`].
    fn write_unsynced(&mut self, name: &str, content: &[u8]) -> Result<(), String> {
        self.write(name, content)
    }

    /// Makes every earlier write durable.
    fn sync(&mut self) -> Result<(), String> {
        Ok(())
    }

    /// A second handle on the same documents. With one, reading every game becomes a
    /// [`Thought`](crate::Thought) that another thread can run.
    fn another(&self) -> Option<Box<dyn Storage>> {
        None
    }

    /// For a storage that saves after `write` has returned: the cause, while that is failing.
    fn late_failure(&self) -> Option<String> {
        None
    }
}

/// Documents that last as long as the player does.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(BTreeMap<String, Vec<u8>>);

impl Storage for MemoryStorage {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), String> {
        self.0.insert(name.to_owned(), content.to_vec());
        Ok(())
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, String> {
        let is_inside = |name: &&String| name.split_once('/').map_or("", |it| it.0) == folder;
        Ok(self.0.keys().filter(is_inside).cloned().collect())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = format!("damaged/{}-{name}", self.0.len());
        if let Some(content) = self.0.remove(name) {
            self.0.insert(aside.clone(), content);
        }
        Ok(aside)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name);
        Ok(())
    }
}
