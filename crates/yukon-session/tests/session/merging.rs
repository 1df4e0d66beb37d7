//! Two devices, or two windows, and what each has stored.

use serde_json::{Value, json};

use crate::amending::{amend, two_moves_in};
use crate::window::{DAY, Disk, NOON, Window, codes};

const CONFLICT_MARKS: [&str; 3] =
    [".sync-conflict-20261225-120000-ABCDEFG", " (laptop's conflicted copy 2026-12-25)", "-LAPTOP"];

fn exchange(a: &mut Window, b: &mut Window) {
    let [from_a, from_b] = [a.export("history"), b.export("history")];
    assert_eq!([&a.import(from_b)["ok"], &b.import(from_a)["ok"]], [true; 2]);
}

/// Another device that has taken up this one's game.
fn second_device(first: &mut Window) -> Window {
    let mut second = Window { now: first.now, ..Window::new() };
    second.import(first.export("history"));
    second.ask("resume");
    second
}

fn play_towards_a_win(window: &mut Window, count: usize) {
    let verdict = yukon_solver::solve(window.session.position().unwrap(), Default::default());
    let yukon_solver::Verdict::Winnable(line) = verdict else { panic!("{verdict:?}") };
    line[..count].iter().for_each(|step| drop(window.play(&step.to_string())));
}

fn puzzles_played(window: &mut Window) -> usize {
    window.ask("puzzles")["puzzles"]["ratings"].as_array().unwrap().len() - 1
}

fn solve_puzzles(window: &mut Window, numbers: std::ops::Range<u32>) {
    for number in numbers {
        window.deal(&format!("puzzle:{}", number * 5 + 1));
        window.solve();
    }
}

#[test]
fn small_documents_go_to_a_spare_copy_while_another_holds_the_lock() {
    let disk = Disk::default();
    let [mut first, mut second] = [disk.window(), disk.window()];
    solve_puzzles(&mut first, 0..2);
    let filed = disk.get("puzzles.json");
    disk.contents().is_locked = true;
    solve_puzzles(&mut first, 2..4);
    solve_puzzles(&mut second, 4..6);
    first.must(json!({ "command": "settings", "change": { "theme": "dark" } }));
    second.must(json!({ "command": "settings", "change": { "felt": "wine" } }));
    assert!(first.session.is_saved() && second.session.is_saved());
    assert_eq!(disk.get("puzzles.json"), filed);
    for is_locked in [true, false, false] {
        disk.contents().is_locked = is_locked;
        let mut window = disk.window();
        assert_eq!(puzzles_played(&mut window), 6);
        let settings = window.ask("settings")["settings"].take();
        assert_eq!([&settings["theme"], &settings["felt"]], ["dark", "wine"]);
    }
    assert_eq!(disk.names("pending"), [""; 0]);
}

#[test]
fn a_logbook_that_is_cut_keeps_every_result_before_the_cut() {
    let disk = Disk::default();
    solve_puzzles(&mut disk.window(), 0..3);
    let whole = disk.get("puzzles.json");
    for (cut, kept) in [(2, 3), (20, 2)] {
        let (copy, left) = (disk.copy(), &whole[..whole.len() - cut]);
        copy.put("puzzles.json", left);
        let mut window = copy.window();
        assert_eq!(codes(&window.ask("puzzles")), ["damaged"]);
        assert_eq!(puzzles_played(&mut copy.window()), kept);
        let mut elsewhere = Window::new();
        assert_eq!(codes(&elsewhere.import(left)), ["import-warning"]);
        assert_eq!(puzzles_played(&mut elsewhere), kept);
    }
}

#[test]
fn a_game_whose_file_is_cut_after_its_facts_keeps_its_records() {
    for (cut, is_won) in [(2, true), (100, true), (2, false)] {
        let disk = Disk::default();
        let mut window = disk.window();
        window.deal("1");
        play_towards_a_win(&mut window, 2);
        is_won.then(|| window.win());
        let name = &disk.names("games")[0];
        let whole = disk.get(name);
        disk.put(name, &whole[..whole.len() - cut]);
        let mut window = disk.window();
        assert_eq!(codes(&window.ask("view")), ["damaged"]);
        (!is_won).then(|| window.win());
        assert!(window.figures(["best_time_without_help_ms"])[0].is_number(), "{cut}");
    }
}

