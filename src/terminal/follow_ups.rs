//! The commands that a reply asks a front end to send by itself, each once.

use std::time::{Duration, Instant};

use yukon_session::protocol::FollowUp;

/// Each with the time at which it is due, unless it has been sent.
#[derive(Default)]
pub struct FollowUps(Vec<(FollowUp, Option<Instant>)>);

impl FollowUps {
    /// Takes the latest reply's list. Those that were listed before keep their time.
    pub fn update(&mut self, listed: &[FollowUp]) {
        let due = |new: &FollowUp| match self.0.iter().find(|(old, _)| old.key == new.key) {
            Some(&(_, at)) => at,
            None => Some(Instant::now() + Duration::from_millis(new.after_ms)),
        };
        self.0 = listed.iter().map(|follow_up| (follow_up.clone(), due(follow_up))).collect();
    }

    pub fn lists(&self, key: &str) -> bool {
        self.0.iter().any(|(follow_up, _)| follow_up.key == key)
    }

    /// The one that is due first, among those that `may_send`.
    pub fn next(&self, may_send: impl Fn(&FollowUp) -> bool) -> Option<(Instant, FollowUp)> {
        let unsent = self.0.iter().filter(|(follow_up, _)| may_send(follow_up));
        unsent.filter_map(|(follow_up, at)| Some(((*at)?, follow_up.clone()))).min_by_key(|it| it.0)
    }

    pub fn mark_sent(&mut self, key: &str) {
        self.0.iter_mut().filter(|(it, _)| it.key == key).for_each(|(_, at)| *at = None);
    }
}
