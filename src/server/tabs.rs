//! A player for each tab, so that tabs neither share a table nor wait for each other.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::local_session::LocalSession;

/// A tab never says that it has closed. One that was forgotten finds its game again by `seen`.
const MOST_TABS: usize = 32;
/// An open tab retries a failed save more often than this.
const CLOSED_AFTER: Duration = Duration::from_secs(5);

pub struct Tab {
    /// Tells this player from any earlier one of the same tab.
    pub instance: u64,
    session: LazyLock<Mutex<LocalSession>>,
}

impl Tab {
    fn new() -> Tab {
        Tab {
            instance: RandomState::new().hash_one(0),
            session: LazyLock::new(|| Mutex::new(LocalSession::with_files())),
        }
    }

    pub fn session(&self) -> MutexGuard<'_, LocalSession> {
        lock(&self.session)
    }
}

struct Entry {
    name: Vec<u8>,
    tab: Arc<Tab>,
    heard_at: Instant,
}

/// In the order in which they were last heard from. Scripts name no tab, and share one.
#[derive(Default)]
pub struct Tabs(Mutex<Vec<Entry>>);

impl Tabs {
    pub fn named(&self, name: &[u8]) -> Arc<Tab> {
        let mut entries = lock(&self.0);
        let known = entries.iter().position(|entry| entry.name == name);
        let tab = known.map_or_else(|| Arc::new(Tab::new()), |at| entries.remove(at).tab);
        entries.push(Entry { name: name.to_vec(), tab: tab.clone(), heard_at: Instant::now() });
        tab
    }

    /// Saves what closed tabs could not, and forgets the oldest of those with nothing to lose.
    pub fn tidy(&self) {
        let is_closed = |entry: &&Entry| entry.heard_at.elapsed() > CLOSED_AFTER;
        let closed = Vec::from_iter(lock(&self.0).iter().filter(is_closed).map(|e| e.tab.clone()));
        for tab in closed {
            let mut session = tab.session();
            if !session.is_saved() {
                session.refresh();
            }
            let mut entries = lock(&self.0);
            // The list and this loop each hold the tab. Any other holder is a request.
            if entries.len() > MOST_TABS && session.is_saved() && Arc::strong_count(&tab) == 2 {
                entries.retain(|entry| entry.name.is_empty() || !Arc::ptr_eq(&entry.tab, &tab));
            }
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
