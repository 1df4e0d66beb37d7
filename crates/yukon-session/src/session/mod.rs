//! The session: takes a request, keeps in step with other windows, and has a feature answer it.

mod envelope;
mod job;
mod outside_help;
pub(crate) mod reply;
mod router;
mod situation;

use jiff::tz::TimeZone;
use yukon_core::{Fault, MAX_INPUT_BYTES, Position};
use yukon_library::Storage;
use yukon_library::date::offset_and_midnight;
use yukon_library::game::Game;

use crate::context::{Context, OrRefusal};
use crate::hint::Hints;
use crate::messages::{Event, Request, View};
use crate::par::Par;
use crate::puzzle::Puzzles;
use crate::review::{Reviews, accuracy};
use crate::second_thought::Guard;
use crate::solve::Solver;
use crate::transfer::{Exports, Imports};
use crate::why::Reasons;
use crate::words::Words;
use crate::{deal, play};
use envelope::Envelope;
use job::Echo;
pub use job::{Answer, Job};
use reply::Reply;

/// The longest request that is read: the largest input, in base64, with room for its fields.
pub const MAX_REQUEST_BYTES: usize = MAX_INPUT_BYTES / 3 * 4 + 4096;

/// One window's play. Every `now` is in milliseconds since 1970.
pub struct Session {
    cx: Context,
    hints: Hints,
    solver: Solver,
    reasons: Reasons,
    reviews: Reviews,
    puzzles: Puzzles,
    imports: Imports,
    exports: Exports,
    par: Par,
    guard: Guard,
    /// Keeps this window's follow-ups apart from those of one that it replaces.
    seed: u64,
    /// Counts the replies, so that a follow-up that repeats has a new key each time.
    replies: u64,
}

impl Session {
    /// A session whose fresh deals follow from `seed`.
    pub fn new(storage: Box<dyn Storage>, system_locale: &str, seed: u64) -> Session {
        let cx = Context::new(storage, system_locale, seed);
        let (hints, solver, reasons, reviews, puzzles, imports, exports, par) = Default::default();
        Session {
            cx,
            hints,
            solver,
            reasons,
            reviews,
            puzzles,
            imports,
            exports,
            par,
            guard: Guard::default(),
            seed,
            replies: 0,
        }
    }

    /// Has messages name cards in full, for a screen reader.
    pub fn speak_card_names(&mut self) {
        self.cx.words.spoken = true;
    }

    /// Says where the player is now, for their dates and their daily deal.
    pub fn set_time_zone(&mut self, zone: &TimeZone, now: u64) {
        (self.cx.now.utc_offset, self.cx.now.midnight) = offset_and_midnight(zone, now).unzip();
    }

    /// The messages in the player's language.
    pub fn words(&self) -> &Words {
        &self.cx.words
    }

    /// Takes the messages of the language that [`Words::lacking`] names.
    pub fn learn_language(&mut self, source: String) {
        self.cx.words.learn(source);
    }

    /// The position in play, face-down cards included.
    pub fn position(&self) -> Option<&Position> {
        self.cx.in_play.game().map(Game::position)
    }

    /// Whether storage has taken every change. Each request tries again with any that it has not.
    pub fn is_saved(&self) -> bool {
        self.cx.library.is_saved()
    }

    /// Answers one line of the protocol.
    pub fn handle_json(&mut self, line: &str, now: u64) -> Answer {
        if line.len() > MAX_REQUEST_BYTES {
            let error = self.cx.words.read_error(Fault::TooLarge);
            return self.complete(Err(error), Echo::default()).into();
        }
        let Envelope { id, contents } = Envelope::open(line);
        let contents = match contents {
            Ok(contents) => contents,
            Err(error) => {
                let error = self.cx.words.bad_request(&error);
                return self.complete(Err(error), Echo { id, notices: Vec::new() }).into();
            }
        };
        let cx = &mut self.cx;
        if contents.utc_offset.is_some() {
            (cx.now.utc_offset, cx.now.midnight) = (contents.utc_offset, contents.midnight);
        }
        contents.locale.iter().for_each(|locale| cx.set_locale(locale));
        let notices = contents.unknown_fields.iter().map(|name| cx.words.unknown_field(name));
        let echo = Echo { id, notices: notices.collect() };
        self.answer(contents.request, echo, now)
    }

