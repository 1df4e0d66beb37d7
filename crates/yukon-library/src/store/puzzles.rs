//! The logbook of puzzles, as a document.

use serde_json::Value;

use super::Library;
use super::small_documents::{Fields, Holds, Kind};
use crate::puzzles::{Entries, Logbook, is_sound, outranks};

static PUZZLES: Kind = Kind {
    name: "puzzles",
    version: Library::LOGBOOK_VERSION,
    migrate: |_, _| {},
    allows: is_sound,
    merge: |ours, mut theirs| {
        theirs.retain(|name, value| ours.get(name).is_none_or(|known| outranks(value, known)));
        ours.extend(theirs);
    },
    holds: Holds::Results,
    defaults: Fields::new,
};

/// Keeps each part far below what a history's reader takes in one piece.
const ENTRIES_IN_A_PART: usize = 2_000;

impl Library {
    pub const LOGBOOK_VERSION: u64 = 1;

    pub fn logbook(&mut self) -> Logbook {
        Logbook::of(self.fields(&PUZZLES))
    }

    /// Merges entries in, and says how many were news.
    pub fn add_to_logbook(&mut self, mut entries: Entries) -> usize {
        let ours = self.fields(&PUZZLES);
        entries.retain(|name, value| {
            is_sound(name, value) && ours.get(name).is_none_or(|known| outranks(value, known))
        });
        let count = entries.len();
        if count > 0 {
            self.small.change(&PUZZLES, entries);
        }
        count
    }

    /// The logbook for a history, in parts that each have the form of the document.
    pub fn logbook_parts(&mut self) -> Vec<Value> {
        let entries = Vec::from_iter(self.fields(&PUZZLES));
        let version = ("version".to_owned(), PUZZLES.version.into());
        let part = |entries: &[_]| [&version].into_iter().chain(entries).cloned().collect();
        entries.chunks(ENTRIES_IN_A_PART).map(|entries| Value::Object(part(entries))).collect()
    }

    /// The entries of one such part, unless it is damaged or from a later release.
    pub fn read_logbook_part(part: &[u8]) -> Option<Entries> {
        let mut entries: Entries = serde_json::from_slice(part).ok()?;
        (entries.remove("version")?.as_u64()? <= PUZZLES.version).then_some(entries)
    }
}
