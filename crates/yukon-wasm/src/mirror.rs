//! A copy of the browser's stored documents. The game cannot wait for IndexedDB, so the Worker
//! brings this up to date before each call, and stores what changed after it.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use yukon_game::Storage;

/// New contents by name. `None` means that the document is gone.
pub type Changes = BTreeMap<String, Option<String>>;

/// Clones share their documents.
#[derive(Clone, Default)]
pub struct Mirror(Arc<Mutex<Documents>>);

#[derive(Default)]
struct Documents {
    all: Changes,
    written: Changes,
}

impl Mirror {
    pub fn catch_up(&self, stored: Changes) {
        self.documents().all.extend(stored);
    }

    pub fn take_written(&self) -> Changes {
        mem::take(&mut self.documents().written)
    }

    fn get(&self, name: &str) -> Option<String> {
        self.documents().all.get(name).cloned().flatten()
    }

    fn set(&self, name: &str, content: Option<String>) {
        let mut documents = self.documents();
        documents.all.insert(name.to_owned(), content.clone());
        documents.written.insert(name.to_owned(), content);
    }

    fn documents(&self) -> MutexGuard<'_, Documents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Mirror {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(name).map(String::into_bytes))
    }

    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), String> {
        let text = str::from_utf8(content).map_err(|error| error.to_string())?;
        self.set(name, Some(text.to_owned()));
        Ok(())
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, String> {
        let prefix = format!("{folder}/");
        let documents = self.documents();
        let present = documents.all.iter().filter(|(_, content)| content.is_some());
        Ok(present
            .map(|(name, _)| name)
            .filter(|name| name.starts_with(&prefix))
            .cloned()
            .collect())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = format!("damaged/{}/{name}", self.list("damaged")?.len() + 1);
        self.set(&aside, self.get(name));
        self.set(name, None);
        Ok(aside)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_set_aside_twice_keeps_both_contents() {
        let mut mirror = Mirror::default();
        let places = ["first", "second"].map(|content| {
            mirror.write("games/1.json", content.as_bytes()).unwrap();
            mirror.set_aside("games/1.json").unwrap()
        });
        let written = mirror.take_written();
        assert_eq!(places.map(|place| written[&place].clone().unwrap()), ["first", "second"]);
        assert_eq!(written["games/1.json"], None);
        assert!(mirror.list("games").unwrap().is_empty());
    }
}
