//! Looking back: statistics, past games and their earlier positions.

use super::{Outcome, Player, saying};
use crate::game::Game;
use crate::protocol::{Message, Reply};
use crate::say;
use crate::statistics::{Entry, tally};

const DEFAULT_HISTORY_LENGTH: usize = 100;

impl Player {
    pub(super) fn statistics(&mut self) -> Reply {
        let stats = tally(&self.entries(), self.library.kpat_statistics());
        Reply { stats: Some(stats), ..Reply::default() }
    }

    pub(super) fn history(&mut self, skip: Option<usize>, limit: Option<usize>) -> Reply {
        let newest_first = self.entries().into_iter().rev().map(|entry| entry.game);
        let page =
            newest_first.skip(skip.unwrap_or(0)).take(limit.unwrap_or(DEFAULT_HISTORY_LENGTH));
        Reply { history: Some(page.collect()), ..Reply::default() }
    }

    pub(super) fn preview(&mut self, id: Option<String>, at: usize) -> Outcome {
        let game = self.game_named(id)?;
        let record = self.record_until(&game, at)?;
        let say = match record.moves().last() {
            Some(&step) => {
                say!(self.words, "preview-move", number = at, step = self.words.step(step))
            }
            None => say!(self.words, "preview-start"),
        };
        Ok(Reply { preview: Some(game.view_of(record.position().table(), at)), ..saying(say) })
    }

    pub(super) fn play_on(&mut self, id: Option<String>, at: usize) -> Outcome {
        let game = self.game_named(id)?;
        let record = self.record_until(&game, at)?;
        let say = say!(self.words, "playing-on", number = at);
        if self
            .game
            .as_ref()
            .is_some_and(|ours| ours.id == game.id && ours.moves().eq(game.moves()))
        {
            return self.take_back_to(at, say);
        }
        // A past game keeps its record and its one result, so the copy counts for nothing.
        let mut copy = self.inheriting(&record, &[]);
        (copy.daily, copy.facts.uncounted) = (game.daily, true);
        let say = format!("{say} {}", say!(self.words, "not-counted"));
        Ok(Reply { say: Some(say), ..self.begin(copy) })
    }

    fn record_until(&self, game: &Game, at: usize) -> Outcome<yukon_core::Record> {
        let line = Vec::from_iter(game.moves());
        let moves = line.get(..at).ok_or_else(|| Message {
            code: "no-such-move",
            message: say!(self.words, "no-such-move", count = line.len()),
        })?;
        Ok(game.record_of(moves.iter().copied()))
    }

    fn entries(&mut self) -> Vec<Entry> {
        let current = self.library.bookmark().map(|bookmark| bookmark.current);
        let mut entries =
            self.library.summaries(|id, saved| Entry::of(id, saved, current.as_deref()));
        Entry::sort_oldest_first(&mut entries);
        entries
    }
}
