//! A game's review: a short walk on the table, and playing on from any place in it.

mod account;
pub(crate) mod accuracy;
mod compose;
pub(crate) mod messages;
mod mistakes;
mod slides;
mod story;
mod trial;
pub(crate) mod warning;

use std::sync::Arc;

use yukon_core::{Card, Column, Fault, MAX_MOVES, Move, Record};
use yukon_library::game::Game;
use yukon_library::{GameId, Help};

use crate::context::{Context, Done, OrRefusal, Shown};
use crate::messages::{Detour, Message, Prompt, PromptKind, Status, Verdict};
use crate::why::truth::Truth;
use crate::work::Sliced;
use crate::{play, say};
use account::Account;
use messages::Preview;
use slides::Slides;
use trial::Trial;

#[derive(Default)]
pub(crate) struct Reviews {
    latest: Option<Arc<Account>>,
    /// If that is of an earlier try: the game's own stamp then.
    beside: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opening {
    /// At the losing move, with nothing more found out.
    Glance,
    Lesson,
    Proof,
}

/// Which line of which game is reviewed, as the request named them.
pub(crate) struct Subject {
    pub game: Option<GameId>,
    line: Option<String>,
    /// The stamp of the game that the line was found in.
    stamp: String,
}

/// A detour, with all that had to be worked out for it.
pub(crate) struct Walked {
    id: Option<GameId>,
    account: Arc<Account>,
    to: Detour,
    tried: Vec<Move>,
    trial: Option<Trial>,
}

pub(crate) fn search(
    cx: &mut Context,
    id: Option<GameId>,
    line: Option<String>,
    opening: Opening,
) -> OrRefusal<(Subject, Sliced<Account>)> {
    let mut game = cx.look_at(id.as_ref())?;
    if cx.shows(&game, Shown::PeekWarning) {
        cx.shown.take(&game);
    }
    let subject = Subject { game: id, line, stamp: game.stamp() };
    if let Some(key) = &subject.line {
        let Some(line) = game.line_with_key(key) else { return cx.refuse("no-such-line") };
        game.go_to_end_of(line);
    }
    let search = match opening {
        Opening::Glance => Sliced::new(Account::glance(game, subject.line.is_some())),
        Opening::Lesson | Opening::Proof => Sliced::new(Account::of(game, subject.line.is_some())),
    };
    Ok((subject, search))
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
            warning.message =
                cx.words.sentences([warning.message, say!(cx.words, "would-peek-again")]);
            return Err(warning);
        }
        cx.shown.set(&game, Shown::PeekWarning);
        Ok(Some(Done::saying(warning.message)))
    }

    pub fn tell(
        &mut self,
        cx: &mut Context,
        subject: Subject,
        account: Account,
        opening: Opening,
    ) -> OrRefusal<Preview> {
        let review = Some(compose::review(&cx.words, &subject, &account));
        if account.is_complete {
            accuracy::keep(cx, &account);
            mistakes::keep(cx, &account);
        }
        let account = Arc::new(account);
        self.beside = subject.line.map(|_| subject.stamp);
        self.keep(cx, &account);
        let slides = self.slides(cx, &account.game, subject.game);
        let proof = slides.proof(0).filter(|_| opening == Opening::Proof);
        let first = proof.unwrap_or_else(|| slides.place(story::opening(&cx.words, &account).0));
        Ok(Preview { review, ..first })
    }

    pub fn preview(
        &self,
        cx: &mut Context,
        id: Option<GameId>,
        at: usize,
    ) -> OrRefusal<Done<Preview>> {
        let game = self.line_under_review(cx, id.as_ref())?;
        record_until(cx, &game, at)?;
        Ok(Done::finding(self.slides(cx, &game, id).place(at)))
    }

    pub fn face_up(
        &self,
        cx: &mut Context,
        id: Option<GameId>,
        at: usize,
    ) -> OrRefusal<Done<Preview>> {
        let game = self.line_under_review(cx, id.as_ref())?;
        let record = record_until(cx, &game, at)?;
        let position = record.position();
        let name = |card: &Card| match position.unknown().contains(*card) {
            true => "??".to_owned(),
            false => card.to_string(),
        };
        let face_down = Column::ALL.map(|it| position.face_down(it).iter().map(name).collect());
        cx.note_help(&game, Help::Solution);
        let shown = Slides { is_face_up: true, ..self.slides(cx, &game, id) }.place(at);
        Ok(Done::finding(Preview { face_down: Some(face_down.into()), ..shown }))
    }

    /// The game is reviewed again if another has been since, as in a second tab.
    pub fn walk(
        &self,
        cx: &mut Context,
        id: Option<&GameId>,
        to: Detour,
    ) -> OrRefusal<Sliced<Walked>> {
        let game = self.line_under_review(cx, id)?;
        let (at, typed) = match &to {
            Detour::Try { at, moves } => (*at, &moves[..]),
            Detour::Plan { .. } | Detour::Proof { .. } => (0, &[][..]),
        };
        if typed.len() > MAX_MOVES {
            return Err(cx.words.read_error(Fault::TooManyMoves));
        }
        let (mut end, mut tried) = (record_until(cx, &game, at)?.position().clone(), Vec::new());
        for step in typed {
            let step = play::read_move(cx, end.table(), step.clone())?;
            end.play(step).map_err(|refusal| cx.words.refusal(refusal))?;
            tried.push(step);
        }
        let (id, known) = (id.cloned(), self.of(&game).filter(|it| it.is_complete).cloned());
        Ok(Sliced::new(async move {
            let account = match known {
                Some(account) => account,
                None => Arc::new(Account::of(game, false).await),
            };
            let trial = match account.moment(at).filter(|_| matches!(to, Detour::Try { .. })) {
                Some(moment) => Some(trial::judge(moment, &tried, &end).await),
                None => None,
            };
            Walked { id, account, to, tried, trial }
        }))
    }

    pub fn arrive(&mut self, cx: &mut Context, walked: Walked) -> OrRefusal<Preview> {
        let Walked { id, account, to, tried, trial } = walked;
        if self.of(&account.game).is_none() {
            self.beside = None;
        }
        self.keep(cx, &account);
        if let Detour::Plan { at, .. } = to {
            account.moment(at).inspect(|moment| cx.advise(&account.game, &moment.plan));
        }
        let slides = self.slides(cx, &account.game, id);
        let shown = match to {
            Detour::Plan { at, step } => account.moment(at).and_then(|it| slides.plan(it, step)),
            Detour::Proof { step } => slides.proof(step),
            Detour::Try { at, .. } => {
                account.moment(at).zip(trial).map(|(it, trial)| slides.trial(it, &tried, trial))
            }
        };
        shown.ok_or_else(|| cx.words.message("no-such-part"))
    }

    /// Makes an account the latest, and marks the help that it is.
    fn keep(&mut self, cx: &mut Context, account: &Arc<Account>) {
        let game = &account.game;
        let start = match account.line.truth {
            Truth::Unknown => None,
            Truth::NeverWinnable => Some(Verdict::Unwinnable),
            Truth::Winnable | Truth::Lost(_) => Some(Verdict::Winnable),
        };
        if let Some(start) = start {
            cx.peek(game);
            cx.learn_start(game, start);
        }
        self.latest = Some(account.clone());
    }

    fn slides<'a>(&'a self, cx: &'a Context, game: &'a Game, id: Option<GameId>) -> Slides<'a> {
        let account = self.of(game).map(|account| &**account);
        let is_beside =
            account.is_some() && self.beside.is_some() && self.beside == cx.in_play.stamp();
        let is_on_table = is_beside || is_as_in_play(cx, game);
        Slides { words: &cx.words, game, account, id, is_on_table, is_face_up: false }
    }

    pub fn play_on(&self, cx: &mut Context, id: Option<GameId>, at: usize) -> OrRefusal {
        let is_in_play = id.is_none();
        if is_in_play {
            cx.draft()?;
        }
        let mut game = self.line_under_review(cx, id.as_ref())?;
        let record = record_until(cx, &game, at)?;
        let say = say!(cx.words, "playing-on", number = at);
        // Hints from here must not repeat the move that the review has blamed.
        if let Some(loss) = self.of(&game).and_then(|it| it.line.truth.loss()) {
            game.note_losing_move(loss.at);
        }
        if is_in_play || is_as_in_play(cx, &game) {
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
        Ok(Done {
            say: Some(cx.words.sentences([say, say!(cx.words, "not-counted")])),
            ..cx.begin(copy)
        })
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
            Some(_) => self.line_under_review(cx, id.as_ref())?,
            None => cx.look_at(id.as_ref())?,
        };
        let at = at.unwrap_or(game.moves().len());
        record_until(cx, &game, at).map(|_| (game, at))
    }

    /// The game, on the line that was taken back if that is the one being reviewed.
    fn line_under_review(&self, cx: &mut Context, id: Option<&GameId>) -> OrRefusal<Game> {
        let game = cx.look_at(id)?;
        let other = self.latest.as_ref().filter(|_| self.beside == Some(game.stamp()));
        Ok(other.map_or(game, |other| other.game.clone()))
    }

    fn of(&self, game: &Game) -> Option<&Arc<Account>> {
        self.latest.as_ref().filter(|it| it.game.id == game.id && it.game.steps() == game.steps())
    }
}

fn is_peek_a_surprise(cx: &Context, game: &Game) -> bool {
    cx.would_peek_unannounced(game) && Status::of(game.table()) == Status::Playing
}

fn record_until(cx: &Context, game: &Game, at: usize) -> OrRefusal<Record> {
    let count = game.moves().len();
    if at > count {
        let message = say!(cx.words, "no-such-move", count = count);
        return Err(Message { code: "no-such-move", message });
    }
    Ok(game.record_of(game.moves().take(at)))
}

fn is_as_in_play(cx: &Context, game: &Game) -> bool {
    cx.in_play.game().is_some_and(|ours| ours.id == game.id && ours.steps() == game.steps())
}
