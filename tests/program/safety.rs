use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::time::Duration;

use crate::home::{Home, feed, winning_line};

fn moves_saved(home: &Home) -> usize {
    home.ask("export", "").split_once("Moves:").unwrap().1.split_whitespace().count()
}

#[test]
fn after_kill_9_at_any_moment_the_game_resumes_and_its_win_counts_once() {
    let home = Home::new();
    home.ask("settings auto_home off", "");
    home.ask("play --plain 1", "");
    let line = winning_line("1");
    let mut pause = Duration::ZERO;
    loop {
        let saved = moves_saved(&home);
        if saved == line.len() {
            break;
        }
        let mut child = home.start("play --plain");
        let mut stdin = child.stdin.take().unwrap();
        let mut told = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        assert!(told.by_ref().any(|said| said.starts_with("Type a move")));
        writeln!(stdin, "{}", line[saved..line.len().min(saved + 4)].join("\n")).unwrap();
        std::thread::sleep(pause);
        child.kill().unwrap();
        child.wait().unwrap();
        let shown = told
            .filter(|said| {
                said.contains(" onto ") || said.contains(" home") || said.contains(" to column")
            })
            .count();
        let kept = moves_saved(&home);
        assert!(kept >= saved + shown, "a move was shown before it was saved");
        // Each round dies a little further into its saving, and much further on a slow computer.
        pause +=
            Duration::from_micros(150) + if kept == saved { pause / 4 } else { Duration::ZERO };
        assert!(home.run("stats", "").stderr.is_empty(), "a file was damaged");
    }
    home.ask("play --plain", "");
    assert_eq!(home.played_and_won(), [1, 1]);
}

#[test]
fn copies_running_at_once_lose_no_game_and_no_result() {
    let home = Home::new();
    let copies = ["1", "2", "3", "4"].map(|deal| {
        let child = home.start(&format!("play --plain {deal}"));
        std::thread::spawn(move || feed(child, winning_line(deal).join("\n")))
    });
    assert!(copies.into_iter().all(|copy| copy.join().unwrap().status.success()));
    assert_eq!(home.played_and_won(), [4, 4]);
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_play_goes_on() {
    let home = Home::untouched();
    home.file("yukon", "a file where the folder should be");
    let transcript = home.ask("play --plain 1", &winning_line("1").join("\n"));
    assert_eq!(transcript.matches("Warning: cannot save").count(), 1);
    assert!(transcript.contains("You won"));
}

#[test]
fn a_damaged_file_is_set_aside_named_and_never_overwritten() {
    let home = Home::new();
    home.ask("play --plain 1", "ts\nth js");
    let path =
        fs::read_dir(home.path().join("yukon/games")).unwrap().next().unwrap().unwrap().path();
    let whole = fs::read_to_string(&path).unwrap();
    let damages = [&whole[..whole.find("TH-JS").unwrap()], "\x1b[2Jrubbish"];
    let kept = damages.map(|damage| {
        fs::write(&path, damage).unwrap();
        let transcript = home.ask("play --plain", "");
        assert!(!transcript.contains('\x1b'));
        transcript.lines().next().unwrap().split_once("kept as ").unwrap().1.to_owned()
    });
    assert_eq!(kept.map(|path| fs::read_to_string(path).unwrap()), damages);
}

#[test]
fn the_engine_stores_nothing() {
    let home = Home::untouched();
    home.ask(
        "engine",
        "{\"command\":\"new\"}\n{\"command\":\"settings\",\"change\":{\"ascii\":true}}\n",
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}
