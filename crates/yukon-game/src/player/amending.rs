//! Playing on from a real table that was put right in the middle of its game.

use super::{OrRefusal, Player};
use crate::digest::digest;
use crate::game::{Game, dealt_at};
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
        facts.uncounted |= old.uncounted || old.won.is_some();
        (facts.begun, facts.elapsed_ms) = (old.begun, old.elapsed_ms);
        (facts.undone, facts.help) = (old.undone, old.help.clone());
        facts.coach_switches = old.coach_switches;
        (facts.origin, facts.given_up) =
            (old.origin.clone().or(Some(ours.id.clone())), old.given_up);
        // The same edit on two devices makes one game.
        let edit = digest(&format!("{} {}", ours.id, game.first_start().layout()));
        game.id = format!("{}-{}", dealt_at(&ours.id), edit % 1_000_000_000_000);
        if let Some(stored) = self.library.game(&game.id) {
            let steps = game.steps().to_vec();
            game.merge(&stored);
            game.go_to_end_of(steps);
        }
        let reply = self.begin(game, None);
        self.change_facts(&ours.id, |facts| facts.superseded = true);
        if let Some(game) = self.in_play.game() {
            // No game has been left that waits to be finished.
            self.memory.arrival.take(game);
        }
        Ok(Reply { say: Some(say), ..reply })
    }
}
