//! What each release stored opens whole. `../samples/release-*` each hold a folder and a backup as that
//! release wrote them, with what it showed.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::window::{Disk, Window, codes, lines_in};

fn file(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

fn disk_from(folder: &str) -> Disk {
    let (disk, root) =
        (Disk::default(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
    for inner in ["", "games/", "pending/"] {
        for entry in fs::read_dir(root.join(folder).join(inner)).into_iter().flatten().flatten() {
            if let Ok(content) = fs::read(entry.path()) {
                disk.put(&format!("{inner}{}", entry.file_name().display()), &content);
            }
        }
    }
    disk
}

#[track_caller]
fn assert_as_released(window: &mut Window) {
    let expected: Value = serde_json::from_slice(&file("release-b2f37d7/expected.json")).unwrap();
    let reply = window.ask("stats");
    assert!(codes(&reply).is_empty());
    for (name, figure) in expected["stats"].as_object().unwrap() {
        assert_eq!(reply["stats"][name], *figure, "{name}");
    }
    let games = expected["games"].as_array().unwrap();
    for field in ["id", "deal", "daily", "moves"] {
        assert_eq!(
            window.past(field),
            Vec::from_iter(games.iter().map(|game| game[field].clone()))
        );
    }
    let state = |game: &Value| game["result"].as_str().unwrap().replace("playing", "unfinished");
    assert_eq!(window.past("state"), Vec::from_iter(games.iter().map(state)));
    for game in games {
        let request = json!({ "command": "export", "format": "board", "game": game["id"] });
        assert_eq!(window.must(request)["text"], game["board"]);
    }
}

fn assert_resumes_as_released(window: &mut Window) {
    assert_eq!(window.ask("resume")["view"]["deal"], "107");
    let expected: Value = serde_json::from_slice(&file("release-b2f37d7/expected.json")).unwrap();
    assert_eq!(window.export("board"), expected["current"]);
}

#[test]
fn the_released_folder_opens_whole_and_looking_changes_no_game() {
    let disk = disk_from("release-b2f37d7/home");
    assert_as_released(&mut disk.window());
    for name in disk.names("games") {
        assert_eq!(disk.get(&name), file(&format!("release-b2f37d7/home/{name}")));
    }
    assert_resumes_as_released(&mut disk.window());
    assert_eq!(disk.window().ask("settings")["settings"]["theme"], "light");
}

#[test]
fn released_games_keep_their_results_once_other_games_are_opened() {
    let disk = disk_from("release-b2f37d7/home");
    let mut window = disk.window();
    window.visit("5");
    assert_as_released(&mut disk.window());
    disk.delete("current.json");
    assert_as_released(&mut disk.window());
    for id in window.past("id") {
        window.go_to(&id);
        window.settle();
    }
    assert_as_released(&mut disk.window());
}

#[test]
fn the_released_backup_opens_whole_alone_over_its_folder_and_through_a_new_backup() {
    let mut fresh = Window::new();
    for disk in [Disk::default(), disk_from("release-b2f37d7/home")] {
        let mut window = disk.window();
        for _ in 0..2 {
            assert!(codes(&window.import(file("release-b2f37d7/history.json"))).is_empty());
            assert_as_released(&mut window);
        }
        assert_resumes_as_released(&mut disk.window());
        fresh.import(window.export("history"));
        assert_as_released(&mut fresh);
    }
}

#[test]
fn an_old_backup_brings_back_no_loss_that_the_first_release_had_undone() {
    let old = String::from_utf8(file("release-b2f37d7/history.json")).unwrap();
    let mut history: Value = serde_json::from_str(&old).unwrap();
    // Then, the current game was one that had been left some moves earlier.
    let facts = &mut history["games"]["1798178654549-282412"]["facts"];
    (facts["revision"], facts["played_at"]) = (json!(3), json!(1_798_178_654_000_u64));
    let mut window = disk_from("release-b2f37d7/home").window();
    window.import(history.to_string());
    assert_as_released(&mut window);
}

fn assert_holds_the_sample_games(window: &mut Window) {
    let figures = window.figures(["won", "won_with_help", "played_in_kpat", "best_streak"]);
    assert_eq!(figures, [7, 1, 10, 5]);
    assert_eq!(window.past("elapsed_ms")[0], 61_000);
    let reply = window.go_to(&json!("1798200001000-000002"));
    assert_eq!(
        [&reply["view"]["moves"], &reply["view"]["daily"]],
        [&json!(1), &json!("2026-12-25")]
    );
    assert!(codes(&reply).is_empty());
    assert_eq!(window.ask("redo")["view"]["moves"], 2);
}

#[test]
fn files_of_version_1_open_whole() {
    let mut window = disk_from("v1").window();
    let mut stored: Value = serde_json::from_slice(&file("v1/settings.json")).unwrap();
    stored.as_object_mut().unwrap().remove("version");
    let reply = window.ask("view");
    assert_eq!(reply["game"]["id"], "1798200001000-000002");
    assert!(stored.as_object().unwrap().iter().all(|(name, it)| reply["settings"][name] == *it));
    assert_holds_the_sample_games(&mut window);
}

#[test]
fn an_exported_history_and_record_of_version_1_open_whole() {
    let mut window = Window::new();
    window.import(file("v1/history.json"));
    assert_holds_the_sample_games(&mut window);
    let reply = window.import(file("v1/record.txt"));
    assert_eq!([&reply["view"]["deal"], &reply["view"]["moves"]], [&json!("172"), &json!(3)]);
}

#[test]
fn a_game_of_version_1_keeps_its_named_cards_and_a_win_that_was_undone() {
    let first = "Foundations: KC KD 9H KS\n<??> <??> <??> TH\n-\n-\n-\n-\n-\n-\n";
    let named = "Foundations: KC KD 9H KS\n<KH> <QH> <JH> TH\n-\n-\n-\n-\n-\n-\n";
    let win = json!({ "at": 5, "moves": "TH-F JH-F QH-F KH-F" });
    let facts = json!({ "begun": true, "first_board": first, "win": win });
    let game =
        json!({ "version": 1, "board": named, "turns": ["TH-F"], "undone": 0, "facts": facts });
    let disk = Disk::default();
    disk.put("games/1-1.json", game.to_string().as_bytes());
    let mut window = disk.window();
    assert!(codes(&window.ask("resume")).is_empty());
    assert_eq!(window.lines(), ["TH-F JH-F QH-F KH-F"]);
    window.play("JH-F");
    assert_eq!(
        (disk.window().ask("resume")["view"]["moves"].take(), window.past("moves")),
        (json!(2), vec![json!(4)])
    );
}

#[test]
fn files_and_a_history_of_version_2_open_whole() {
    let mut imported = Window::new();
    imported.import(file("v2/history.json"));
    for mut window in [disk_from("v2").window(), imported] {
        let names = ["played", "won", "unfinished", "won_with_help", "played_in_pysol", "streak"];
        assert_eq!(window.figures(names), [6, 2, 1, 1, 4, 0]);
        assert_eq!(window.past("state"), ["unfinished", "lost", "won"]);
        let history = window.must(json!({ "command": "history", "utc_offset": 0 }));
        assert_eq!(history["history"][2]["date"], "2026-12-26");
        let reply = window.ask("resume");
        assert_eq!((codes(&reply), &reply["view"]["moves"]), (vec![], &json!(1)));
        assert_eq!(window.lines(), ["TS-JD 5C-6H", "8D-9C", "TS-JD TH-JS 8D-9C"]);
    }
}

#[test]
fn games_of_version_3_open_whole_under_their_own_rules() {
    let mut imported = Window::new();
    imported.import(file("v3/history.json"));
    for mut window in [disk_from("v3").window(), imported] {
        assert_eq!(window.past("rules"), ["alaska", "alaska", "russian"]);
        assert_eq!(window.past("state"), ["unfinished", "unfinished", "lost"]);
        let stats =
            window.must(json!({ "command": "stats-of", "rules": "russian" }))["stats"].take();
        assert_eq!([&stats["played"], &stats["played_in_pysol"]], [2, 1]);
        assert!(codes(&window.ask("resume")).is_empty());
        assert_eq!(window.lines(), ["2H-AH"]);
    }
}

#[track_caller]
fn assert_as_the_second_release_showed(window: &mut Window) {
    let expected: Value = serde_json::from_slice(&file("release-3616e2c/expected.json")).unwrap();
    let games = expected["games"].as_array().unwrap();
    for field in ["id", "deal", "rules", "state", "moves"] {
        assert_eq!(window.past(field), Vec::from_iter(games.iter().map(|it| it[field].clone())));
    }
    for game in games {
        let mut lines = lines_in(&window.must(json!({ "command": "lines", "game": game["id"] })));
        lines.sort();
        assert_eq!(json!(lines), game["lines"]);
    }
    for rules in ["yukon", "russian", "alaska"] {
        let reply = window.must(json!({ "command": "stats-of", "rules": rules }));
        assert!(codes(&reply).is_empty());
        for name in ["played", "won", "won_without_help", "unfinished", "streak", "best_streak"] {
            assert_eq!(reply["stats"][name], expected[rules][name], "{rules} {name}");
        }
        let puzzles = window.must(json!({ "command": "puzzles", "rules": rules }));
        assert_eq!(puzzles["puzzles"]["ratings"], expected[rules]["ratings"]);
        let month = window.must(json!({ "command": "calendar", "at": format!("{rules}:2026-12") }));
        let days = month["calendar"]["days"].as_array().unwrap();
        for (date, state) in expected[rules]["dailies"].as_object().unwrap() {
            assert_eq!(days.iter().find(|day| day["date"] == *date).unwrap()["state"], *state);
        }
    }
}

#[test]
fn the_second_releases_folder_and_backup_open_whole() {
    let disk = disk_from("release-3616e2c/home");
    let mut window = disk.window();
    assert_as_the_second_release_showed(&mut window);
    assert_eq!(window.ask("view")["settings"]["felt"], "wine");
    for id in window.past("id") {
        window.go_to(&id);
        window.settle();
    }
    for mut window in [Window::new(), disk.window()] {
        window.import(file("release-3616e2c/history.json"));
        assert_as_the_second_release_showed(&mut window);
        let mut fresh = Window::new();
        fresh.import(window.export("history"));
        assert_as_the_second_release_showed(&mut fresh);
    }
}

#[test]
fn the_second_releases_files_can_be_imported_one_by_one_and_then_again_as_a_backup() {
    let (theirs, mut window) = (disk_from("release-3616e2c/home"), Window::new());
    for _ in 0..2 {
        for name in theirs.names("games").into_iter().chain(["puzzles.json".to_owned()]) {
            assert_eq!(window.import(theirs.get(&name))["ok"], true, "{name}");
        }
        assert_eq!(window.past("state"), theirs.window().past("state"));
    }
    assert_eq!(window.ask("puzzles")["puzzles"]["ratings"].as_array().unwrap().len(), 7);
    window.import(file("release-3616e2c/history.json"));
    assert_eq!(window.past("state"), theirs.window().past("state"));
    assert_eq!(window.played_and_won(), [13, 7]);
}

#[test]
fn games_of_version_4_open_whole_with_their_help() {
    let mut window = disk_from("v4").window();
    assert_eq!(window.past("state"), ["lost", "unfinished"]);
    assert_eq!(window.past("helped"), [true, true]);
    let reply = window.go_to(&json!("1798616840978-691354"));
    assert_eq!((codes(&reply), &reply["view"]["moves"]), (vec![], &json!(2)));
    assert_eq!(window.deal("puzzle:17")["game"]["helped"], true);
}
