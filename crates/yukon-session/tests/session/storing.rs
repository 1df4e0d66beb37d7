use serde_json::{Value, json};

use crate::window::{Disk, ENDGAME, Window, codes};

/// A disk with three moves of deal 1 on it, and the name of that game's file.
fn game_on_disk() -> (Disk, String) {
    let disk = Disk::without_fair_deals();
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
    assert_eq!((&resumed["view"], &resumed["game"]["elapsed_ms"]), (&two["view"], &json!(3000)));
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
    assert_eq!(first.send(json!({ "command": "undo" }))["error"]["code"], "stale");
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
            ["TS-JD ", "TH-JS ", "8D-9C\""].iter().filter(|step| text.contains(**step)).count();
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

#[test]
fn a_win_recovered_from_a_cut_file_counts_on_its_day_and_sets_no_record() {
    for cut_before in ["\"reach", "\"facts", "\"begun", "\"won", "\"winning_line"] {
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
    disk.put("settings.json", br#"{"version":1,"theme":"dim","four_colour":true}"#);
    for expected in [vec!["damaged"], vec![]] {
        let reply = disk.window().ask("settings");
        assert_eq!((codes(&reply), &reply["settings"]["four_colour"]), (expected, &json!(true)));
    }
}

#[test]
fn a_current_game_that_has_gone_is_reported() {
    let (mut disk, name) = game_on_disk();
    yukon_session::Storage::set_aside(&mut disk, &name).unwrap();
    assert_eq!(codes(&disk.window().ask("resume")), ["file-gone"]);
}

#[test]
fn moves_are_kept_while_the_games_file_cannot_be_read_and_the_player_is_told() {
    let (disk, name) = game_on_disk();
    let mut window = disk.window();
    window.ask("resume");
    disk.contents().unreadable = Some(name);
    let reply = window.play("5C-6H");
    assert_eq!(codes(&reply), ["cannot-read", "saving-aside"]);
    assert_eq!(reply["situation"]["warning"]["code"], "saving-aside");
    assert!(window.session.is_saved());
    disk.contents().unreadable = None;
    assert_eq!(disk.window().ask("resume")["view"]["moves"], 4);
    assert_eq!(window.win()["situation"]["warning"], Value::Null);
    assert_eq!((disk.window().played_and_won(), disk.names("pending").len()), ([1, 1], 0));
}

#[test]
fn with_the_lock_held_windows_play_on_in_one_game_and_never_write_its_file() {
    let (disk, name) = game_on_disk();
    let (before, mut windows) = (disk.get(&name), [disk.window(), disk.window()]);
    disk.contents().is_locked = true;
    for (turn, command) in ["undo", "undo", "redo", "restart", "redo"].into_iter().enumerate() {
        windows[turn % 2].ask("resume");
        let reply = windows[turn % 2].ask(command);
        assert_eq!(reply["situation"]["warning"]["code"], "saving-aside");
    }
    windows[0].play("5C-6H");
    assert_eq!((disk.get(&name), disk.names("pending").len()), (before, 1));
    disk.contents().is_locked = false;
    for window in &mut windows {
        assert_eq!(window.ask("view")["situation"]["warning"], Value::Null);
        assert_eq!(window.lines(), ["TS-JD 5C-6H", "TS-JD TH-JS 8D-9C"]);
    }
    assert_eq!([disk.names("games").len(), disk.names("pending").len()], [1, 0]);
    assert_eq!(disk.window().figures(["played", "unfinished"]), [0, 1]);
}

#[test]
fn the_warning_stands_while_saving_fails_and_its_follow_up_ends_it() {
    let (disk, _) = game_on_disk();
    let mut window = disk.window();
    window.ask("resume");
    disk.contents().is_full = true;
    window.play("5C-6H");
    let situation = window.settle()["situation"].take();
    assert_eq!(situation["warning"]["code"], "not-saving");
    assert!(!window.session.is_saved());
    disk.contents().is_full = false;
    let reply = window.must(situation["follow_ups"][0]["command"].clone());
    assert_eq!(reply["situation"]["warning"], Value::Null);
    assert_eq!(disk.window().ask("resume")["view"]["moves"], 4);
}

#[test]
fn a_file_damaged_under_a_window_is_mended_from_it_and_keeps_its_records() {
    let (disk, name) = game_on_disk();
    let mut window = disk.window();
    window.ask("resume");
    disk.put(&name, &disk.get(&name)[..45]);
    assert_eq!(codes(&window.ask("view")), ["damaged"]);
    window.win();
    assert!(disk.window().figures(["best_time_ms"])[0].is_u64());
}

#[test]
fn settings_are_read_as_an_editor_leaves_them() {
    let plain = r#"{"version":1,"four_colour":true}"#;
    let utf16 = [0xff, 0xfe].into_iter().chain(plain.bytes().flat_map(|byte| [byte, 0])).collect();
    let texts = [
        format!("\u{feff}{plain}"),
        format!("// mine\r\n{plain} // the end"),
        r#"{ /* "theme": "dark", */ "four_colour": true, }"#.to_owned(),
    ];
    for content in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let disk = Disk::default();
        disk.put("settings.json", &content);
        let reply = disk.window().ask("settings");
        assert_eq!((codes(&reply), &reply["settings"]["four_colour"]), (vec![], &json!(true)));
        assert_eq!(disk.get("settings.json"), content);
    }
}

#[test]
fn settings_that_cannot_be_read_for_a_moment_are_neither_reset_nor_overwritten() {
    let disk = Disk::default();
    disk.put("settings.json", br#"{"version":1,"four_colour":true}"#);
    let mut window = disk.window();
    disk.contents().unreadable = Some("settings.json".to_owned());
    let reply = window.must(json!({ "command": "settings", "change": { "theme": "dark" } }));
    assert!(reply["settings"]["four_colour"] == true && !window.session.is_saved());
    disk.contents().unreadable = None;
    window.ask("settings");
    let settings = disk.window().ask("settings")["settings"].take();
    assert_eq!([&settings["four_colour"], &settings["theme"]], [&json!(true), &json!("dark")]);
}

#[test]
fn no_field_that_this_release_does_not_know_is_erased() {
    let (disk, game) = game_on_disk();
    disk.window().must(json!({ "command": "settings", "change": { "ascii": true } }));
    let names = [game.as_str(), "settings.json", "current.json"];
    for name in names {
        let text = String::from_utf8(disk.get(name)).unwrap().replacen('{', r#"{"later":[1],"#, 1);
        disk.put(name, text.replace(r#""facts":{"#, r#""facts":{"stars":3,"#).as_bytes());
    }
    let mut window = disk.window();
    window.ask("resume");
    window.play("5C-6H");
    window.deal("2");
    window.must(json!({ "command": "settings", "change": { "ascii": false } }));
    let other = Disk::default();
    other.window().import(window.export("history"));
    let json = |disk: &Disk, name| serde_json::from_slice::<Value>(&disk.get(name)).unwrap();
    names.iter().for_each(|name| assert_eq!(json(&disk, name)["later"], json!([1]), "{name}"));
    assert_eq!(json(&other, &game), json(&disk, &game));
    assert_eq!(json(&other, &game)["facts"]["stars"], 3);
}

#[test]
fn the_index_spares_reading_every_game_and_never_changes_a_figure() {
    let disk = Disk::default();
    let mut window = disk.window();
    for _ in 0..120 {
        window.deal("1");
        window.play("TS-JD");
    }
    window.ask("stats");
    window.win();
    let reads = disk.contents().games_read;
    let indexed = disk.window().ask("stats")["stats"].take();
    assert_eq!(disk.contents().games_read - reads, 1);
    assert_eq!([&indexed["played"], &indexed["won"]], [120, 1]);
    for index in ["", "[]", r#"{"version":9,"games":[]}"#] {
        disk.put("index.json", index.as_bytes());
        let reply = disk.window().ask("stats");
        assert_eq!((&reply["stats"], codes(&reply)), (&indexed, vec![]));
    }
}

#[test]
fn figures_that_lack_a_game_say_so_every_time() {
    let (disk, name) = game_on_disk();
    disk.contents().unreadable = Some(name);
    let mut window = disk.window();
    for command in ["stats", "stats", "history"] {
        assert_eq!(codes(&window.ask(command)), ["cannot-read"]);
    }
}

#[test]
fn a_move_meant_for_a_game_that_is_gone_is_not_played_in_another() {
    let (disk, _) = game_on_disk();
    let request = json!({ "command": "move", "move": "5C-6H", "seen": "practice:1" });
    assert_eq!(disk.window().send(request)["error"]["code"], "no-such-game");
}

#[test]
fn every_change_of_position_is_refused_to_a_window_that_is_behind() {
    let key = |window: &mut Window| window.ask("lines")["lines"][0]["key"].take();
    let commands = ["undo", "redo", "restart", "finish", "rewind", "show-next", "give-up"];
    let (disk, _) = game_on_disk();
    let mut ahead = disk.window();
    let others = [
        json!({ "command": "move", "move": "8D-6H" }),
        json!({ "command": "play-on", "at": 0 }),
        json!({ "command": "go-to-line", "line": key(&mut ahead) }),
    ];
    let seen = ahead.ask("view")["game"]["stamp"].take();
    let now = ahead.ask("undo")["game"]["stamp"].take();
    for mut request in commands.map(|name| json!({ "command": name })).into_iter().chain(others) {
        request["seen"] = seen.clone();
        let reply = disk.window().send(request);
        assert_eq!([&reply["error"]["code"], &reply["game"]["stamp"]], [&json!("stale"), &now]);
    }
}
