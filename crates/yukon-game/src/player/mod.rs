//! The player: takes a request, keeps in step with other windows, and routes the command.

mod amending;
mod choosing;
mod clock;
mod coaching;
mod dailies;
mod dealing;
mod explaining;
mod exporting;
mod grading;
mod helping;
mod hinting;
mod history;
mod importing;
mod in_play;
mod lines;
mod memory;
mod mending;
mod naming;
mod playing;
mod prompts;
mod puzzle_prompts;
mod puzzling;
mod real_moves;
mod replying;
mod reviewing;
mod showing;
mod situation;
mod typed;
mod visiting;

use jiff::tz::TimeZone;
use serde_json::{Map, Value};
use yukon_core::{Fault, MAX_INPUT_BYTES, Position, Rules};

use crate::backup::Export;
use crate::daily::Dice;
use crate::date::offset_and_midnight;
use crate::game::Game;
use crate::library::Library;
use crate::protocol::{Command, Envelope, Message, Reply, Request};
use crate::thought::{Echo, HintStage, Purpose, Task, finish};
use crate::{Settings, Storage, Thought, Words};
use importing::Upload;
use in_play::InPlay;
use memory::Memory;

/// The longest request that is read: the largest input, in base64, with room for its fields.
pub const MAX_REQUEST_BYTES: usize = MAX_INPUT_BYTES / 3 * 4 + 4096;

/// A reply, or the thinking that one needs first.
pub enum Answer {
    /// The reply.
    Now(Box<Reply>),
    /// Advance it, then hand it to [`Player::conclude`].
    Later(Box<Thought>),
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        Answer::Now(Box::new(reply))
    }
}

impl From<Thought> for Answer {
    fn from(thought: Thought) -> Answer {
        Answer::Later(Box::new(thought))
    }
}

/// What a command gives, or why it is refused.
type OrRefusal<T = Reply> = Result<T, Message>;

/// One window's view of a player's games. Every `now` is in milliseconds since 1970.
pub struct Player {
    library: Library,
    settings: Settings,
    system_locale: String,
    utc_offset: Option<i32>,
    /// When the day ends where the player is, if the host has said.
    midnight: Option<u64>,
    words: Words,

    in_play: InPlay,
    memory: Memory,
    upload: Option<Upload>,
    export: Option<Export>,
    dice: Dice,
    now: u64,
    notices: Vec<Message>,
}

impl Player {
    /// A player whose fresh deals follow from `seed`.
    pub fn new(storage: Box<dyn Storage>, system_locale: &str, seed: u64) -> Player {
        let mut library = Library::new(storage, seed);
        let settings = library.settings();
        library.forget_listings();
        Player {
            words: Words::new(settings.language.as_deref().unwrap_or(system_locale)),
            library,
            settings,
            system_locale: system_locale.to_owned(),
            utc_offset: None,
            midnight: None,

            in_play: InPlay::default(),
            memory: Memory::new(seed),
            upload: None,
            export: None,
            dice: Dice(seed),
            now: 0,
            notices: Vec::new(),
        }
    }

    /// Has messages name cards in full, for a screen reader.
    pub fn speak_card_names(&mut self) {
        self.words.spoken = true;
    }

    /// Says where the player is now, for their dates and their daily deal.
    pub fn set_time_zone(&mut self, zone: &TimeZone, now: u64) {
        (self.utc_offset, self.midnight) = offset_and_midnight(zone, now).unzip();
    }

    /// Gives the system's languages, separated by commas. The `language` setting overrides them.
    pub fn set_locale(&mut self, system_locale: &str) {
        if self.system_locale != system_locale {
            self.system_locale = system_locale.to_owned();
            self.choose_language();
        }
    }

    /// The messages in the player's language.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The position in play, face-down cards included.
    pub fn position(&self) -> Option<&Position> {
        self.in_play.game().map(Game::position)
    }

    /// Whether storage has taken every change. Each request tries again with any that it has not.
    pub fn is_saved(&self) -> bool {
        self.library.is_saved()
    }

    /// Answers one line of the protocol.
    pub fn handle_json(&mut self, line: &str, now: u64) -> Answer {
        if line.len() > MAX_REQUEST_BYTES {
            return self
                .complete(Err(self.words.read_error(Fault::TooLarge)), Echo::default())
                .into();
        }
        let Envelope { id, contents } = Envelope::open(line);
        let contents = match contents {
            Ok(contents) => contents,
            Err(error) => {
                let echo = Echo { id, notices: Vec::new() };
                return self.complete(Err(self.words.bad_request(&error)), echo).into();
            }
        };
        if contents.utc_offset.is_some() {
            (self.utc_offset, self.midnight) = (contents.utc_offset, contents.midnight);
        }
        contents.locale.iter().for_each(|locale| self.set_locale(locale));
        let notices = contents.unknown_fields.iter().map(|name| self.words.unknown_field(name));
        self.answer(contents.request, Echo { id, notices: notices.collect() }, now)
    }

