//! The patterns that a search has proved lost.

use crate::bits::{each, lowest};
use crate::pattern::{Ban, Facts, Pattern};
use crate::state::{State, Step};

const END: u32 = u32::MAX;
/// How many patterns are read to explain a deadlock. This bounds the cost of one.
const RECENT: usize = 8192;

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

/// What a pattern may cost, as an entry and as a ban, each in a list that holds its old block and
/// one of twice the size while it grows. Fixed, so that a limit acts alike on every platform.
const BYTES_EACH: usize = 320;
const _: () = assert!(3 * (size_of::<Entry>() + size_of::<Ban>()) <= BYTES_EACH);

impl DeadEnds {
    pub fn new(memory: usize) -> DeadEnds {
        let most_entries = memory.min(i32::MAX as usize) / BYTES_EACH;
        DeadEnds { entries: Vec::new(), files: [END; 3 * 64], most_entries }
    }

    /// Adds a pattern with a fact that has not happened in `state`. False if memory is full.
    pub fn add(&mut self, pattern: Pattern, state: &State) -> bool {
        let count = self.entries.len();
        if count == self.most_entries {
            return false;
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

    /// The bans on all that would take `state` into a recent pattern, whether or not there is room
    /// for it yet.
    pub fn bans(&self, state: &State) -> impl Iterator<Item = Ban> {
        let facts = Facts::of(state);
        self.recent().filter_map(move |pattern| {
            let Facts { gone, home, seatings } = pattern.done.without(facts);
            let cards = gone | home;
            let is_far = cards & cards.wrapping_sub(1) | seatings != 0;
            if is_far | pattern.is_escaped(facts.gone | cards, facts.home | home) {
                return None;
            }
            let step =
                if home == 0 { Step::Leave(lowest(cards)) } else { Step::Home(lowest(cards)) };
            Some(Ban::new(step, pattern.before(step)))
        })
    }

    pub fn recent(&self) -> impl Iterator<Item = &Pattern> {
        let older = self.entries.len().saturating_sub(RECENT);
        self.entries[older..].iter().map(|entry| &entry.pattern)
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
