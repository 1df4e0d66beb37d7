//! Completing a reply with the view, the game's state and any warnings.

use super::{Outcome, Player};
use crate::protocol::{Event, GameState, Reply};

impl Player {
    pub(super) fn refuse_as_stale(&mut self) -> Reply {
        let error = Some(self.words.message("stale"));
        Reply { ok: false, error, ..self.seal(Ok(Reply::default())) }
    }

    /// Adds what every reply carries.
    pub(super) fn seal(&mut self, outcome: Outcome) -> Reply {
        let troubles =
            self.library.take_troubles().into_iter().map(|trouble| self.words.trouble(trouble));
        let notices = troubles.chain(self.notices.drain(..)).collect();
        let mut reply = match outcome {
            Ok(reply) => {
                Reply { ok: true, notices, settings: Some(self.settings.clone()), ..reply }
            }
            Err(error) => return Reply { error: Some(error), notices, ..Reply::default() },
        };
        let Some(game) = &self.game else { return reply };
        let view = game.view();
        if let Some(standing) =
            self.words.standing(game, &view).filter(|_| !reply.events.is_empty())
        {
            reply.events.push(if game.table().is_won() { Event::Won } else { Event::Stuck });
            reply.say = Some(Vec::from_iter(reply.say.into_iter().chain([standing])).join(" "));
        }
        let (elapsed_ms, runs_for_ms) = self.clock.reading(&game.facts, self.now);
        let state = GameState {
            id: game.id.clone(),
            stamp: game.stamp(),
            can_undo: game.cursor() > 0,
            can_redo: game.cursor() < game.turns().len(),
            in_progress: game.facts.is_in_progress(),
            helped: !game.facts.help.is_empty(),
            elapsed_ms,
            runs_for_ms,
        };
        Reply { view: Some(view), game: Some(state), ..reply }
    }
}

/// A reply that only says something.
pub(super) fn saying(say: String) -> Reply {
    Reply { say: Some(say), ..Reply::default() }
}