    /// Answers a request. Whatever it changes is stored before this returns.
    pub fn handle<R: Into<Request>>(&mut self, request: R, now: u64) -> Answer {
        self.answer(request.into(), Echo::default(), now)
    }

    /// Whether a thought is still about the position in play.
    pub fn still_wants(&self, thought: &Thought) -> bool {
        thought.stamp.is_none() || thought.stamp == self.in_play.stamp()
    }

    /// The reply to the request that began a thought, after any thinking that is left.
    pub fn conclude(&mut self, mut thought: Box<Thought>, now: u64) -> Reply {
        self.now = now;
        self.catch_up(None);
        let echo = std::mem::take(&mut thought.echo);
        let reply = match self.still_wants(&thought) {
            true => {
                if self.in_play.is_behind() && !self.notices.iter().any(|it| it.code == "caught-up")
                {
                    self.notices.push(self.words.message("caught-up"));
                }
                self.act_on(thought.task)
            }
            false if self.in_play.is_behind() => Err(self.words.message("stale")),
            false => Err(self.words.message("outdated")),
        };
        self.complete(reply, echo)
    }

    /// The reply, however long it takes.
    pub fn wait_for(&mut self, answer: Answer, now: u64) -> Reply {
        match answer {
            Answer::Now(reply) => *reply,
            Answer::Later(thought) => self.conclude(thought, now),
        }
    }

    fn answer(&mut self, Request { command, seen }: Request, mut echo: Echo, now: u64) -> Answer {
        self.now = now;
        self.read_settings();
        let seen = seen.map(|seen| self.recall_puzzle(&seen));
        self.catch_up(seen);
        let was_behind = self.in_play.is_behind() && self.in_play.game().is_some();
        let answer = self.run(command);
        if was_behind && !answer.as_ref().is_err_and(|error| error.code == "stale") {
            self.notices.push(self.words.message("caught-up"));
        }
        match answer {
            Ok(Answer::Later(mut thought)) => {
                self.library.store();
                std::mem::swap(&mut thought.echo, &mut echo);
                Answer::Later(thought)
            }
            Ok(Answer::Now(reply)) => self.complete(Ok(*reply), echo).into(),
            Err(error) => self.complete(Err(error), echo).into(),
        }
    }

    fn run(&mut self, command: Command) -> OrRefusal<Answer> {
        if let Some(answer) = self.run_for_puzzle(&command) {
            return answer;
        }
        let reply = match command {
            Command::New(source) => return self.new_game(source),
            Command::Visit(source) => return self.visit(source),
            Command::Resume => return self.resume(),
            Command::Hint => return self.ask_hint(Some(HintStage::Move)),
            Command::Nudge => return self.ask_hint(None),
            Command::Advise => return self.ask_coach(),
            Command::Plan { step } => return self.ask_hint(Some(HintStage::Plan(step))),
            Command::Glance { game, line, ask } => match self.warn_of_peek(&game, ask)? {
                Some(warning) => Ok(warning),
                None => return self.ask_review(game, line, true),
            },
            Command::ReviewLine { game, line } => return self.ask_review(game, line, false),
            Command::Grade { game } => return self.ask_grade(&game),
            Command::Import { data } => return self.import_part(&data.0, true, true),
            Command::ImportPart { data, first, last } => {
                return self.import_part(&data.0, first, last);
            }
            Command::Review { game } => return self.ask_review(game, None, false),
            Command::Verdict => return self.ask_solver(Purpose::Verdict),
            Command::Solution => return self.ask_solver(Purpose::Solution),
            Command::ShowMe => return self.ask_solver(Purpose::ShowMe),
            Command::Sign => return self.ask_solver(Purpose::Sign),
            Command::Rewind => return self.ask_rewind(),
            Command::Why { game, at } => return self.ask_why(game, at),
            Command::Study => return self.ask_study(),
            Command::Calendar { at } => return self.ask_calendar(at),
            Command::Stats => return Ok(self.ask_statistics(Rules::Yukon)),
            Command::StatsOf { rules } => {
                let rules = self.rules_named(rules.as_deref())?;
                return Ok(self.ask_statistics(rules));
            }
            Command::History { skip, limit } => {
                return Ok(self.ask_history(false, None, skip, limit));
            }
            Command::HistoryOf { rules, skip, limit } => {
                let rules = self.rules_named(rules.as_deref())?;
                return Ok(self.ask_history(false, Some(rules), skip, limit));
            }
            Command::Unfinished { skip, limit } => {
                return Ok(self.ask_history(true, None, skip, limit));
            }
            Command::Move { step, auto, turned } => {
                self.play(&step, auto == Some(true), &turned.unwrap_or_default())
            }
            Command::Correct { card, turned } => self.correct(card, &turned.unwrap_or_default()),
            Command::Amend { text } => self.amend(&text),
            Command::Mend { step, turned } => self.mend(&step, &turned.unwrap_or_default()),
            Command::Coach { on } => self.switch_coach(on),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Restart => self.restart(),
            Command::Finish => self.finish(),
            Command::View => self.take_up_game().map(|_| Reply::default()),
            Command::Pick { card } => self.pick(&card),
            Command::Clock { running } => Ok(self.set_clock(running)),
            Command::Elapsed { game, ms } => Ok(self.raise_time(&game, ms)),
            Command::Open { game } => self.open(game),
            Command::OpenWin { game } => self.open_win(&game),
            Command::LookUp { deal, rules } => self.look_up(deal.trim(), rules.as_deref()),
            Command::Read { data } => self.read_table(&data.0),
            Command::Afresh => self.afresh(),
            Command::GiveUp { game } => self.give_up(game),
            Command::Lines { game, skip, limit } => self.lines(game, skip, limit),
            Command::GoToLine { line } => self.go_to_line(&line),
            Command::ShowNext => self.show_next(),
            Command::ShowPause { paused } => Ok(self.pause_showing(paused)),
            Command::WhyPart { part } => self.go_to_part(part),
            Command::TryAgain => self.try_again(),
            Command::Puzzles { rules } => self.puzzle_progress(rules.as_deref()),
            Command::Dismiss => Ok(self.dismiss()),
            Command::Preview { game, at } => self.preview(game, at),
            Command::PlayOn { game, at } => self.play_on(game, at),
            Command::Settings { change } => self.change_settings(change),
            Command::Export { format, game } => self.export(format, game),
            Command::ExportPart { first } => self.export_part(first),
            Command::FaceUp { game, at } => self.face_up(game, at),
            Command::Words => {
                Ok(Reply { words: Some(self.words.phrasebook()), ..Reply::default() })
            }
        };
        reply.map(Answer::from)
    }

