//! A game's review, a cursor in it, and playing on from there.

pub(crate) mod accuracy;
mod compose;
mod cursor;
mod decisions;
mod loss;
pub(crate) mod messages;
mod mistakes;
mod search;
mod truth;
mod undone;

use yukon_coach::Grades;
use yukon_core::{Card, Column};
use yukon_library::game::Game;
use yukon_library::{GameId, Help};

use crate::context::{Context, Done, OrRefusal, Shown};
use crate::messages::{Prompt, PromptKind, Status};
use crate::{play, say};
use cursor::{Reviewed, preview_at};
use messages::Preview;
use search::{ReviewSearch, Subject};
use truth::Truth;

#[derive(Default)]
pub(crate) struct Reviews {
    latest: Option<Reviewed>,
}

/// A glance stops at the move that lost the game.
pub(crate) fn search(
    cx: &mut Context,
    id: Option<GameId>,
    line: Option<String>,
    is_glance: bool,
) -> OrRefusal<ReviewSearch> {
    let mut game = cx.look_at(id.as_ref())?;
    if cx.shows(&game, Shown::PeekWarning) {
        cx.shown.take(&game);
    }
    let subject = Subject { game: id, line, stamp: game.stamp() };
    if let Some(key) = &subject.line {
        let Some(line) = game.line_with_key(key) else { return cx.refuse("no-such-line") };
        game.go_to_end_of(line);
    }
    Ok(ReviewSearch::new(game, subject, is_glance))
}

pub(crate) fn peek_prompt(cx: &Context) -> Prompt {
    cx.prompt(PromptKind::WouldPeek, say!(cx.words, "would-peek"), vec![cx.offer_review()])
}

impl Reviews {
    /// Says once, beforehand, that reviewing a game that goes on is help.
    pub fn warn_of_peek(
        &mut self,
        cx: &mut Context,
        id: Option<&GameId>,
    ) -> OrRefusal<Option<Done>> {
        let game = cx.game_or_current(id)?;
        if !is_peek_a_surprise(cx, &game) {
            return Ok(None);
        }
        cx.warned_of_peek.push(game.id.clone());
        let mut warning = cx.words.message("would-peek");
        if id.is_some() {
            warning.message += &format!(" {}", say!(cx.words, "would-peek-again"));
            return Err(warning);
        }
        cx.shown.set(&game, Shown::PeekWarning);
        Ok(Some(Done::saying(warning.message)))
    }

    pub fn tell(
        &mut self,
        cx: &mut Context,
        search: ReviewSearch,
        (truth, grades): (Truth, Option<Grades>),
    ) -> OrRefusal<Preview> {
        let review = compose::review(&cx.words, &search, truth, grades.as_ref());
        let (game, explanation) = (search.truth.game, search.truth.explanation);
        if !matches!(truth, Truth::Unknown) {
            if is_peek_a_surprise(cx, &game) {
                cx.notices.push(cx.words.message("peeked"));
            }
            cx.note_help(&game, Help::Verdict);
        }
        let beside = search.subject.line.map(|_| search.subject.stamp);
        let remedy = explanation.and_then(|it| it.remedy).map(|it| it.plan).unwrap_or_default();
        let loss = truth.loss();
        if let Some(grades) = &grades {
            if beside.is_none() {
                accuracy::keep(cx, &game, grades);
            }
            mistakes::keep(cx, &game, grades, loss, &remedy);
        }
        let (at, why) = (loss.map_or(game.moves().len(), |it| it.number - 1), review.why.clone());
        self.latest = Some(Reviewed { game: game.clone(), beside, loss, remedy, why, grades });
        let preview = preview_at(cx, self.of(&game), &game, at)?.found;
        Ok(Preview { review: Some(review), ..preview })
    }

    pub fn preview(
        &self,
        cx: &mut Context,
        id: Option<GameId>,
        at: usize,
    ) -> OrRefusal<Done<Preview>> {
        let game = self.line_under_review(cx, id)?;
        preview_at(cx, self.of(&game), &game, at)
    }

    pub fn face_up(
        &self,
        cx: &mut Context,
        id: Option<GameId>,
        at: usize,
    ) -> OrRefusal<Done<Preview>> {
        let game = self.line_under_review(cx, id)?;
        let record = cursor::record_until(cx, &game, at)?;
        let position = record.position();
        let name = |card: &Card| match position.unknown().contains(*card) {
            true => "??".to_owned(),
            false => card.to_string(),
        };
        let face_down = Column::ALL.map(|it| position.face_down(it).iter().map(name).collect());
        cx.note_help(&game, Help::Solution);
        let mut done = preview_at(cx, self.of(&game), &game, at)?;
        done.found.face_down = Some(face_down.into());
        Ok(done)
    }

    pub fn play_on(&self, cx: &mut Context, id: Option<GameId>, at: usize) -> OrRefusal {
        let is_in_play = id.is_none();
        if is_in_play {
            cx.draft()?;
        }
        let mut game = self.line_under_review(cx, id)?;
        let record = cursor::record_until(cx, &game, at)?;
        let say = say!(cx.words, "playing-on", number = at);
        // Hints from here must not repeat the move that the review has blamed.
        if let Some(loss) = self.of(&game).and_then(|it| it.loss) {
            game.note_losing_move(loss.number - 1);
        }
        if is_in_play || cursor::is_as_in_play(cx, &game) {
            let mut draft = cx.draft()?;
            if draft.steps() != game.steps() {
                draft.go_to_end_of(game.steps().to_vec());
            }
            draft.facts.losing_moves.extend(game.facts.losing_moves);
            return Ok(play::take_back(cx, draft, at, say));
        }
        if game.facts.won.is_none() {
            game.go_back_to(at);
            cx.date_change(&mut game);
            cx.save(&game);
            return Ok(Done { say: Some(say), ..cx.arrive_at(game, None) });
        }
        // A game that is won keeps its record and its one result, so the copy counts for nothing.
        let mut copy = Game::inheriting(&record, &[]);
        (copy.daily, copy.facts.uncounted) = (game.daily, true);
        copy.facts.losing_moves = game.facts.losing_moves;
        Ok(Done { say: Some(format!("{say} {}", say!(cx.words, "not-counted"))), ..cx.begin(copy) })
    }

    /// The game, and how many of its moves lead to the position that is meant. A place `at` is
    /// one in the line under review.
    pub fn place(
        &self,
        cx: &mut Context,
        id: Option<GameId>,
        at: Option<usize>,
    ) -> OrRefusal<(Game, usize)> {
        let game = match at {
            Some(_) => self.line_under_review(cx, id)?,
            None => cx.look_at(id.as_ref())?,
        };
        let at = at.unwrap_or(game.moves().len());
        cursor::record_until(cx, &game, at).map(|_| (game, at))
    }

    /// The game, on the line that was taken back if that is the one being reviewed.
    fn line_under_review(&self, cx: &mut Context, id: Option<GameId>) -> OrRefusal<Game> {
        let game = cx.look_at(id.as_ref())?;
        let other = self.latest.as_ref().filter(|it| it.beside == Some(game.stamp()));
        Ok(other.map_or(game, |other| other.game.clone()))
    }

    fn of(&self, game: &Game) -> Option<&Reviewed> {
        self.latest.as_ref().filter(|it| it.game.id == game.id && it.game.steps() == game.steps())
    }
}

fn is_peek_a_surprise(cx: &Context, game: &Game) -> bool {
    cx.would_peek_unannounced(game) && Status::of(game.table()) == Status::Playing
}
