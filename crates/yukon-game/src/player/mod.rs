//! The player: takes a request, keeps in step with other windows, and routes the command.

mod clock;
mod dealing;
mod files;
mod helping;
mod history;
mod playing;
mod replying;

use yukon_core::{Fault, MAX_INPUT_BYTES, Position};

use crate::daily::Dice;
use crate::game::Game;
use crate::library::Library;
use crate::protocol::{Command, Message, Reply, Request};
use crate::{Settings, Storage, Thought, Words};
use clock::Clock;
use replying::saying;

/// The longest request that is read: the largest input, in base64, with room for its fields.
pub const MAX_REQUEST_BYTES: usize = MAX_INPUT_BYTES / 3 * 4 + 4096;

/// A reply, or the thinking that one needs first.
pub enum Answer {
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

type Outcome<T = Reply> = Result<T, Message>;

/// One window's view of a player's games. Every `now` is in milliseconds since 1970.
pub struct Player {
    library: Library,
    settings: Settings,
    system_locale: String,
    words: Words,

    game: Option<Game>,
    clock: Clock,
    dice: Dice,
    now: u64,
    notices: Vec<Message>,
}

impl Player {
    /// A player whose fresh deals follow from `seed`.
    pub fn new(storage: Box<dyn Storage>, system_locale: &str, seed: u64) -> Player {
        let mut library = Library::new(storage);
        let settings = library.settings();
        Player {
            words: Words::new(settings.language.as_deref().unwrap_or(system_locale)),
            library,
            settings,
            system_locale: system_locale.to_owned(),

            game: None,
            clock: Clock::default(),
            dice: Dice(seed),
            now: 0,
            notices: Vec::new(),
        }
    }

    /// Has messages name cards in full, for a screen reader.
    pub fn speak_card_names(&mut self) {
        self.words.spoken = true;
    }

    /// The messages in the player's language.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The position in play, face-down cards included.
    pub fn position(&self) -> Option<&Position> {
        self.game.as_ref().map(Game::position)
    }

    /// Answers one line of the protocol.
    pub fn handle_json(&mut self, line: &str, now: u64) -> Answer {
        let request = match line.len() > MAX_REQUEST_BYTES {
            true => Err(self.words.read_error(Fault::TooLarge)),
            false => serde_json::from_str(line).map_err(|error| self.words.bad_request(&error)),
        };
        match request {
            Ok(request) => self.handle::<Request>(request, now),
            Err(error) => self.seal(Err(error)).into(),
        }
    }

    /// Answers a request. Whatever it changes is stored before this returns.
    pub fn handle<R: Into<Request>>(&mut self, request: R, now: u64) -> Answer {
        let Request { command, seen } = request.into();
        self.now = now;
        let settings = self.library.settings();
        self.adopt(settings);
        let is_behind = self.catch_up(seen.as_deref());
        if is_behind && changes_position(&command) {
            return self.refuse_as_stale().into();
        }
        if is_behind {
            self.notices.push(self.words.message("caught-up"));
        }
        match self.run(command) {
            Ok(Answer::Now(reply)) => self.seal(Ok(*reply)).into(),
            Ok(later) => later,
            Err(error) => self.seal(Err(error)).into(),
        }
    }

    /// Whether a thought is still about the position in play.
    pub fn still_wants(&self, thought: &Thought) -> bool {
        thought.stamp.is_none() || thought.stamp == self.game.as_ref().map(Game::stamp)
    }

    /// The reply to the request that began a thought, after any thinking that is left.
    pub fn conclude(&mut self, thought: Box<Thought>, now: u64) -> Reply {
        self.now = now;
        if self.catch_up(None) && thought.stamp.is_some() {
            return self.refuse_as_stale();
        }
        let outcome = match self.still_wants(&thought) {
            true => self.act_on(*thought),
            false => Err(self.words.message("outdated")),
        };
        self.seal(outcome)
    }

    /// The reply, however long it takes.
    pub fn wait_for(&mut self, answer: Answer, now: u64) -> Reply {
        match answer {
            Answer::Now(reply) => *reply,
            Answer::Later(thought) => self.conclude(thought, now),
        }
    }

