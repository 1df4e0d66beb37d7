//! A player with this computer's clock and languages and, unless nothing is to be stored, its files.

use std::hash::{BuildHasher, RandomState};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail};
use jiff::tz::TimeZone;
use yukon_core::{DealRange, Position};
use yukon_session::protocol::{Command, Message, Reply, Request};
use yukon_session::{
    Answer, Durability, GameId, Help, Job, MemoryStorage, Session, Storage, Words, say,
};

use crate::store::{Files, SETTINGS};

pub struct LocalSession {
    session: Session,
}

impl LocalSession {
    /// A player of the user's stored games, which other windows may share.
    pub fn with_files() -> LocalSession {
        LocalSession::new(Box::new(Files::of_user()))
    }

    /// A player that stores nothing, with a copy of the user's settings.
    pub fn in_memory() -> LocalSession {
        let mut storage = MemoryStorage::default();
        if let Ok(Some(settings)) = Files::of_user().read(SETTINGS) {
            let _ = storage.write(SETTINGS, &settings, Durability::Now);
        }
        let mut copy = LocalSession::new(Box::new(storage));
        // Damage to the settings is for a player of the real file to report.
        copy.refresh();
        copy
    }

    fn new(storage: Box<dyn Storage>) -> LocalSession {
        let languages = Vec::from_iter(sys_locale::get_locales()).join(",");
        let seed = RandomState::new().hash_one(now());
        LocalSession { session: Session::new(storage, &languages, seed) }
    }

    pub fn speaking_card_names(mut self) -> LocalSession {
        self.session.speak_card_names();
        self
    }

    /// The position in play, face-down cards included.
    pub fn position(&self) -> Option<&Position> {
        self.session.position()
    }

    /// The command for a daily of the game on the table: today's, or else that of this date.
    pub fn daily(&self, date: Option<&str>) -> Command {
        let rules = self.position().map(|position| position.table().rules()).unwrap_or_default();
        let date = date.map(|date| format!(":{date}")).unwrap_or_default();
        Command::for_deal(&format!("{}daily{date}", rules.prefix()))
    }

    pub fn still_wants(&self, job: &Job) -> bool {
        self.session.still_wants(job)
    }

    pub fn is_saved(&self) -> bool {
        self.session.is_saved()
    }

    pub fn words(&self) -> &Words {
        self.session.words()
    }

    pub fn handle(&mut self, request: impl Into<Request>) -> Answer {
        // Read each time, since a game may stay open through a journey.
        let now = now();
        self.session.set_time_zone(&TimeZone::system(), now);
        self.session.handle(request, now)
    }

    /// Reads what is stored and retries any failed save, leaving the time zone as it was given.
    pub fn refresh(&mut self) {
        self.session.handle(Command::View, now());
    }

    /// A line of the protocol says where its sender is, or else has the days of UTC.
    pub fn handle_json(&mut self, line: &str) -> Answer {
        self.session.handle_json(line, now())
    }

    pub fn conclude(&mut self, job: Job) -> Reply {
        self.session.conclude(job, now())
    }

    /// The reply, after any thinking.
    pub fn wait_for(&mut self, answer: Answer) -> Reply {
        match answer {
            Answer::Now(reply) => *reply,
            Answer::Later(mut job) => {
                while !job.advance() {}
                self.conclude(job)
            }
        }
    }

    pub fn ask(&mut self, command: Command) -> Reply {
        let answer = self.handle(command);
        self.wait_for(answer)
    }

    /// Like [`LocalSession::ask`], for a subcommand.
    pub fn ask_or_fail(&mut self, command: Command) -> Result<Reply, Message> {
        or_fail(self.ask(command))
    }

    /// For a subcommand whose purpose is to change what is stored: it also fails if that did not last.
    pub fn store_or_fail(&mut self, command: Command) -> Result<Reply> {
        let reply = self.ask_or_fail(command)?;
        if !self.is_saved() {
            bail!(say!(self.words(), "change-not-saved"));
        }
        Ok(reply)
    }

    /// Marks help with these deals on the user's own games of them.
    pub fn note_help_with(deals: &[DealRange], help: Help) {
        LocalSession::with_files().session.note_help_with(deals, &[], help, now());
    }

    /// Marks help with the game in play, as it began or as it lies, on the user's own games.
    pub fn pass_on_help(&self, help: Help) {
        let mut user = LocalSession::with_files().session;
        if let Some(puzzle @ GameId::Puzzle(_)) = self.session.game_id() {
            return user.note_help_with_puzzle(puzzle, now());
        }
        let as_it_lies = self.position().map(|position| position.layout().into());
        let cards = Vec::from_iter(self.session.first_cards().into_iter().chain(as_it_lies));
        user.note_help_with(&[], &cards, help, now());
    }

    /// Works out the accuracy of any game that was left before it had one.
    /// It is true if there were any.
    pub fn grade_finished_games(&mut self) -> bool {
        let games = self.session.ungraded();
        for game in games.iter().cloned() {
            let reply = self.ask(Command::Grade { game });
            reply.notices.iter().for_each(|notice| crate::complain(&notice.message));
        }
        !games.is_empty()
    }

    /// Marks help on a stored game, or else on the current one.
    pub fn note_help(&mut self, game: Option<&GameId>, help: Help) -> Result<(), Message> {
        self.session.note_help(game, help)
    }
}

/// Sends a reply's warnings to standard error, and fails if it is a refusal.
pub fn or_fail(mut reply: Reply) -> Result<Reply, Message> {
    reply.notices.iter().for_each(|notice| crate::complain(&notice.message));
    reply.error.take().map_or(Ok(reply), Err)
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}
