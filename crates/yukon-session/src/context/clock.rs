//! Playing time, which runs from the first move to the win and stops while the player is away.

use yukon_library::game::Facts;

/// A player who does nothing for this long has gone away.
const AWAY_AFTER_MS: u64 = 120_000;

#[derive(Default)]
pub(super) struct Clock {
    running_since: Option<u64>,
}

impl Clock {
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn start(&mut self, facts: &Facts, now: u64) {
        self.running_since = (facts.begun.is_some() && facts.won.is_none()).then_some(now);
    }

    /// Stops, and adds the time since the start to the game's.
    pub fn bank(&mut self, facts: &mut Facts, now: u64) {
        facts.elapsed_ms = self.reading(facts, now).0;
        self.running_since = None;
    }

    /// The playing time, and how much longer the clock will run.
    pub fn reading(&self, facts: &Facts, now: u64) -> (u64, u64) {
        let Some(since) = self.running_since.filter(|_| facts.won.is_none()) else {
            return (facts.elapsed_ms, 0);
        };
        let run = now.saturating_sub(since).min(AWAY_AFTER_MS);
        (facts.elapsed_ms.saturating_add(run), AWAY_AFTER_MS - run)
    }
}