#[test]
fn totals_that_are_cut_never_show_games_without_their_wins() {
    let whole = br#"{"version":1,"played":70,"won":31,"best_streak":4,"fewest_moves":92}"#;
    for end in 0..=whole.len() {
        let disk = Disk::default();
        disk.put("kpat-statistics.json", &whole[..end]);
        let expected = if end > 33 { [70, 31] } else { [0, 0] };
        assert_eq!(disk.window().played_and_won(), expected, "{end}");
    }
}

#[test]
fn a_win_keeps_its_help_and_its_time_whatever_another_device_does_later() {
    let mut winner = Window::new();
    winner.visit("daily");
    play_towards_a_win(&mut winner, 2);
    let mut other = second_device(&mut winner);
    winner.win();
    let names = ["won_without_help", "best_time_without_help_ms", "won_without_undo"];
    let figures = winner.figures(names);
    let result = winner.ask("calendar")["calendar"]["days"].take();
    other.now = winner.now;
    for command in ["undo", "hint", "redo", "solution"] {
        other.now += 100_000;
        other.ask(command);
    }
    other.must(json!({ "command": "clock", "running": false }));
    exchange(&mut winner, &mut other);
    assert_eq!(figures[0], 1);
    for window in [&mut winner, &mut other] {
        assert_eq!(window.figures(names), figures);
        let reply = window.ask("calendar");
        assert_eq!(
            (&reply["calendar"]["days"], &reply["game"]["helped"]),
            (&result, &json!(false))
        );
    }
}

#[test]
fn a_real_table_that_is_won_stays_won_when_another_device_edits_it() {
    let mut winner = Window::new();
    winner.open("Foundations: KC KD 8H KS\nX X TH 9H\nKH\n-\n-\n-\n-\n-");
    winner.play("9H-F");
    let mut editor = second_device(&mut winner);
    winner.must(json!({ "command": "move", "move": "TH-F", "turned": ["JH"] }));
    winner.play("JH-F QH-F KH-F");
    assert_eq!(amend(&mut editor, "KH", "QH")["ok"], true);
    exchange(&mut winner, &mut editor);
    for window in [&mut winner, &mut editor] {
        assert_eq!(window.figures(["played", "won", "unfinished"]), [1, 1, 0]);
    }
}

#[test]
fn a_real_table_that_is_edited_on_two_devices_is_one_game() {
    for (right, is_the_same) in [("7H", true), ("2H", false)] {
        let mut first = two_moves_in();
        let mut second = second_device(&mut first);
        let ids = [amend(&mut first, "4H", "7H"), amend(&mut second, "4H", right)];
        assert_eq!(ids[0]["game"]["id"] == ids[1]["game"]["id"], is_the_same);
        exchange(&mut first, &mut second);
        assert_eq!(first.past("state"), ["unfinished"]);
        assert_eq!(first.past("id"), second.past("id"));
    }
}

#[test]
fn undo_and_redo_on_a_device_that_is_behind_set_nobody_back() {
    let mut behind = Window::new();
    behind.deal("1");
    play_towards_a_win(&mut behind, 3);
    let mut ahead = second_device(&mut behind);
    play_towards_a_win(&mut ahead, 5);
    (0..10).for_each(|_| drop([behind.ask("undo"), behind.ask("redo")]));
    assert_eq!(ahead.import(behind.export("history"))["view"]["moves"], 8);
    let reply = behind.import(ahead.export("history"));
    assert_eq!(reply["view"]["moves"], 8);
    assert!(!reply["say"].as_str().unwrap().contains("lines"));
    // Whoever has seen those moves, and takes one back, means it.
    behind.ask("undo");
    assert_eq!(ahead.import(behind.export("history"))["view"]["moves"], 7);
}

#[test]
fn a_result_from_the_future_leaves_later_ones_in_their_true_order() {
    let mut devices = [Window { now: NOON + 3650 * DAY, ..Window::new() }, Window::new()];
    let finish = |window: &mut Window, number: u32| {
        window.deal(&number.to_string());
        let step = window.ask("view")["view"]["legal"][0].take();
        window.play(step.as_str().unwrap());
        window.ask("give-up");
        window.deal(&format!("puzzle:{}", number * 5 + 1));
        if number.is_multiple_of(2) {
            window.miss()
        } else {
            window.solve()
        };
    };
    finish(&mut devices[0], 1);
    let mut alone = Window::new();
    finish(&mut alone, 1);
    let [a, b] = &mut devices;
    exchange(a, b);
    for (number, device) in (2..).zip([0, 0, 0, 1, 0, 1, 1, 0]) {
        devices[device].now = NOON + u64::from(number) * 60_000;
        finish(&mut devices[device], number);
        finish(&mut alone, number);
    }
    let [a, b] = &mut devices;
    exchange(a, b);
    for window in [a, b] {
        assert_eq!(window.past("deal"), alone.past("deal"));
        let ratings = |window: &mut Window| window.ask("puzzles")["puzzles"]["ratings"].take();
        assert_eq!(ratings(window), ratings(&mut alone));
    }
}

