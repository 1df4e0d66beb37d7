use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::statistics::four_games;
use crate::window::{DAY, Disk, Window, codes, offers};

/// Plays legal moves, the `choice`th of those on offer each time.
fn wander(window: &mut Window, moves: usize, choice: usize) {
    for _ in 0..moves {
        let legal = window.ask("view")["view"]["legal"].take();
        let legal = legal.as_array().unwrap();
        window.play(legal[choice % legal.len()].as_str().unwrap());
    }
}

#[test]
fn a_later_copy_with_fewer_moves_erases_none() {
    let first = Disk::default();
    let mut ahead = first.window();
    ahead.deal("1");
    wander(&mut ahead, 1, 0);
    let mut behind = first.copy().window();
    wander(&mut ahead, 19, 0);
    behind.now += DAY;
    behind.ask("undo");
    let line = ahead.lines();
    let reply = ahead.import(behind.export("history"));
    assert_eq!((&reply["view"]["moves"], ahead.lines()), (&json!(20), line));
    // The window that shows the game has the news at once, and can play on.
    let news = behind.import(ahead.export("history"));
    assert_eq!(news["view"], reply["view"]);
    assert!(news["say"].as_str().unwrap().ends_with("the other copy left off."));
    behind.ask("undo");
}

#[test]
fn copies_merge_to_the_same_game_in_any_order() {
    let origin = Disk::default();
    let mut window = origin.window();
    window.deal("1");
    window.play("TS-JD");
    let histories = [0, 1, 2].map(|device| {
        let mut window = origin.copy().window();
        window.now += DAY * (2 - device as u64);
        wander(&mut window, 3, device);
        window.ask(["hint", "give-up", "verdict"][device]);
        window.export("history")
    });
    let merged = [[0, 1, 2, 0], [2, 1, 0, 1], [1, 0, 1, 2], [2, 0, 2, 1]].map(|order| {
        let mut window = Window::new();
        order.into_iter().for_each(|device| drop(window.import(&histories[device])));
        assert_eq!((window.lines().len(), window.past("state")), (3, vec![json!("lost")]));
        window.export("history")
    });
    assert!(merged.iter().all(|history| *history == merged[0]), "{merged:#?}");
}

#[test]
fn the_game_in_play_on_one_device_is_resumed_or_offered_on_the_other() {
    let mut old = Window::new();
    old.deal("1");
    let view = old.play("TS-JD")["view"].take();
    let (history, fresh, used) = (old.export("history"), Disk::default(), Disk::default());
    fresh.window().import(&history);
    assert_eq!(fresh.window().ask("resume")["view"], view);
    used.window().deal("5");
    used.window().import(&history);
    let mut window = used.window();
    assert_eq!(offers(&window.ask("resume")), ["continue"]);
    assert_eq!(window.figures(["played", "unfinished"]), [0, 1]);
    assert_eq!(window.take("continue")["view"], view);
    assert!(offers(&window.visit("5")).iter().all(|action| *action != "continue"));
}

#[test]
fn a_save_that_was_only_opened_is_in_the_backup() {
    let mut old = Window::new();
    let id = old.import("Deal: 172\nMoves: 9C-TD")["game"]["id"].take();
    old.deal("5");
    let mut new = Window::new();
    new.import(old.export("history"));
    assert_eq!(new.go_to(&id)["view"]["moves"], 1);
}

#[test]
fn a_history_is_added_once_in_any_encoding_or_layout() {
    let mut old = four_games();
    let history = old.export("history");
    let sorted: Value = serde_json::from_str(&history).unwrap();
    let pretty = serde_json::to_string_pretty(&sorted).unwrap().replace('\n', "\r\n");
    let utf16 =
        [0xff, 0xfe].into_iter().chain(history.bytes().flat_map(|byte| [byte, 0])).collect();
    for file in [format!("\u{feff} {history}").into_bytes(), pretty.into_bytes(), utf16] {
        let mut new = Window { now: old.now, ..Window::new() };
        for added in ["4 of the 4", "0 of the 4"] {
            assert!(new.import(&file)["say"].as_str().unwrap().contains(added));
            assert_eq!(new.ask("stats")["stats"], old.ask("stats")["stats"]);
        }
    }
}

