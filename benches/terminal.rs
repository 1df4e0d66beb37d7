//! The full-screen game's speed and memory with 10,000 stored games, on Linux.

#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/program/pty.rs"]
mod pty;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use pty::Pty;
use serde_json::json;
use yukon_core::{Deal, Move};
use yukon_solver::{Limits, Verdict, solve};

const PROGRAM: &str = env!("CARGO_BIN_EXE_yukon");
const STORED_GAMES: u64 = 10_000;
const STARTS: usize = 21;
const IDLE: Duration = Duration::from_secs(5);

fn main() -> Result<()> {
    // The build's own disk, since a temporary folder may be in memory, where saving is free.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let Verdict::Winnable(line) = solve(&"1".parse::<Deal>()?.layout().start(), Limits::default())
    else {
        bail!("deal 1 should be winnable");
    };
    let line: Vec<_> = line.iter().map(Move::to_string).collect();
    store_games(&home.path().join("yukon"), &line)?;
    // Otherwise the first seconds would go to finding fair deals in the background.
    std::fs::write(home.path().join("yukon/settings.json"), r#"{"fair":false}"#)?;
    let start = |arguments: &[&str]| Pty::start(arguments, home.path(), (80, 24), &[]);
    start(&[PROGRAM, "play", "1"]).expect("Moves");

    report(
        "first frame",
        (0..STARTS)
            .map(|_| {
                timed(|| {
                    let mut pty = start(&[PROGRAM]);
                    pty.expect("Moves");
                    pty
                })
            })
            .collect(),
    );

    let mut pty = start(&[PROGRAM]);
    // The level is the last thing that is worked out.
    let process = pty.expect("Deal 1 · ").child.process_id().context("no process")?;
    thread::sleep(Duration::from_secs(1));
    let before = wake_ups(process)?;
    thread::sleep(IDLE);
    println!("idle: {} wake-ups in {} s", wake_ups(process)? - before, IDLE.as_secs());

    let mut moves = Vec::new();
    for (step, number) in line.iter().zip(1..line.len()) {
        pty.keys(step).expect(&format!("> {step}"));
        moves.push(timed(|| pty.keys("\r").expect(&format!("Moves {number} "))));
    }
    report("Enter to the saved move on screen", moves);
    let mut figures = Vec::new();
    let mut keys = Vec::new();
    for _ in 0..STARTS {
        figures.push(timed(|| pty.keys("i").expect("Played")));
        pty.keys("q").expect_no("Played");
        keys.push(timed(|| pty.keys("iqm").expect("─ Menu")));
        pty.keys("q").expect_no("─ Menu");
    }
    report("statistics", figures);
    report("a key just after asking for the statistics", keys);
    let calendar = (0..STARTS).map(|_| {
        let time = timed(|| pty.keys("#").expect("Dailies won"));
        pty.keys("q").expect_no("Dailies won");
        time
    });
    report("the calendar", calendar.collect());
    report("the daily", vec![timed(|| pty.keys("d").expect("Daily,"))]);
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    println!("peak memory: {:.1} MB", field(&status, "VmHWM") as f64 / 1024.0);
    Ok(())
}

fn store_games(folder: &Path, line: &[String]) -> Result<()> {
    fs::create_dir_all(folder.join("games"))?;
    fs::write(folder.join("settings.json"), r#"{"version":1,"auto_home":false}"#)?;
    for number in 0..STORED_GAMES {
        let at = 1_700_000_000_000 + number * 3_600_000;
        let facts =
            json!({ "played_at": at, "begun": true, "win": { "at": at, "moves": line.join(" ") } });
        let mut game =
            json!({ "version": 1, "deal": "1", "turns": line, "undone": 0, "facts": facts });
        if number % 24 == 0 {
            let day = jiff::tz::Offset::UTC
                .to_datetime(jiff::Timestamp::from_millisecond(at as i64)?)
                .date();
            game["daily"] = day.to_string().into();
        }
        fs::write(folder.join(format!("games/{at}-0.json")), game.to_string())?;
    }
    Ok(())
}

fn timed<T>(act: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    let _kept_until_after = act();
    began.elapsed()
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "{name}: median {:.1?}, worst {:.1?} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

/// How often any of the process's threads has been put on a core.
fn wake_ups(process: u32) -> Result<u64> {
    let switches = |thread: std::io::Result<fs::DirEntry>| {
        let status = fs::read_to_string(thread?.path().join("status"))?;
        Ok(field(&status, "voluntary_ctxt_switches") + field(&status, "nonvoluntary_ctxt_switches"))
    };
    fs::read_dir(format!("/proc/{process}/task"))?.map(switches).sum()
}

fn field(status: &str, name: &str) -> u64 {
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1));
    value.and_then(|value| value.parse().ok()).expect("Linux reports it")
}
