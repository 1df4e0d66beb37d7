//! A player with the real clock and, unless nothing is to be stored, the user's files.

use std::hash::{BuildHasher, RandomState};
use std::time::{SystemTime, UNIX_EPOCH};

use yukon_core::Position;
use yukon_game::protocol::{Command, Message, Reply, Request};
use yukon_game::{Answer, MemoryStorage, Player, Storage, Thought, Words};

use crate::store::{Files, Lock, SETTINGS};

pub struct LocalPlayer {
    player: Player,
    lock: Option<Lock>,
}

impl LocalPlayer {
    /// A player of the user's stored games, which other windows may share.
    pub fn with_files() -> LocalPlayer {
        let files = Files::of_user();
        let lock = files.lock();
        let _held = lock.hold();
        LocalPlayer::new(Box::new(files), Some(lock))
    }

    /// A player that stores nothing, with a copy of the user's settings.
    pub fn in_memory() -> LocalPlayer {
        let mut storage = MemoryStorage::default();
        if let Ok(Some(settings)) = Files::of_user().read(SETTINGS)
            && serde_json::from_slice::<yukon_game::Settings>(&settings).is_ok()
        {
            let _ = storage.write(SETTINGS, &settings);
        }
        LocalPlayer::new(Box::new(storage), None)
    }

    fn new(storage: Box<dyn Storage>, lock: Option<Lock>) -> LocalPlayer {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let seed = RandomState::new().hash_one(now());
        LocalPlayer { player: Player::new(storage, &locale, seed), lock }
    }

    pub fn speaking_card_names(mut self) -> LocalPlayer {
        self.player.speak_card_names();
        self
    }

    /// The position in play, face-down cards included.
    pub fn position(&self) -> Option<&Position> {
        self.player.position()
    }

    pub fn still_wants(&self, thought: &Thought) -> bool {
        self.player.still_wants(thought)
    }

    pub fn words(&self) -> &Words {
        self.player.words()
    }

    pub fn handle(&mut self, request: impl Into<Request>) -> Answer {
        self.locked(|player| player.handle(request, now()))
    }

    pub fn handle_json(&mut self, line: &str) -> Answer {
        self.locked(|player| player.handle_json(line, now()))
    }

    pub fn conclude(&mut self, thought: Box<Thought>) -> Reply {
        self.locked(|player| player.conclude(thought, now()))
    }

    /// The reply, after any thinking. Other windows are not kept waiting meanwhile.
    pub fn wait_for(&mut self, answer: Answer) -> Reply {
        match answer {
            Answer::Now(reply) => *reply,
            Answer::Later(mut thought) => {
                while !thought.advance() {}
                self.conclude(thought)
            }
        }
    }

    pub fn ask(&mut self, command: Command) -> Reply {
        let answer = self.handle(command);
        self.wait_for(answer)
    }

    /// Like [`LocalPlayer::ask`], for a subcommand: warnings go to standard error, and a refusal fails.
    pub fn ask_or_fail(&mut self, command: Command) -> Result<Reply, Message> {
        let mut reply = self.ask(command);
        reply.notices.iter().for_each(|notice| crate::complain(&notice.message));
        reply.error.take().map_or(Ok(reply), Err)
    }

    fn locked<T>(&mut self, act: impl FnOnce(&mut Player) -> T) -> T {
        let _held = self.lock.as_ref().map(Lock::hold);
        act(&mut self.player)
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}
