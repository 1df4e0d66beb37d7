//! Completing a reply with the view, the game's state, the situation and any warnings.

use super::{OrRefusal, Player};
use crate::clock_face;
use crate::daily::Daily;
use crate::game::Game;
use crate::library::is_unstored;
use crate::protocol::{Event, GameState, Reply, View};
use crate::puzzles::Keepsake;
use crate::thought::Echo;

impl Player {
    /// Stores what the request changed, and adds what every reply carries.
    pub(super) fn complete(&mut self, reply: OrRefusal, Echo { id, notices }: Echo) -> Reply {
        let offered = self.offered_game();
        self.watch_puzzle();
        self.memory.ungraded = self.library.ungraded();
        self.library.store();
        self.memory.replies += 1;
        let troubles =
            self.library.take_troubles().into_iter().map(|trouble| self.words.trouble(trouble));
        let notices = troubles.chain(notices).chain(self.notices.drain(..)).collect();
        let mut reply = match reply {
            Ok(reply) => Reply { ok: true, id, notices, ..reply },
            Err(error) => Reply { error: Some(error), id, notices, ..Reply::default() },
        };
        // A window that is behind needs the position that it has not seen.
        if reply.error.as_ref().is_some_and(|error| error.code != "stale") {
            return reply;
        }
        reply.settings = Some(self.settings.clone());
        self.in_play.mark_as_seen();
        let Some(game) = self.in_play.game() else { return reply };
        if let Some(ending) = self.words.ending(game).filter(|_| !reply.events.is_empty()) {
            reply.events.push(if game.table().is_won() { Event::Won } else { Event::Stuck });
            reply.say = Some(Vec::from_iter(reply.say.into_iter().chain([ending])).join(" "));
        }
        Reply {
            view: Some(View::of(game, game.table(), game.moves().len())),
            game: Some(self.state_of(game)),
            situation: Some(self.situation(game, offered.as_ref())),
            ..reply
        }
    }

    fn state_of(&self, game: &Game) -> GameState {
        let (elapsed_ms, runs_for_ms) = self.in_play.time(self.now);
        GameState {
            id: game.id.clone(),
            stamp: game.stamp(),
            keepsake: game
                .puzzle()
                .map(|_| Keepsake::write(game, elapsed_ms, self.memory.puzzling.attempt.outcome)),
            can_undo: game.moves().len() > 0,
            can_redo: !game.next_turn().is_empty(),
            in_progress: game.facts.is_unfinished(),
            helped: game.facts.is_helped(),
            elapsed_ms,
            runs_for_ms,
            title: self.words.game_title(game),
            deal_name: Daily::of(game).map(|daily| daily.to_string()).or(game.names().0),
            level: game.facts.level,
            level_text: game.facts.level.map(|level| self.words.level(level)),
            time: clock_face(elapsed_ms),
            lines: game.tree().line_count(),
            named: game.named_cards().iter().map(ToString::to_string).collect(),
            can_amend: game.is_at_a_real_table() && !is_unstored(&game.id),
            coached: game.is_coached(),
            knows_every_card: game.position().unknown().is_empty(),
            next_rules: self.next_rules().key(),
        }
    }

    /// The game that is in play on another device, while it is on offer.
    fn offered_game(&mut self) -> Option<Game> {
        self.in_play.game()?;
        let id = self.library.offered().filter(|id| !self.in_play.is(id))?;
        self.library.game(&id).filter(Game::is_worth_continuing)
    }
}
