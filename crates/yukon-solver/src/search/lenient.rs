//! How a very hard search goes through [lenient](crate::leniency) games.

use super::Search;
use crate::bits::DECK;
use crate::leniency::Leniency;
use crate::shortcut;

/// Shortening a win and finding its cheats takes as long as this many steps.
const NODES_PER_WIN: usize = 100;

impl Search {
    pub(super) fn turn_lenient(&mut self) {
        self.leniency = Some(Box::new(Leniency::new(&self.start)));
        self.start_over(DECK);
    }

    /// Goes on from the lenient win in `path` to a stricter game.
    pub(super) fn tighten(&mut self) {
        self.spend(NODES_PER_WIN);
        shortcut::drop_needless_steps(&self.start, &mut self.path);
        match self.leniency.as_mut().and_then(|it| it.after_win(&self.start, &self.path)) {
            Some(free) => self.start_over(free),
            None => self.play_for_real(),
        }
    }

    /// Plays a win that needs no cheat in the real game, where only seatings can still stop it.
    fn play_for_real(&mut self) {
        let steps: Vec<_> = self.path.windows(2).map(|ends| ends[0].step_to(&ends[1])).collect();
        self.leniency = None;
        self.start_over(0);
        for step in steps {
            if !self.state.has_room_for(&self.start, step) {
                return;
            }
            let Ok(next) = self.attempt(step) else { return };
            self.path.push(std::mem::replace(&mut self.state, next));
        }
    }
}
