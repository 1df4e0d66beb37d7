//! Playing on from a real table that was put right in the middle of its game.

use super::{OrRefusal, Player};
use crate::game::Game;
use crate::library::is_unstored;
use crate::protocol::Reply;
use crate::say;

impl Player {
    /// A game's start never changes, so a new game takes this one's place in the statistics.
    pub(super) fn amend(&mut self, text: &str) -> OrRefusal {
        let ours = Game::clone(&*self.draft()?);
        if !ours.is_at_a_real_table() || is_unstored(&ours.id) {
            return Err(self.words.message("not-a-real-table"));
        }
        let mended = self.read_game(text.as_bytes(), self.today())?;
        if !mended.is_at_a_real_table() {
            return Err(self.words.message("not-a-real-table"));
        }
        if mended.table() == ours.table() {
            return Ok(Reply::default());
        }
        let (mut game, say) = match ours.renamed_to_match(&mended) {
            Some(game) => (game, say!(self.words, "amended")),
            None if ours.tree().is_empty() => (mended, say!(self.words, "amended")),
            None => (mended, say!(self.words, "amended-from-here")),
        };
        let lacks_moves = game.moves().len() < ours.moves().len();
        let (facts, old) = (&mut game.facts, &ours.facts);
        facts.inherited |= old.inherited || lacks_moves;
        facts.uncounted |= old.uncounted || old.first_result().is_some();
        (facts.begun, facts.elapsed_ms) = (old.begun, old.elapsed_ms);
        (facts.undone, facts.help) = (old.undone, old.help.clone());
        let reply = self.begin(game, None);
        if old.first_result().is_none() {
            self.change_facts(&ours.id, |facts| facts.uncounted = true);
        }
        if let Some(game) = self.in_play.game() {
            // No game has been left that waits to be finished.
            self.memory.arrival.take(game);
        }
        Ok(Reply { say: Some(say), ..reply })
    }
}