#[test]
fn a_history_goes_out_and_comes_in_in_parts_of_any_size() {
    let mut old = Window::new();
    for _ in 0..1500 {
        old.deal("1");
        old.play("TS-JD");
    }
    let mut parts = Vec::new();
    loop {
        let reply = old.must(json!({ "command": "export-part", "first": parts.is_empty() }));
        parts.push(reply["text"].as_str().unwrap().to_owned());
        if reply["more"] != true {
            break;
        }
    }
    assert!(parts.len() > 1 && parts.concat() == old.export("history"));
    for (text, size, games) in
        [(parts.concat(), 70_001, 1499), (four_games().export("history"), 1, 4)]
    {
        let (mut new, count) = (Window::new(), text.len().div_ceil(size));
        for (index, part) in text.as_bytes().chunks(size).enumerate() {
            let (data, first, last) =
                (BASE64_STANDARD.encode(part), index == 0, index + 1 == count);
            new.must(
                json!({ "command": "import-part", "data": data, "first": first, "last": last }),
            );
        }
        assert_eq!(new.played_and_won()[0], games);
    }
    let stray = json!({ "command": "import-part", "data": "", "first": false, "last": true });
    assert_eq!(old.send(stray)["error"]["code"], "no-first-part");
}

#[test]
fn damage_in_a_history_costs_no_sound_game() {
    let history = four_games().export("history");
    let last_game = history.trim_end().rmatch_indices('\n').nth(1).unwrap().0;
    let damaged = [
        (history.replace("[\"TS-JD\"]", "[\"TS-QD\"]"), 4),
        (history.replace("[\"TS-JD\"]", "7"), 3),
        (history.replacen("\"version\":4", "\"version\":99", 1), 3),
        (history.replacen("\"lines\"", "\"daily\":\"25/12/2026\",\"lines\"", 1), 4),
        (history[..last_game + 40].to_owned(), 3),
    ];
    for (file, games) in damaged {
        let mut window = Window::new();
        let reply = window.import(&file);
        assert_eq!((codes(&reply), window.played_and_won()[0]), (vec!["import-warning"], games));
    }
}

#[test]
fn json_that_is_not_ours_is_refused_in_plain_words() {
    let files = [
        "{",
        "{\"a\":[1,}",
        "{\"games\":{",
        "{\"cards\":[]}",
        "{\"version\":3,\"games\":{}}",
        "{} {}",
    ];
    for file in files {
        let error = Window::new().import(file)["error"].take();
        assert_eq!(error["code"], "bad-file", "{file}");
        assert!(
            !["EOF", "expected", "line 1 column"].iter().any(|it| error.to_string().contains(it))
        );
    }
}

#[test]
fn a_stored_game_with_an_illegal_move_is_exported_as_far_as_it_is_sound() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.deal("1");
    window.play("TS-JD TH-JS");
    let name = &disk.names("games")[0];
    disk.put(name, String::from_utf8(disk.get(name)).unwrap().replace("TH-JS", "TH-JD").as_bytes());
    let mut new = Window::new();
    assert!(codes(&new.import(disk.window().export("history"))).is_empty());
    assert_eq!(new.lines(), ["TS-JD"]);
}

#[test]
fn an_import_that_cannot_be_stored_fails_with_true_counts() {
    let (history, disk) = (four_games().export("history"), Disk::default());
    disk.contents().changes_left = Some(1);
    let error = disk.window().import(&history)["error"].take();
    let message = error["message"].as_str().unwrap();
    assert!(
        message
            .starts_with("Games added: 1 of the 4 in the file. Games that could not be saved: 3.")
    );
    assert_eq!(disk.names("games").len(), 1);
}

#[test]
fn a_backup_that_lacks_a_game_says_so() {
    let disk = Disk::default();
    disk.window().deal("1");
    disk.contents().unreadable = Some("games/1".to_owned());
    let reply = disk.window().must(json!({ "command": "export", "format": "history" }));
    assert_eq!(codes(&reply), ["cannot-read", "export-incomplete"]);
}

#[test]
fn whatever_opens_from_a_mangled_file_makes_a_backup_that_opens_whole() {
    let samples = [
        include_str!("../samples/v1/games/1798200000000-000001.json"),
        include_str!("../samples/v2/games/1798200000000-000001.json"),
        include_str!("../samples/v2/pending/1798200040000-000003_5f3a.json"),
    ];
    let games = |history: String| history.split_once('\n').unwrap().1.to_owned();
    for sample in samples {
        for index in (0..sample.len()).step_by(3) {
            let (disk, mut file) = (Disk::default(), sample.as_bytes().to_vec());
            file[index] = b"9 \"+:=K}"[index / 3 % 8];
            disk.put("games/1-1.json", &file);
            let backup = disk.window().export("history");
            let mut other = Window::new();
            assert!(codes(&other.import(&backup)).is_empty(), "{backup}");
            assert_eq!(games(other.export("history")), games(backup));
        }
    }
}

#[test]
fn two_games_with_one_id_both_stay() {
    let mut window = Window::new();
    window.deal("1");
    window.play("TS-JD");
    let other = window
        .export("history")
        .replace("\"deal\":\"1\"", "\"deal\":\"2\"")
        .replace("TS-JD", "6S-7H");
    (0..2).for_each(|_| drop(window.import(&other)));
    assert_eq!(window.figures(["unfinished"]), [2]);
}
