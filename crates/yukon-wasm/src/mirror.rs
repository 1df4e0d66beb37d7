//! A copy of the browser's stored documents. The game cannot wait for IndexedDB, so the Worker
//! brings this up to date before each call, and stores what changed after it.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxBuildHasher;
use yukon_session::{Durability, Storage};

/// Of these, the other tab's version is as good as ours.
const CHOICES_AND_CACHES: [&str; 6] = ["settings", "name", "current", "order", "index", "next"];

/// New contents by name. `None` means that the document is gone.
pub type Changes = BTreeMap<String, Option<String>>;

/// Clones share their documents.
#[derive(Clone, Default)]
pub struct Mirror(Arc<Mutex<Documents>>);

#[derive(Default)]
struct Documents {
    all: BTreeMap<String, Document>,
    /// Those that the database lacks, each with the fingerprint of what it had in their place.
    unsaved: BTreeMap<String, Option<u64>>,
    failure: Option<String>,
}

struct Document {
    content: String,
    fingerprint: u64,
}

impl Document {
    fn new(content: String) -> Document {
        // The hash has only 32 bits in WebAssembly.
        let fingerprint = FxBuildHasher.hash_one(&content) ^ ((content.len() as u64) << 32);
        Document { content, fingerprint }
    }
}

impl Documents {
    fn fingerprint(&self, name: &str) -> Option<u64> {
        self.all.get(name).map(|document| document.fingerprint)
    }

    fn replace(&mut self, name: String, document: Option<Document>) -> Option<Document> {
        match document {
            Some(document) => self.all.insert(name, document),
            None => self.all.remove(&name),
        }
    }

    fn change(&mut self, name: &str, document: Option<Document>) -> Option<Document> {
        let stored = self.fingerprint(name);
        self.unsaved.entry(name.to_owned()).or_insert(stored);
        self.replace(name.to_owned(), document)
    }

    /// Another tab's version takes the name. Unsaved results of ours become a spare copy, which
    /// the library merges with it.
    fn take_in(&mut self, name: String, theirs: Option<Document>) {
        let fingerprint = theirs.as_ref().map(|document| document.fingerprint);
        let differs = fingerprint != self.fingerprint(&name);
        if differs && self.unsaved.get(&name) == Some(&fingerprint) {
            return;
        }
        let is_overtaken = self.unsaved.remove(&name).is_some() && differs;
        let stem = name.trim_start_matches("games/").strip_suffix(".json");
        let holds_results = |stem: &&str| !stem.contains('/') && !CHOICES_AND_CACHES.contains(stem);
        let stem = stem.filter(holds_results).filter(|_| is_overtaken).map(str::to_owned);
        if let (Some(ours), Some(stem)) = (self.replace(name, theirs), stem) {
            self.change(&format!("pending/{stem}_{}.json", ours.fingerprint), Some(ours));
        }
    }

    fn in_folder<T>(&self, folder: &str, describe: impl Fn(String, &Document) -> T) -> Vec<T> {
        // `0` is the character after `/`.
        let documents = self.all.range(format!("{folder}/")..format!("{folder}0"));
        documents.map(|(name, document)| describe(name.clone(), document)).collect()
    }
}

impl Mirror {
    /// Takes in what the database holds.
    pub fn catch_up(&self, stored: Vec<(String, Option<String>)>) {
        let mut documents = self.documents();
        for (name, content) in stored {
            documents.take_in(name, content.map(Document::new));
        }
    }

    /// For a database that may have been emptied: whatever it does not show again is unsaved.
    pub fn doubt_everything(&self) {
        let Documents { all, unsaved, .. } = &mut *self.documents();
        for (name, document) in all {
            unsaved.entry(name.clone()).or_insert(Some(document.fingerprint));
        }
    }

    pub fn unsaved(&self) -> Changes {
        let documents = self.documents();
        let content = |name| documents.all.get(name).map(|document| document.content.clone());
        documents.unsaved.keys().map(|name| (name.clone(), content(name))).collect()
    }

