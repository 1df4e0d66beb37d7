//! A game's review, a cursor in it, and playing on from there.

use yukon_core::{Column, Position, Record};

use super::memory::{Given, Reviewed};
use super::{Answer, OrRefusal, Player, saying};
use crate::appraisal::appraise;
use crate::game::{Game, Help};
use crate::protocol::{Command, Message, Plan, Reply, ReviewCursor, Status, View};
use crate::review::review;
use crate::thought::{Appraising, Subject, Task, Truth, finish};
use crate::{Thought, say};

impl Player {
    /// Says once, beforehand, that reviewing a game that goes on is help.
    pub(super) fn warn_of_peek(
        &mut self,
        id: &Option<String>,
        ask: Option<bool>,
    ) -> OrRefusal<Option<Reply>> {
        let game = self.game_named(id.clone())?;
        if ask != Some(true) || !self.is_peek_a_surprise(&game) {
            return Ok(None);
        }
        self.memory.warned_of_peek.push(game.id.clone());
        let message = say!(self.words, "would-peek");
        if id.is_some() {
            let message = format!("{message} {}", say!(self.words, "would-peek-again"));
            return Err(Message { code: "would-peek", message });
        }
        self.memory.help.set(&game, Given::WouldPeek);
        Ok(Some(saying(message)))
    }

    fn is_peek_a_surprise(&self, game: &Game) -> bool {
        let is_at_stake = match game.puzzle() {
            Some(_) => self.memory.puzzling.attempt.outcome.is_none(),
            // A record that was only opened is there to be looked at.
            None if game.facts.inherited && game.facts.begun.is_none() => false,
            None => !game.facts.uncounted && game.facts.first_result().is_none(),
        };
        is_at_stake
            && !game.facts.is_helped()
            && Status::of(game.table()) == Status::Playing
            && game.position().unknown().is_empty()
            && !self.memory.warned_of_peek.contains(&game.id)
    }

    pub(super) fn ask_review(
        &mut self,
        id: Option<String>,
        line: Option<String>,
        is_glance: bool,
    ) -> OrRefusal<Answer> {
        let mut game = self.game_to_look_at(id.clone())?;
        if let Some(Given::WouldPeek) = self.memory.help.get(&game) {
            self.memory.help.take(&game);
        }
        let subject = Subject { game: id, line, stamp: game.stamp() };
        if let Some(key) = &subject.line {
            game.go_to_end_of(
                game.line_with_key(key).ok_or_else(|| self.words.message("no-such-line"))?,
            );
        }
        let stamp = subject.game.is_none().then(|| subject.stamp.clone());
        let task = Task::Review(Appraising::new(game, subject, is_glance));
        Ok(Thought { stamp, ..Thought::new(task) }.into())
    }

    pub(super) fn tell_review(&mut self, mut appraising: Appraising) -> OrRefusal {
        let found = finish(|| appraising.advance());
        let (game, truth) = (&appraising.reviewing.game, found.0);
        let explanation = appraising.reviewing.explanation.as_ref();
        let review = review(game, truth, explanation, &self.words);
        let review = appraise(review, &appraising, &found, &self.words);
        if !matches!(truth, Truth::Unknown) {
            if self.is_peek_a_surprise(game) {
                self.notices.push(self.words.message("peeked"));
            }
            self.note_help(game, Help::Verdict);
        }
        let beside = appraising.subject.line.as_ref().map(|_| appraising.subject.stamp.clone());
        if let Some(grades) = found.1.as_ref().filter(|_| beside.is_none()) {
            self.keep_grade(game, grades);
        }
        let loss = if let Truth::Lost(loss) = truth { Some(loss) } else { None };
        let remedy = explanation.and_then(|it| Some(it.remedy.as_ref()?.plan.clone()));
        let remedy = remedy.unwrap_or_default();
        found.1.iter().for_each(|grades| self.keep_mistakes(game, grades, loss, &remedy));
        self.memory.reviewed = Some(Reviewed {
            game: game.clone(),
            beside,
            loss,
            remedy,
            why: review.why.clone(),
            grades: found.1,
        });
        let at = loss.map_or(game.moves().len(), |loss| loss.number - 1);
        Ok(Reply { review: Some(review), say: None, ..self.preview_of(game, at)? })
    }

    pub(super) fn preview(&mut self, id: Option<String>, at: usize) -> OrRefusal {
        let game = self.line_under_review(id)?;
        self.preview_of(&game, at)
    }

    pub(super) fn face_up(&mut self, id: Option<String>, at: usize) -> OrRefusal {
        let game = self.line_under_review(id)?;
        let position = self.record_until(&game, at)?.position().clone();
        let name = |card: &yukon_core::Card| match position.unknown().contains(*card) {
            true => "??".to_owned(),
            false => card.to_string(),
        };
        let face_down =
            Column::ALL.map(|column| position.face_down(column).iter().map(name).collect());
        self.note_help(&game, Help::Solution);
        Ok(Reply { face_down: Some(face_down.into()), ..self.preview_of(&game, at)? })
    }

