//! The patterns that a search has proved lost.

use crate::bits::{each, lowest};
use crate::pattern::{Facts, Pattern};
use crate::state::State;

const END: u32 = u32::MAX;

/// Each pattern is filed under one of its facts that has not happened, so only the step that
/// brings that fact about has to look at it. If all its facts have happened, the state had escaped
/// it by then, and taking steps back undoes the fact no later than the escape.
pub struct DeadEnds {
    entries: Vec<Entry>,
    /// For each fact, the first entry filed under it.
    files: [u32; 3 * 64],
    most_entries: usize,
}

struct Entry {
    pattern: Pattern,
    next: u32,
}

/// Fixed, so that a memory limit gives the same search on every platform.
const ENTRY_BYTES: usize = 48;
const _: () = assert!(size_of::<Entry>() <= ENTRY_BYTES);

impl DeadEnds {
    pub fn new(memory: usize) -> DeadEnds {
        // While the list grows, its old and new blocks are both held. A third is left for the old.
        let most_entries = (memory.min(i32::MAX as usize) / ENTRY_BYTES) * 2 / 3;
        DeadEnds { entries: Vec::new(), files: [END; 3 * 64], most_entries }
    }

    /// Adds a pattern with a fact that has not happened in `state`. False if memory is full.
    pub fn add(&mut self, pattern: Pattern, state: &State) -> bool {
        let count = self.entries.len();
        if count == self.entries.capacity() {
            let mut capacity = self.most_entries;
            while capacity / 2 > count.max(15) {
                capacity /= 2;
            }
            if capacity <= count || self.entries.try_reserve_exact(capacity - count).is_err() {
                return false;
            }
        }
        let file = file_of(pattern.done.without(Facts::of(state)));
        self.entries.push(Entry { pattern, next: self.files[file] });
        self.files[file] = count as u32;
        true
    }

    /// A pattern that the step from `state` to `next` walks into.
    pub fn entered(&mut self, state: &State, next: &State) -> Option<Pattern> {
        let new = Facts::of(next).without(Facts::of(state));
        let gone = each(new.gone);
        let home = each(new.home).map(|card| 64 + card);
        let seatings = each(new.seatings).map(|seating| 128 + seating);
        gone.chain(home).chain(seatings).find_map(|file| self.look_through(file, next))
    }

    fn look_through(&mut self, file: usize, next: &State) -> Option<Pattern> {
        let mut kept = END;
        let mut at = self.files[file];
        while let Some(entry) = self.entries.get_mut(at as usize) {
            let following = entry.next;
            let lacking = entry.pattern.done.without(Facts::of(next));
            if !lacking.is_empty() {
                entry.next = std::mem::replace(&mut self.files[file_of(lacking)], at);
                match self.entries.get_mut(kept as usize) {
                    Some(previous) => previous.next = following,
                    None => self.files[file] = following,
                }
            } else if entry.pattern.is_escaped(next.gone, next.home) {
                kept = at;
            } else {
                return Some(entry.pattern);
            }
            at = following;
        }
        None
    }
}

/// The file of one of these facts.
fn file_of(facts: Facts) -> usize {
    match facts {
        Facts { home: 1.., .. } => 64 + lowest(facts.home),
        Facts { seatings: 1.., .. } => 128 + lowest(facts.seatings),
        _ => lowest(facts.gone),
    }
}
