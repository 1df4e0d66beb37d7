//! A player with the real clock and, unless nothing is to be stored, the user's files.

use std::hash::{BuildHasher, RandomState};
use std::time::{SystemTime, UNIX_EPOCH};

use yukon_game::protocol::{Command, Message, Reply, Request};
use yukon_game::{Answer, MemoryStorage, Player, Storage, Thought, Words};

use crate::store::{Files, Lock, SETTINGS};

pub struct Seat {
    player: Player,
    lock: Option<Lock>,
}

impl Seat {
    /// A seat at the user's stored games, which other windows may share.
    pub fn at_home() -> Seat {
        let files = Files::of_user();
        let lock = files.lock();
        let _held = lock.hold();
        Seat::new(Box::new(files), Some(lock))
    }

    /// A seat that stores nothing, with a copy of the user's settings.
    pub fn in_memory() -> Seat {
        let mut storage = MemoryStorage::default();
        if let Ok(Some(settings)) = Files::of_user().read(SETTINGS)
            && serde_json::from_slice::<yukon_game::Settings>(&settings).is_ok()
        {
            let _ = storage.write(SETTINGS, &settings);
        }
        Seat::new(Box::new(storage), None)
    }

    fn new(storage: Box<dyn Storage>, lock: Option<Lock>) -> Seat {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let seed = RandomState::new().hash_one(now());
        Seat { player: Player::new(storage, &locale, seed), lock }
    }

    pub fn speaking_card_names(mut self) -> Seat {
        self.player.speak_card_names();
        self
    }

    pub fn player(&self) -> &Player {
        &self.player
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

    /// Like [`Seat::ask`], for a subcommand: warnings go to standard error, and a refusal fails.
    pub fn demand(&mut self, command: Command) -> Result<Reply, Message> {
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
