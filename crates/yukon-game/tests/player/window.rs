//! A player on a storage that tests can share, inspect and break.

use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};
use yukon_game::{MemoryStorage, Player, Storage};

/// Noon on 25 December 2026.
pub const NOON: u64 = 1_798_200_000_000;
pub const DAY: u64 = 86_400_000;

/// Two cards from the win.
pub const ENDGAME: &str = "Foundations: KC KD JH KS\n<KH> QH\n-\n-\n-\n-\n-\n-";
/// Never winnable, and stuck once the 2♠ is home.
pub const DEAD_END: &str = "Foundations: KC KD AS\n<2H> AH 3H\n2S\n<KS> <QS> <JS> <TS> <9S> <8S> <7S> <6S> <5S> <4S> <3S> 4H\n5H\n6H\n7H\n<KH> <QH> <JH> <TH> <9H> 8H";

#[derive(Default)]
pub struct Contents {
    pub files: MemoryStorage,
    pub is_full: bool,
}

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

impl Disk {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn window(&self) -> Window {
        let seed = Arc::strong_count(&self.0) as u64;
        Window { player: Player::new(Box::new(self.clone()), "en", seed), now: NOON }
    }

    pub fn get(&self, name: &str) -> Vec<u8> {
        self.clone().read(name).unwrap().unwrap()
    }

    pub fn put(&self, name: &str, content: &[u8]) {
        self.clone().write(name, content).unwrap();
    }
}

impl Storage for Disk {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.contents().files.read(name)
    }

    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), String> {
        let mut contents = self.contents();
        if contents.is_full {
            Err("No space left".to_owned())
        } else {
            contents.files.write(name, content)
        }
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, String> {
        self.contents().files.list(folder)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        self.contents().files.set_aside(name)
    }
}

pub struct Window {
    pub player: Player,
    pub now: u64,
}

impl Window {
    pub fn new() -> Window {
        Disk::default().window()
    }

    /// Each request takes a second.
    pub fn send(&mut self, request: Value) -> Value {
        self.now += 1000;
        let answer = self.player.handle_json(&request.to_string(), self.now);
        serde_json::to_value(self.player.wait_for(answer, self.now)).unwrap()
    }

    #[track_caller]
    pub fn must(&mut self, request: Value) -> Value {
        let reply = self.send(request);
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    }

    #[track_caller]
    pub fn ask(&mut self, command: &str) -> Value {
        self.must(json!({ "command": command }))
    }

    #[track_caller]
    pub fn deal(&mut self, deal: &str) -> Value {
        self.must(json!({ "command": "new", "deal": deal }))
    }

    #[track_caller]
    pub fn open(&mut self, text: &str) -> Value {
        self.must(json!({ "command": "new", "text": text }))
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) -> Value {
        let replies: Vec<_> = moves
            .split(' ')
            .map(|step| self.must(json!({ "command": "move", "move": step })))
            .collect();
        replies.last().unwrap().clone()
    }

    /// Plays the solver's line without asking the game for help.
    pub fn win(&mut self) -> Value {
        let verdict = yukon_solver::solve(self.player.position().unwrap(), Default::default());
        let yukon_solver::Verdict::Winnable(line) = verdict else { panic!("{verdict:?}") };
        self.play(&line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    }

    pub fn played_and_won(&mut self) -> [u64; 2] {
        let reply = self.ask("stats");
        ["played", "won"].map(|name| reply["stats"][name].as_u64().unwrap())
    }
}
