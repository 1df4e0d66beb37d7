//! The subcommands that read and change the user's own games.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::home::{Home, winning_line};

fn with_two_moves() -> Home {
    let home = Home::new();
    home.ask("play --plain 1", "ts\nth js");
    home
}

/// A history of won games, in the first format.
fn history_of(count: u64) -> String {
    let line = winning_line("1");
    let game = |number| {
        let at = 1_700_000_000_000 + number * 1000;
        let win = json!({"at": at, "moves": line.join(" "), "elapsed_ms": 1, "helped": false});
        let facts = json!({"played_at": at, "begun": true, "win": win});
        (format!("{at}-1"), json!({"deal": "1", "turns": line, "undone": 0, "facts": facts}))
    };
    let games = Value::from_iter((0..count).map(game));
    let kpat = json!({"played": 0, "won": 0, "best_streak": 0});
    json!({"version": 1, "games": games, "kpat": kpat}).to_string()
}

#[track_caller]
fn complaint(home: &Home, arguments: &str) -> String {
    let output = home.run(arguments, "");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn lines_lists_all_that_was_tried_with_the_line_in_play_first() {
    let home = with_two_moves();
    home.ask("play --plain", "undo\n5c");
    let lines = "TS-JD 5C-6H\nTS-JD TH-JS\n";
    assert_eq!(home.ask("lines", ""), lines);
    home.ask("play --plain 2", "6s");
    assert_eq!(home.ask("lines past:2", ""), lines);
    assert_eq!(home.ask("lines -", "Deal: 1\nMoves: TS-JD"), "TS-JD\n");
}

#[test]
fn a_game_is_unfinished_until_it_is_given_up() {
    let home = with_two_moves();
    home.ask("play --plain 2", "6s");
    assert_eq!(home.json("stats")["unfinished"], 2);
    assert!(home.ask("stats", "").contains("Unfinished"));
    home.ask("give-up", "");
    let left = home.ask("history --unfinished", "");
    assert!(left.starts_with("past:2 ") && left.contains("Deal 1") && left.lines().count() == 1);
    home.ask("give-up past:2", "");
    assert_eq!(home.ask("history --unfinished", ""), "You have no unfinished games.\n");
    assert_eq!(home.played_and_won(), [2, 0]);
    assert!(complaint(&home, "give-up 1").contains("past:N"));
}

#[test]
fn every_way_of_asking_about_ones_own_game_is_help() {
    for command in ["solve", "hint", "review"] {
        for (game, is_help) in [("", true), ("past:1", true), ("2", false)] {
            let home = with_two_moves();
            home.ask(&format!("{command} {game}"), "");
            assert_eq!(home.json("history")["helped"], is_help, "{command} {game}");
        }
    }
}

#[test]
fn history_names_a_daily_and_gives_people_their_own_date() {
    let home = Home::new();
    home.ask("import -", &history_of(1));
    // That game ended at 22:13 UTC on 14 November 2023.
    let in_tokyo = |arguments| {
        let output = home.command(arguments).env("TZ", "JST-9").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(in_tokyo("history").contains("2023-11-15") || cfg!(windows));
    assert!(in_tokyo("history --json").contains(r#""date":"2023-11-15""#) || cfg!(windows));
    let step = home.json("hint daily:2026-12-25")["move"].clone();
    home.ask("play --plain daily:2026-12-25", step.as_str().unwrap());
    assert!(home.ask("history", "").contains("Daily"));
}

#[test]
fn a_history_of_several_parts_travels_whole_and_only_once() {
    let (home, other) = (Home::new(), Home::new());
    home.ask("import -", &history_of(700));
    let exported = home.ask("export --format history", "");
    assert!(exported.len() > 300_000);
    let file = other.file("history", exported);
    (0..2).for_each(|_| drop(other.ask(&format!("import {file}"), "")));
    assert_eq!(other.played_and_won(), [700, 700]);
}

#[test]
fn an_export_that_lacks_a_game_fails_and_still_holds_the_others() {
    let (home, other) = (with_two_moves(), Home::new());
    fs::create_dir(home.path().join("yukon/games/1-1.json")).unwrap();
    let output = home.run("export --format history", "");
    assert_eq!(output.status.code(), Some(1));
    other.ask("import -", &String::from_utf8(output.stdout).unwrap());
    assert_eq!(other.ask("lines past:1", ""), "TS-JD TH-JS\n");
}

#[test]
fn a_history_that_powershell_wrote_as_utf_16_comes_in() {
    let home = Home::new();
    let units = "\u{feff}".encode_utf16().chain(Vec::from_iter(history_of(3).encode_utf16()));
    home.file("history", Vec::from_iter(units.flat_map(u16::to_le_bytes)));
    home.ask("import history", "");
    assert_eq!(home.played_and_won(), [3, 3]);
}

#[test]
fn a_history_past_the_limit_is_refused_by_its_size() {
    let home = Home::new();
    let file = File::create(home.path().join("huge")).unwrap();
    file.set_len(yukon_session::MAX_HISTORY_BYTES + 1).unwrap();
    assert!(complaint(&home, "import huge").contains("1 GB"));
}

#[test]
fn a_command_that_could_save_nothing_fails() {
    let home = Home::untouched();
    home.file("yukon", "a file where the folder should be");
    home.file("history", history_of(3));
    home.file("record", "Deal: 1\nMoves: TS-JD");
    home.file("kpatrc", "[Scores]\ntotal10=9\nwon10=4\n");
    for arguments in ["settings theme dark", "import history", "import record", "import kpatrc"] {
        assert!(complaint(&home, arguments).contains("save"), "{arguments}");
    }
}

#[test]
fn moves_outlast_a_lock_that_is_held_or_broken_and_the_player_is_told() {
    for is_broken in [false, true] {
        let home = with_two_moves();
        let path = home.path().join("yukon/lock");
        let holder = File::options().write(true).open(&path).unwrap();
        holder.lock().unwrap();
        let holder = (!is_broken).then_some(holder);
        if is_broken {
            fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
        }
        let game = fs::read_dir(home.path().join("yukon/games")).unwrap().next().unwrap().unwrap();
        let before = fs::read(game.path()).unwrap();
        let transcript = home.ask("play --plain", "5c\njs qd");
        assert!(transcript.contains("spare"), "{transcript}");
        assert_eq!(fs::read(game.path()).unwrap(), before, "it was written without the lock");
        drop((holder, fs::remove_dir(&path)));
        let history = home.json("history");
        assert_eq!([&history["state"], &history["moves"]], [&json!("unfinished"), &json!(4)]);
    }
}