    /// Hears whether the database took all that was unsaved.
    pub fn settle(&self, failure: Option<String>) {
        let mut documents = self.documents();
        if failure.is_none() {
            documents.unsaved.clear();
        }
        documents.failure = failure;
    }

    fn documents(&self) -> MutexGuard<'_, Documents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Mirror {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.documents().all.get(name).map(|document| document.content.clone().into_bytes()))
    }

    fn write(&mut self, name: &str, content: &[u8], _: Durability) -> Result<(), String> {
        let text = str::from_utf8(content).map_err(|error| error.to_string())?;
        self.documents().change(name, Some(Document::new(text.to_owned())));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.documents().change(name, None);
        Ok(())
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, String> {
        Ok(self.documents().in_folder(folder, |name, _| name))
    }

    fn fingerprints(&mut self, folder: &str) -> Result<Vec<(String, u64)>, String> {
        Ok(self.documents().in_folder(folder, |name, document| (name, document.fingerprint)))
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = format!("damaged/{}/{name}", self.list("damaged")?.len() + 1);
        let mut documents = self.documents();
        let damaged = documents.change(name, None);
        documents.change(&aside, damaged);
        Ok(aside)
    }

    fn sync(&mut self) -> Result<(), String> {
        Ok(())
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }

    /// The database's transaction is the lock.
    fn try_lock(&mut self) -> Result<bool, String> {
        Ok(true)
    }

    fn unlock(&mut self) {}

    fn reader(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn late_failure(&self) -> Option<String> {
        self.documents().failure.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: &str = "games/1.json";

    fn stored(name: &str, content: &str) -> Vec<(String, Option<String>)> {
        vec![(name.to_owned(), Some(content.to_owned()))]
    }

    fn with_unsaved_move() -> Mirror {
        let mut mirror = Mirror::default();
        mirror.catch_up(stored(GAME, "dealt"));
        mirror.write(GAME, b"ours", Durability::Now).unwrap();
        mirror.settle(Some("full".to_owned()));
        mirror
    }

    #[test]
    fn a_document_set_aside_twice_keeps_both_contents() {
        let mut mirror = Mirror::default();
        let places = ["first", "second"].map(|content| {
            mirror.write(GAME, content.as_bytes(), Durability::Now).unwrap();
            mirror.set_aside(GAME).unwrap()
        });
        let unsaved = mirror.unsaved();
        assert_eq!(places.map(|place| unsaved[&place].clone().unwrap()), ["first", "second"]);
        assert_eq!(unsaved[GAME], None);
        assert!(mirror.list("games").unwrap().is_empty());
    }

    #[test]
    fn an_overtaken_game_becomes_a_spare_copy() {
        let mut mirror = with_unsaved_move();
        mirror.catch_up(stored(GAME, "theirs"));
        assert_eq!(mirror.read(GAME), Ok(Some(b"theirs".into())));
        let spare = &mirror.list("pending").unwrap()[0];
        assert!(spare.starts_with("pending/1_"));
        assert_eq!(Vec::from_iter(mirror.unsaved()), stored(spare, "ours"));
    }

    #[test]
    fn overtaken_puzzle_results_become_a_spare_copy_and_settings_do_not() {
        let mut mirror = Mirror::default();
        for name in ["puzzles.json", "settings.json"] {
            mirror.write(name, b"ours", Durability::Now).unwrap();
            mirror.catch_up(stored(name, "theirs"));
        }
        let spares = mirror.list("pending").unwrap();
        assert!(matches!(&spares[..], [spare] if spare.starts_with("pending/puzzles_")));
    }

    #[test]
    fn reading_the_database_again_overtakes_nothing_and_finds_what_it_lost() {
        let mirror = with_unsaved_move();
        mirror.catch_up([stored("kept", "1"), stored("lost", "2")].concat());
        mirror.doubt_everything();
        mirror.catch_up([stored(GAME, "dealt"), stored("kept", "1")].concat());
        assert_eq!(
            Vec::from_iter(mirror.unsaved()),
            [stored(GAME, "ours"), stored("lost", "2")].concat()
        );
    }
}
