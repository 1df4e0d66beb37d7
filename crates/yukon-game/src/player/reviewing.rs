//! A game's review, a cursor in it, and playing on from there.

use yukon_core::Record;

use super::memory::Reviewed;
use super::{Answer, OrRefusal, Player, saying};
use crate::game::{Game, Help};
use crate::protocol::{Command, Message, Reply, ReviewCursor, View};
use crate::review::review;
use crate::thought::{Explanation, Reviewing, Task, Truth};
use crate::{Thought, say};

impl Player {
    pub(super) fn ask_review(&mut self, id: Option<String>) -> OrRefusal<Answer> {
        let is_in_play = id.is_none();
        let game = self.game_to_look_at(id)?;
        let stamp = is_in_play.then(|| game.stamp());
        Ok(Thought { stamp, ..Thought::new(Task::Review(Reviewing::new(game))) }.into())
    }

    pub(super) fn tell_review(
        &mut self,
        game: &Game,
        truth: Truth,
        why: Option<&Explanation>,
    ) -> OrRefusal {
        if !matches!(truth, Truth::Unknown) {
            self.note_help(game, Help::Verdict);
        }
        let loss = if let Truth::Lost(loss) = truth { Some(loss) } else { None };
        let moves = Vec::from_iter(game.moves());
        let at = loss.map_or(moves.len(), |loss| loss.number - 1);
        self.memory.reviewed = Some(Reviewed { id: game.id.clone(), moves, loss });
        let review = Some(review(game, truth, why, &self.words));
        Ok(Reply { review, say: None, ..self.preview_of(game, at)? })
    }

    pub(super) fn preview(&mut self, id: Option<String>, at: usize) -> OrRefusal {
        let game = self.game_to_look_at(id)?;
        self.preview_of(&game, at)
    }

    pub(super) fn play_on(&mut self, id: Option<String>, at: usize) -> OrRefusal {
        let game = match id {
            Some(_) => self.game_named(id)?,
            None => Game::clone(&*self.draft()?),
        };
        let record = self.record_until(&game, at)?;
        let say = say!(self.words, "playing-on", number = at);
        if self.is_as_in_play(&game) {
            return self.take_back_to(at, say);
        }
        // A past game keeps its record and its one result, so the copy counts for nothing.
        let mut copy = Game::inheriting(&record, &[]);
        (copy.daily, copy.facts.uncounted) = (game.daily, true);
        let say = format!("{say} {}", say!(self.words, "not-counted"));
        Ok(Reply { say: Some(say), ..self.begin(copy, None) })
    }

    /// Time spent on another game is not time spent on the one in play.
    pub(super) fn game_to_look_at(&mut self, id: Option<String>) -> OrRefusal<Game> {
        let game = self.game_named(id)?;
        match self.in_play.is(&game.id) {
            true => drop(self.attend_to_game()),
            false => drop(self.set_clock(false)),
        }
        Ok(game)
    }

    fn is_as_in_play(&self, game: &Game) -> bool {
        self.in_play.game().is_some_and(|ours| ours.id == game.id && ours.moves().eq(game.moves()))
    }

    fn preview_of(&self, game: &Game, at: usize) -> OrRefusal {
        let record = self.record_until(game, at)?;
        let say = match record.moves().last() {
            Some(&step) => {
                say!(self.words, "preview-move", number = at, step = self.words.step(step))
            }
            None => say!(self.words, "preview-start"),
        };
        let preview = Some(View::of(game, record.position().table(), at));
        Ok(Reply { preview, cursor: Some(self.cursor(game, at)), ..saying(say) })
    }

    fn cursor(&self, game: &Game, at: usize) -> ReviewCursor {
        let is_of_game =
            |it: &&Reviewed| it.id == game.id && game.moves().eq(it.moves.iter().copied());
        let loss = self.memory.reviewed.as_ref().filter(is_of_game).and_then(|it| it.loss);
        let loss = loss.filter(|loss| loss.number == at + 1);
        let next = game.moves().nth(at);
        let id = if loss.is_some() { "review-next-losing" } else { "review-next" };
        ReviewCursor {
            at,
            last: game.moves().len(),
            earlier: at.checked_sub(1),
            later: next.map(|_| at + 1),
            text: match next {
                Some(step) => say!(self.words, id, number = at + 1, step = self.words.step(step)),
                None => say!(self.words, "review-end"),
            },
            next_move: next.map(|step| step.to_string()),
            is_losing_move: loss.is_some(),
            better_move: loss.map(|loss| loss.better.to_string()),
            play_on: Command::PlayOn {
                game: (!self.is_as_in_play(game)).then(|| game.id.clone()),
                at,
            },
        }
    }

    pub(super) fn record_until(&self, game: &Game, at: usize) -> OrRefusal<Record> {
        match game.moves().len() {
            count if at <= count => Ok(game.record_of(game.moves().take(at))),
            count => Err(Message {
                code: "no-such-move",
                message: say!(self.words, "no-such-move", count = count),
            }),
        }
    }
}
