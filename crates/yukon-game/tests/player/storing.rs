use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::window::{Disk, ENDGAME, Window};

fn codes(reply: &Value) -> Vec<&str> {
    reply["notices"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|notice| notice["code"].as_str().unwrap())
        .collect()
}

/// A disk with three moves of deal 1 on it, and the name of that game's file.
fn game_on_disk() -> (Disk, String) {
    let disk = Disk::default();
    let mut window = disk.window();
    window.deal("1");
    let id = window.play("TS-JD TH-JS 8D-9C")["game"]["id"].take();
    (disk, format!("games/{}.json", id.as_str().unwrap()))
}

#[test]
fn position_undo_redo_and_time_survive_a_restart() {
    let (disk, _) = game_on_disk();
    let mut first = disk.window();
    let three = first.ask("resume")["view"].take();
    let two = first.ask("undo");
    let mut second = disk.window();
    let resumed = second.ask("resume");
    assert_eq!((&resumed["view"], &resumed["game"]["elapsed_ms"]), (&two["view"], &json!(2000)));
    assert_eq!(second.ask("redo")["view"], three);
}

#[test]
fn a_stale_window_catches_up_and_says_so() {
    let (disk, _) = game_on_disk();
    let (mut first, mut second) = (disk.window(), disk.window());
    first.ask("resume");
    second.ask("resume");
    let ahead = first.play("5C-6H")["view"].take();
    let refused = second.send(json!({ "command": "undo" }));
    assert_eq!((&refused["error"]["code"], &refused["view"]), (&json!("stale"), &ahead));
    second.ask("undo");
    assert_eq!(codes(&first.ask("view")), ["caught-up"]);
}

#[test]
fn two_windows_keep_their_own_games_and_both_results() {
    let disk = Disk::default();
    let (mut first, mut second) = (disk.window(), disk.window());
    first.open(ENDGAME);
    second.open(ENDGAME);
    for step in ["QH-F", "KH-F"] {
        first.play(step);
        second.play(step);
    }
    assert_eq!(first.played_and_won(), [2, 2]);
}

#[test]
fn a_request_applies_to_the_game_that_its_sender_saw() {
    let mut server = Window::new();
    let seen = server.deal("1")["game"]["stamp"].take();
    server.deal("2");
    let request = json!({ "command": "move", "move": "TS-JD", "seen": seen });
    assert_eq!(server.must(request.clone())["view"]["deal"], "1");
    assert_eq!(server.send(request)["error"]["code"], "stale");
}

#[test]
fn a_full_disk_warns_once_and_loses_nothing_when_it_clears() {
    let (disk, _) = game_on_disk();
    let mut window = disk.window();
    window.ask("resume");
    disk.contents().is_full = true;
    assert_eq!(codes(&window.play("5C-6H")), ["cannot-save"]);
    assert!(codes(&window.win()).is_empty());
    window.deal("2");
    disk.contents().is_full = false;
    assert_eq!(codes(&window.play("6S-7H")), ["saving-again"]);
    assert_eq!(disk.window().played_and_won(), [1, 1]);
    assert_eq!(disk.window().ask("resume")["view"]["deal"], "2");
}

#[test]
fn a_late_save_does_not_overwrite_another_windows_win() {
    let (disk, _) = game_on_disk();
    let (mut first, mut second) = (disk.window(), disk.window());
    first.ask("resume");
    disk.contents().is_full = true;
    first.ask("undo");
    disk.contents().is_full = false;
    second.ask("resume");
    second.win();
    first.ask("undo");
    assert_eq!(disk.window().played_and_won()[1], 1);
}

#[test]
fn a_save_cut_anywhere_is_reported_kept_and_recovered_as_far_as_it_goes() {
    let (disk, name) = game_on_disk();
    let whole = disk.get(&name);
    for length in 0..whole.len() - 1 {
        let (disk, name) = game_on_disk();
        let cut = &whole[..length];
        disk.put(&name, cut);
        let reply = disk.window().ask("resume");
        assert_eq!(codes(&reply), ["damaged"], "cut at {length}");
        let kept_at = reply["notices"][0]["message"].as_str().unwrap().rsplit(' ').next().unwrap();
        assert_eq!(disk.get(kept_at), cut);
        let text = String::from_utf8_lossy(cut);
        let moves_left =
            ["TS-JD\"", "TH-JS\"", "8D-9C\""].iter().filter(|step| text.contains(**step)).count();
        assert_eq!(reply["view"]["moves"], moves_left, "cut at {length}");
        assert_eq!(
            reply["view"]["deal"] == "1",
            text.contains("\"deal\":\"1\""),
            "cut at {length}"
        );
    }
}

