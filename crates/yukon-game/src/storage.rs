//! The named documents that a host keeps for the player.

use std::collections::BTreeMap;

/// A place for documents such as `settings.json` and `games/ID.json`. An error is its cause in
/// words. A host with several windows holds a lock around each call into the player.
pub trait Storage: Send {
    /// A document's content, if it exists.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces a document, wholly or not at all.
    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), String>;

    /// The full names of the documents in a folder such as `games`.
    fn list(&mut self, folder: &str) -> Result<Vec<String>, String>;

    /// Moves a damaged document to where nothing will overwrite it, and says where that is.
    fn set_aside(&mut self, name: &str) -> Result<String, String>;

    /// Where a document is, as the player would look for it.
    fn locate(&self, name: &str) -> String {
        name.to_owned()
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
        let prefix = format!("{folder}/");
        Ok(self.0.keys().filter(|name| name.starts_with(&prefix)).cloned().collect())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = format!("damaged/{}-{name}", self.0.len());
        if let Some(content) = self.0.remove(name) {
            self.0.insert(aside.clone(), content);
        }
        Ok(aside)
    }
}