    fn run(&mut self, command: Command) -> Outcome<Answer> {
        let reply = match command {
            Command::New(source) => return self.new_game(source),
            Command::Resume => return self.resume(),
            Command::Hint => return self.ask_hint(),
            Command::Review { game } => return self.ask_review(game),
            Command::Verdict => return self.ask_verdict(false),
            Command::Solution => return self.ask_verdict(true),
            Command::Rewind => return self.ask_rewind(),
            Command::Move { step, auto, turned } => {
                self.play(&step, auto == Some(true), &turned.unwrap_or_default())
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Restart => self.restart(),
            Command::Finish => self.finish(),
            Command::View => self.game().map(|_| Reply::default()),
            Command::Pick { card } => self.pick(&card),
            Command::Clock { running } => self.set_clock(running),
            Command::Open { game } => self.open(game),
            Command::Preview { game, at } => self.preview(game, at),
            Command::PlayOn { game, at } => self.play_on(game, at),
            Command::Stats => Ok(self.statistics()),
            Command::History { skip, limit } => Ok(self.history(skip, limit)),
            Command::Settings { change } => self.change_settings(change),
            Command::Export { format, game } => self.export(format, game),
            Command::Import { data } => self.import(&data.0),
            Command::Words => {
                Ok(Reply { words: Some(self.words.phrasebook()), ..Reply::default() })
            }
        };
        reply.map(Answer::from)
    }

    /// Takes up the asker's game as it is stored now. It is true if the asker has not seen that.
    fn catch_up(&mut self, seen: Option<&str>) -> bool {
        let ours = self.game.as_ref().map(Game::stamp);
        let seen = seen.or(ours.as_deref());
        let seen_id = seen.and_then(|stamp| stamp.split(':').next());
        let latest = match (&self.game, seen_id) {
            (Some(game), Some(id)) if game.id == id => self.library.newer_than(game),
            (_, Some(id)) => self.library.game(id),
            (_, None) => None,
        };
        if latest.is_some() {
            // The other window has counted the time.
            self.clock = Clock::default();
            self.game = latest;
        }
        self.game.as_ref().is_some_and(|game| seen != Some(&game.stamp()))
    }

    /// The game in play. A window that has none takes up the one played last.
    fn game(&mut self) -> Outcome<&mut Game> {
        if self.game.is_none() {
            self.game = self.library.current_game();
        }
        self.game.as_mut().ok_or_else(|| self.words.message("no-game"))
    }

    /// A copy of the game with this id as history remembers it, or of the one in play as it stands.
    fn game_named(&mut self, id: Option<String>) -> Outcome<Game> {
        match id {
            Some(id) => self.stored_game(&id).map(Game::remembered),
            None => self.game().cloned(),
        }
    }

    fn stored_game(&mut self, id: &str) -> Outcome<Game> {
        self.library.game(id).ok_or_else(|| self.words.message("no-such-game"))
    }

    /// Stores the game in play after a change of position.
    fn commit(&mut self) {
        let Some(game) = &mut self.game else { return };
        self.clock.bank(&mut game.facts, self.now);
        game.facts.revision = game.facts.revision.wrapping_add(1);
        game.facts.played_at = self.now;
        game.note_any_win(self.now);
        self.clock.start(&game.facts, self.now);
        self.library.save(game);
        self.library.make_current(&game.id);
    }

    fn adopt(&mut self, settings: Settings) {
        if settings.language != self.settings.language {
            let locale = settings.language.as_ref().unwrap_or(&self.system_locale);
            self.words = self.words.in_language(locale);
        }
        self.settings = settings;
    }

    fn change_settings(&mut self, change: serde_json::Map<String, serde_json::Value>) -> Outcome {
        let mut settings = self.settings.clone();
        for (name, value) in change {
            settings = settings.with(&name, value).ok_or_else(|| self.words.bad_setting(&name))?;
        }
        if settings != self.settings {
            self.library.save_settings(&settings);
            self.adopt(settings);
        }
        Ok(Reply::default())
    }
}

fn changes_position(command: &Command) -> bool {
    use Command::{Finish, Move, PlayOn, Redo, Restart, Rewind, Undo};
    matches!(
        command,
        Move { .. } | Undo | Redo | Restart | Finish | Rewind | PlayOn { game: None, .. }
    )
}