#[test]
fn a_save_with_an_illegal_move_opens_before_it_with_a_warning() {
    let (disk, name) = game_on_disk();
    disk.put(
        &name,
        String::from_utf8(disk.get(&name)).unwrap().replace("TH-JS", "TH-JD").as_bytes(),
    );
    let reply = disk.window().ask("resume");
    assert_eq!((codes(&reply), &reply["view"]["moves"]), (vec!["damaged"], &json!(1)));
}

#[test]
fn a_damaged_bookmark_or_settings_file_costs_no_game() {
    for name in ["current.json", "settings.json"] {
        let (disk, _) = game_on_disk();
        disk.put(name, b"\xff\x00");
        let reply = disk.window().ask("resume");
        assert_eq!((codes(&reply), &reply["view"]["moves"]), (vec!["damaged"], &json!(3)));
    }
}

#[test]
fn a_later_releases_file_is_left_alone() {
    let disk = Disk::default();
    let later = br#"{"version":2,"auto_home":"sometimes"}"#;
    disk.put("settings.json", later);
    let reply =
        disk.window().must(json!({ "command": "settings", "change": { "four_colour": true } }));
    assert_eq!(
        (codes(&reply), &reply["settings"]["four_colour"]),
        (vec!["later-release"], &json!(true))
    );
    assert_eq!(disk.get("settings.json"), later);
}

macro_rules! samples {
    ($version:literal: $($name:literal),*) => {
        [$(($name, include_bytes!(concat!("samples/", $version, "/", $name)).as_slice())),*]
    };
}

fn assert_holds_the_sample_games(window: &mut Window) {
    let stats = window.ask("stats")["stats"].take();
    assert_eq!(
        [&stats["won"], &stats["won_with_help"], &stats["played_in_kpat"], &stats["best_streak"]],
        [7, 1, 10, 5]
    );
    let reply = window.must(json!({ "command": "open", "game": "1798200001000-000002" }));
    assert_eq!([&reply["view"]["moves"], &reply["game"]["elapsed_ms"]], [1, 61_000]);
    assert_eq!(reply["view"]["daily"], "2026-12-25");
    assert!(codes(&reply).is_empty());
    assert_eq!(window.ask("redo")["view"]["moves"], 2);
}

#[test]
fn files_of_version_1_open_whole() {
    let disk = Disk::default();
    let files = samples!("v1": "settings.json", "current.json", "kpat-statistics.json", "games/1798200000000-000001.json", "games/1798200001000-000002.json");
    files.iter().for_each(|(name, content)| disk.put(name, content));
    let mut window = disk.window();
    let reply = window.ask("resume");
    assert_eq!(reply["game"]["id"], "1798200001000-000002");
    let mut stored: Value = serde_json::from_slice(files[0].1).unwrap();
    stored.as_object_mut().unwrap().remove("version");
    assert!(
        stored.as_object().unwrap().iter().all(|(name, value)| reply["settings"][name] == *value)
    );
    assert_holds_the_sample_games(&mut window);
}

#[test]
fn an_exported_history_and_record_of_version_1_open_whole() {
    let [(_, history), (_, record)] = samples!("v1": "history.json", "record.txt");
    let mut window = Window::new();
    window.must(json!({ "command": "import", "data": BASE64_STANDARD.encode(history) }));
    assert_holds_the_sample_games(&mut window);
    let reply = window.must(json!({ "command": "import", "data": BASE64_STANDARD.encode(record) }));
    assert_eq!([&reply["view"]["deal"], &reply["view"]["moves"]], [&json!("172"), &json!(3)]);
}

#[test]
fn a_win_recovered_from_a_cut_file_counts_on_its_day_and_sets_no_record() {
    for cut_before in ["\"undone", "\"begun", "\"inherited", "\"win"] {
        let (disk, name) = game_on_disk();
        let mut window = disk.window();
        window.ask("resume");
        window.win();
        let whole = String::from_utf8(disk.get(&name)).unwrap();
        disk.put(&name, &whole.as_bytes()[..whole.find(cut_before).unwrap()]);
        let stats = disk.window().ask("stats")["stats"].take();
        assert_eq!(
            [&stats["won"], &stats["best_time_ms"], &stats["timeline"][0]["from"]],
            [&json!(1), &json!(null), &json!("2026-12-25")]
        );
    }
}

#[test]
fn one_bad_setting_costs_no_other() {
    let disk = Disk::default();
    disk.put("settings.json", br#"{"version":1,"theme":"Dark","four_colour":true}"#);
    for expected in [vec!["damaged"], vec![]] {
        let reply = disk.window().ask("settings");
        assert_eq!((codes(&reply), &reply["settings"]["four_colour"]), (expected, &json!(true)));
    }
}

#[test]
fn a_current_game_that_has_gone_is_reported() {
    let (mut disk, name) = game_on_disk();
    yukon_game::Storage::set_aside(&mut disk, &name).unwrap();
    assert_eq!(codes(&disk.window().ask("resume")), ["file-gone"]);
}
