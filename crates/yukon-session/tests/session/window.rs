//! A player, and short ways to ask it things.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use yukon_session::Session;

pub use crate::disk::Disk;

/// Noon on 25 December 2026.
pub const NOON: u64 = 1_798_200_000_000;
pub const DAY: u64 = 86_400_000;

/// Two cards from the win.
pub const ENDGAME: &str = "Foundations: KC KD JH KS\n<KH> QH\n-\n-\n-\n-\n-\n-";
/// Never winnable, and stuck once the 2♠ is home.
pub const DEAD_END: &str = "Foundations: KC KD AS\n<2H> AH 3H\n2S\n<KS> <QS> <JS> <TS> <9S> <8S> <7S> <6S> <5S> <4S> <3S> 4H\n5H\n6H\n7H\n<KH> <QH> <JH> <TH> <9H> 8H";

pub struct Window {
    pub session: Session,
    pub now: u64,
}

impl Window {
    pub fn new() -> Window {
        Disk::without_fair_deals().window()
    }

    /// Each request takes a second.
    pub fn send(&mut self, request: Value) -> Value {
        self.now += 1000;
        let answer = self.session.handle_json(&request.to_string(), self.now);
        serde_json::to_value(self.session.wait_for(answer, self.now)).unwrap()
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
        let verdict = yukon_solver::solve(self.session.position().unwrap(), Default::default());
        let yukon_solver::Verdict::Winnable(line) = verdict else { panic!("{verdict:?}") };
        self.play(&line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    }

    #[track_caller]
    pub fn visit(&mut self, deal: &str) -> Value {
        self.must(json!({ "command": "visit", "deal": deal }))
    }

    #[track_caller]
    pub fn go_to(&mut self, id: &Value) -> Value {
        self.must(json!({ "command": "open", "game": id }))
    }

    pub fn import(&mut self, file: impl AsRef<[u8]>) -> Value {
        self.send(json!({ "command": "import", "data": BASE64_STANDARD.encode(file) }))
    }

    #[track_caller]
    pub fn export(&mut self, format: &str) -> String {
        let reply = self.must(json!({ "command": "export", "format": format }));
        reply["text"].as_str().unwrap().to_owned()
    }

    /// The lines of the game in play, the one in play first.
    pub fn lines(&mut self) -> Vec<String> {
        lines_in(&self.ask("lines"))
    }

    /// Sends the follow-ups that need no wait, as a front end would.
    pub fn settle(&mut self) -> Value {
        let follow_ups = self.ask("view")["situation"]["follow_ups"].take();
        for follow_up in follow_ups.as_array().unwrap().iter().filter(|it| it["after_ms"] == 0) {
            self.must(follow_up["command"].clone());
        }
        self.ask("view")
    }

    /// Takes one of the prompt's offers.
    #[track_caller]
    pub fn take(&mut self, action: &str) -> Value {
        let offers = self.ask("view")["situation"]["prompt"]["offers"].take();
        let offer = offers.as_array().unwrap().iter().find(|offer| offer["action"] == action);
        self.must(offer.unwrap_or_else(|| panic!("no {action} in {offers}"))["command"].clone())
    }

    pub fn figures<const N: usize>(&mut self, names: [&str; N]) -> [Value; N] {
        let reply = self.ask("stats");
        names.map(|name| reply["stats"][name].clone())
    }

    /// One field of each past game, newest first.
    pub fn past(&mut self, field: &str) -> Vec<Value> {
        let history = self.ask("history")["history"].take();
        history.as_array().unwrap().iter().map(|game| game[field].clone()).collect()
    }

    pub fn played_and_won(&mut self) -> [u64; 2] {
        let reply = self.ask("stats");
        ["played", "won"].map(|name| reply["stats"][name].as_u64().unwrap())
    }
}

/// One field of each thing in a list.
pub fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().into_iter().flatten().map(|item| item[field].as_str().unwrap()).collect()
}

pub fn codes(reply: &Value) -> Vec<&str> {
    each(&reply["notices"], "code")
}

pub fn offers(reply: &Value) -> Vec<&str> {
    each(&reply["situation"]["prompt"]["offers"], "action")
}

pub fn lines_in(reply: &Value) -> Vec<String> {
    let written = |line: &Value| {
        let moves = line["moves"].as_array().unwrap().iter().map(|step| step.as_str().unwrap());
        Vec::from_iter(moves).join(" ")
    };
    reply["lines"].as_array().into_iter().flatten().map(written).collect()
}