    pub(super) fn play_on(&mut self, id: Option<String>, at: usize) -> OrRefusal {
        let is_in_play = id.is_none();
        if is_in_play {
            self.draft()?;
        }
        let mut game = self.line_under_review(id)?;
        let record = self.record_until(&game, at)?;
        let say = say!(self.words, "playing-on", number = at);
        // Hints from here must not repeat the move that the review has blamed.
        let losing = self.review_of(&game).and_then(|it| it.loss).map(|loss| loss.number - 1);
        losing.into_iter().for_each(|moves| game.note_losing_move(moves));
        self.memory.announced = None;
        if is_in_play || self.is_as_in_play(&game) {
            let mut draft = self.draft()?;
            if draft.steps() != game.steps() {
                draft.go_to_end_of(game.steps().to_vec());
            }
            draft.facts.losing_moves.extend(game.facts.losing_moves);
            return Ok(self.take_back(draft, at, say));
        }
        if game.facts.won.is_none() {
            game.go_back_to(at);
            self.date_change(&mut game);
            self.library.save(&game);
            return Ok(Reply { say: Some(say), ..self.arrive_at(game, None) });
        }
        // A game that is won keeps its record and its one result, so the copy counts for nothing.
        let mut copy = Game::inheriting(&record, &[]);
        (copy.daily, copy.facts.uncounted) = (game.daily, true);
        copy.facts.losing_moves = game.facts.losing_moves;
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

    /// The game, on the line that was taken back if that is the one being reviewed.
    pub(super) fn line_under_review(&mut self, id: Option<String>) -> OrRefusal<Game> {
        let game = self.game_to_look_at(id)?;
        let other = self.memory.reviewed.as_ref().filter(|it| it.beside == Some(game.stamp()));
        Ok(other.map_or(game, |other| other.game.clone()))
    }

    fn review_of(&self, game: &Game) -> Option<&Reviewed> {
        self.memory
            .reviewed
            .as_ref()
            .filter(|it| it.game.id == game.id && it.game.steps() == game.steps())
    }

    fn is_as_in_play(&self, game: &Game) -> bool {
        self.in_play.game().is_some_and(|ours| ours.id == game.id && ours.steps() == game.steps())
    }

    fn preview_of(&self, game: &Game, at: usize) -> OrRefusal {
        let record = self.record_until(game, at)?;
        let say = match record.moves().last() {
            Some(&step) => {
                say!(self.words, "preview-move", number = at, step = self.words.step(step))
            }
            None => say!(self.words, "preview-start"),
        };
        let position = record.position();
        let (preview, cursor) =
            (View::of(game, position.table(), at), self.cursor(game, position, at));
        Ok(Reply { preview: Some(preview), cursor: Some(cursor), ..saying(say) })
    }

    fn cursor(&self, game: &Game, position: &Position, at: usize) -> ReviewCursor {
        let reviewed = self.review_of(game);
        let losing = reviewed.filter(|it| it.loss.is_some_and(|loss| loss.number == at + 1));
        let grades = reviewed.and_then(|it| it.grades.as_ref());
        // At the losing move, the summary has the solver's word on what was better.
        let decision = grades.filter(|_| losing.is_none()).and_then(|it| it.decisions.get(at));
        let chance = |at: usize| grades?.chances.get(at).copied();
        let better = losing.map(|it| &it.remedy).or(decision.map(|decision| &decision.better));
        let better = better.filter(|plan| !plan.is_empty());
        let why = reviewed.and_then(|it| it.why.as_ref()).filter(|why| why.at == at);
        let plan = better.map(|plan| Plan::of(position, plan, 0));
        let in_plan = || plan.as_ref().map(|plan| plan.hidden(position));
        let hidden = why.map(|why| why.hidden.clone()).or_else(in_plan).unwrap_or_default();
        let next = game.moves().nth(at);
        let id = if losing.is_some() { "review-next-losing" } else { "review-next" };
        let is_on_table = self.is_as_in_play(game)
            || reviewed.is_some_and(|it| it.beside.is_some() && it.beside == self.in_play.stamp());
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
            is_losing_move: losing.is_some(),
            better_move: losing.and(better).map(|plan| plan[0].to_string()),
            comment: chance(at).map(|before| {
                let way = losing.and_then(|it| self.words.way_to_win(&it.remedy));
                let comment = self.words.comment(decision, before, chance(at + 1));
                Vec::from_iter([comment].into_iter().chain(way)).join(" ")
            }),
            plan,
            cards: why.map(|why| why.cards.clone()).unwrap_or_default(),
            hidden,
            play_on: Command::PlayOn { game: (!is_on_table).then(|| game.id.clone()), at },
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
