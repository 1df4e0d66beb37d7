//! A fresh user, and games for one to play.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_yukon");
/// Deal 7 after ten moves, of which the eighth loses it.
pub const LOST_GAME: &str =
    "Deal: 7\nMoves: 2C-3D 4H-5S 5C-6D JC-QD QD-KS 6S-7D 6D-7C 2H-3S TH-JS QS-KD";

pub fn winning_line(deal: &str) -> Vec<&'static str> {
    let lines = include_str!("../../crates/yukon-core/tests/data/winning-lines.txt").lines();
    let mut lines = lines.filter_map(|line| line.split_once(' '));
    lines.find(|(number, _)| *number == deal).unwrap().1.split(' ').collect()
}

/// Deal 1 with this many moves of its win played.
pub fn deal_one_after(moves: usize) -> String {
    format!("Deal: 1\nMoves: {}", winning_line("1")[..moves].join(" "))
}

pub struct Home(TempDir);

impl Home {
    /// Fair deals are off, since finding them would keep a core busy through every test.
    pub fn new() -> Home {
        let home = Home::untouched();
        fs::create_dir(home.path().join("yukon")).unwrap();
        home.file("yukon/settings.json", r#"{"fair":false}"#);
        home
    }

    pub fn untouched() -> Home {
        Home(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::write(self.path().join(name), content).unwrap();
        name.to_owned()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ').filter(|word| !word.is_empty())).current_dir(self.path());
        command.env_clear().env("YUKON_HOME", self.path().join("yukon")).env("HOME", self.path());
        if cfg!(windows) {
            command.env("USERPROFILE", self.path());
            command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn start(&self, arguments: &str) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Output {
        feed(self.start(arguments), input)
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn ask(&self, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input);
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.ask(&format!("{arguments} --json"), "")).unwrap()
    }

    pub fn deal_with_a_plan(&self) -> (String, Vec<String>) {
        let with_plan = |deal: u32| {
            let plan = self.json(&format!("hint {deal}"))["plan"].take();
            (deal.to_string(), serde_json::from_value::<Vec<String>>(plan).unwrap())
        };
        (1..100).map(with_plan).find(|(_, plan)| plan.len() > 2).unwrap()
    }

    pub fn played_and_won(&self) -> [u64; 2] {
        let stats = self.json("stats");
        ["played", "won"].map(|name| stats[name].as_u64().unwrap())
    }
}

pub fn feed(mut child: Child, input: impl AsRef<[u8]>) -> Output {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let script = format!("kill -s {name} {process}");
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}