    /// Answers a request. Whatever it changes is stored before this returns.
    pub fn handle(&mut self, request: impl Into<Request>, now: u64) -> Answer {
        self.answer(request.into(), Echo::default(), now)
    }

    /// Whether a job is still about the position in play.
    pub fn still_wants(&self, job: &Job) -> bool {
        job.stamp.is_none() || job.stamp == self.cx.in_play.stamp()
    }

    /// The reply to the request that began a job, after any work that is left.
    pub fn conclude(&mut self, mut job: Job, now: u64) -> Reply {
        self.cx.now.ms = now;
        self.cx.catch_up(None);
        let (echo, is_behind) = (std::mem::take(&mut job.echo), self.cx.in_play.is_behind());
        let reply = if self.still_wants(&job) {
            self.note_catching_up(is_behind);
            job.finish(self)
        } else {
            self.cx.refuse(if is_behind { "stale" } else { "outdated" })
        };
        self.complete(reply, echo)
    }

    /// The reply, however long it takes.
    pub fn wait_for(&mut self, answer: Answer, now: u64) -> Reply {
        match answer {
            Answer::Now(reply) => *reply,
            Answer::Later(job) => self.conclude(job, now),
        }
    }

    fn answer(&mut self, Request { command, seen }: Request, echo: Echo, now: u64) -> Answer {
        let cx = &mut self.cx;
        cx.now.ms = now;
        cx.read_settings();
        let seen = seen.map(|seen| self.puzzles.recall(cx, &seen));
        cx.catch_up(seen);
        let was_behind = cx.in_play.is_behind() && cx.in_play.game().is_some();
        let answer = self.route(command);
        self.note_catching_up(was_behind && !answer.as_ref().is_err_and(|it| it.code == "stale"));
        match answer {
            Ok(Answer::Later(mut job)) => {
                self.cx.library.store();
                job.echo = echo;
                Answer::Later(job)
            }
            Ok(Answer::Now(reply)) => self.complete(Ok(*reply), echo).into(),
            Err(error) => self.complete(Err(error), echo).into(),
        }
    }

    fn note_catching_up(&mut self, was_behind: bool) {
        let Context { notices, words, .. } = &mut self.cx;
        if was_behind && notices.iter().all(|notice| notice.code != "caught-up") {
            notices.push(words.message("caught-up"));
        }
    }

    /// Stores what the request changed, and adds what every reply carries.
    fn complete(&mut self, reply: OrRefusal<Reply>, Echo { id, notices }: Echo) -> Reply {
        let cx = &mut self.cx;
        let offered = deal::prompt::offered_game(cx);
        let chores = [accuracy::follow_up(cx), deal::fair::follow_up(cx)];
        self.puzzles.watch(cx);
        cx.library.store();
        self.replies += 1;
        let troubles = cx.library.take_troubles().into_iter().map(|it| cx.words.trouble(it));
        let notices = troubles.chain(notices).chain(cx.notices.drain(..)).collect();
        let mut reply = match reply {
            Ok(reply) => Reply { ok: true, id, notices, ..reply },
            Err(error) => Reply { error: Some(error), id, notices, ..Reply::default() },
        };
        // A window that is behind needs the position that it has not seen.
        if reply.error.as_ref().is_some_and(|error| error.code != "stale") {
            return reply;
        }
        reply.settings = Some(cx.settings.clone());
        cx.in_play.mark_as_seen();
        let Some(game) = self.cx.in_play.game() else { return reply };
        let ending = play::wording::ending(&self.cx.words, game);
        if let Some(ending) = ending.filter(|_| !reply.events.is_empty()) {
            reply.events.push(if game.table().is_won() { Event::Won } else { Event::Stuck });
            reply.say = Some(self.cx.words.sentences(reply.say.into_iter().chain([ending])));
        }
        Reply {
            view: Some(View::of(game, game.table(), game.moves().len())),
            game: Some(self.game_state(game)),
            situation: Some(self.situation(game, offered.as_ref(), chores)),
            ..reply
        }
    }
}