    fn act_on(&mut self, task: Task) -> OrRefusal {
        match task {
            Task::Deal { mut dealer, gives_up } => {
                let deal = finish(|| dealer.advance());
                Ok(self.take_deal(deal, dealer.day, gives_up))
            }
            Task::Solve(mut solving) => {
                self.tell_verdict(finish(|| solving.advance()), solving.purpose)
            }
            Task::Rewind(mut point) => self.rewind(finish(|| point.advance())),
            Task::Visit(visited, looking) => Ok(self.end_visit(visited, looking)),
            Task::Hint(mut advising, stage) => self.tell_hint(finish(|| advising.advance()), stage),
            Task::Coach(mut advising) => self.keep_advice(finish(|| advising.advance())),
            Task::Review(appraising) => self.tell_review(appraising),
            Task::Grade(mut grading, game) => {
                self.keep_grade(&game, &finish(|| grading.advance()));
                self.library.set_ungraded(&game.id, false);
                Ok(Reply::default())
            }
            Task::Why(mut inquiry) => {
                let because = finish(|| inquiry.advance());
                Ok(self.tell_why(&inquiry, because))
            }
            Task::Pose(posing, keepsake) => Ok(self.set_puzzle(posing, &keepsake)),
            Task::Study(study) => Ok(self.learn_from(study)),
            Task::LookBack(looking) => Ok(self.tell_history(looking)),
        }
    }

    fn stored_game(&mut self, id: &str) -> OrRefusal<Game> {
        self.library.game(id).ok_or_else(|| self.words.message("no-such-game"))
    }

    /// A copy of the game with this id as history remembers it, or of the one in play as it stands.
    fn game_named(&mut self, id: Option<String>) -> OrRefusal<Game> {
        match id {
            Some(id) => self.stored_game(&id).map(Game::remembered),
            None => self.take_up_game().cloned(),
        }
    }

    fn read_settings(&mut self) {
        let earlier = std::mem::replace(&mut self.settings, self.library.settings());
        self.memory.chose_rules |= earlier.rules != self.settings.rules;
        if earlier.language != self.settings.language {
            self.choose_language();
        }
    }

    fn choose_language(&mut self) {
        let locale = self.settings.language.as_ref().unwrap_or(&self.system_locale);
        self.words = self.words.in_language(locale);
    }

    fn change_settings(&mut self, mut change: Map<String, Value>) -> OrRefusal {
        for (name, value) in &mut change {
            *value = Settings::choice(name, value).ok_or_else(|| self.words.bad_setting(name))?;
        }
        let present = self.settings.to_map();
        change.retain(|name, value| present.get(name) != Some(value));
        if !change.is_empty() {
            self.library.change_settings(change);
            self.read_settings();
        }
        Ok(Reply::default())
    }
}

/// A reply that only says something.
fn saying(say: String) -> Reply {
    Reply { say: Some(say), ..Reply::default() }
}

/// How many games or lines a reply lists, unless it is asked for more.
const PAGE_LENGTH: usize = 100;