#[test]
fn conflict_copies_are_merged_and_only_those_of_a_syncing_program_are_removed() {
    for mark in CONFLICT_MARKS {
        let (here, there) = (Disk::default(), Disk::default());
        let [mut ours, mut theirs] = [here.window(), there.window()];
        for (window, puzzles) in [(&mut ours, 0..2), (&mut theirs, 2..3)] {
            solve_puzzles(window, puzzles);
            window.visit("daily");
        }
        play_towards_a_win(&mut ours, 1);
        theirs.win();
        theirs.must(json!({ "command": "settings", "change": { "felt": "wine" } }));
        ours.must(json!({ "command": "settings", "change": { "theme": "dark" } }));
        for name in there.names("games").into_iter().chain(there.names("")) {
            here.put(&name.replace(".json", &format!("{mark}.json")), &there.get(&name));
        }
        let is_marked = mark.contains("conflict");
        for mut window in [ours, here.window()] {
            assert_eq!(window.figures(["played", "won", "unfinished"]), [1, 1, 0], "{mark}");
            assert_eq!(puzzles_played(&mut window), 3);
            let settings = window.ask("settings")["settings"].take();
            assert_eq!(settings["theme"], "dark");
            assert_eq!(settings["felt"] == "wine", is_marked);
        }
        let names = [here.names("games"), here.names("")].concat();
        assert_eq!(names.iter().any(|name| name.contains(mark)), !is_marked, "{names:?}");
    }
}

#[test]
fn importing_a_games_own_file_merges_it_in_any_version() {
    for has_id in [true, false] {
        let here = Disk::default();
        let mut ours = here.window();
        ours.deal("1");
        play_towards_a_win(&mut ours, 2);
        let there = here.copy();
        let mut theirs = Window { now: ours.now, ..there.window() };
        theirs.ask("resume");
        theirs.win();
        let mut file: Value = serde_json::from_slice(&there.get(&there.names("games")[0])).unwrap();
        if !has_id {
            file.as_object_mut().unwrap().remove("id");
            file["version"] = json!(2);
        }
        for mut window in [ours, Window::new()] {
            for _ in 0..2 {
                assert_eq!(window.import(file.to_string())["view"]["status"], "won");
                assert_eq!(window.past("state"), ["won"]);
            }
        }
    }
}

#[test]
fn a_game_that_is_left_at_its_end_is_graded_by_the_next_window() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.deal("1");
    play_towards_a_win(&mut window, 12);
    window.ask("give-up");
    let mut next = disk.window();
    let grade = |window: &mut Window| {
        let follow_ups = window.visit("2")["situation"]["follow_ups"].take();
        let mut commands = follow_ups.as_array().unwrap().iter().map(|it| it["command"].clone());
        commands.find(|command| command["command"] == "grade")
    };
    let command = grade(&mut next).unwrap();
    next.must(command);
    assert!(next.figures(["accuracy"])[0].is_number());
    assert_eq!(grade(&mut disk.window()), None);
}

#[test]
fn a_settings_value_may_have_any_letter_case_and_spaces() {
    let disk = Disk::default();
    disk.put(
        "settings.json",
        br#"{"theme":" Dark ","rules":"ALASKA","language":"En","ascii":"On"}"#,
    );
    let reply = disk.window().must(json!({ "command": "settings", "change": { "felt": "WINE " } }));
    assert!(codes(&reply).is_empty());
    let values = ["theme", "rules", "language", "ascii", "felt"].map(|it| &reply["settings"][it]);
    assert_eq!(json!(values), json!(["dark", "alaska", "en", true, "wine"]));
}

#[test]
fn a_new_deal_gives_a_game_up_even_while_its_file_cannot_be_read() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.deal("1");
    window.play("TS-JD");
    disk.contents().unreadable = Some("games".to_owned());
    window.deal("2");
    disk.contents().unreadable = None;
    assert_eq!(disk.window().past("state"), ["lost"]);
}
