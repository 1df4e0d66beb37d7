use serde_json::{Value, json};
use yukon_session::Help;

use crate::window::{DAY, Disk, ENDGAME, NOON, Window, each};

/// A win, a loss, a win with help and a win from a board, a day apart.
pub fn four_games() -> Window {
    let mut window = Window::new();
    window.deal("1");
    window.win();
    window.now += DAY;
    window.deal("1");
    window.play("TS-JD");
    window.now += DAY;
    window.deal("2");
    window.ask("solution");
    window.win();
    window.now += DAY;
    window.open(ENDGAME);
    window.win();
    window
}

#[test]
fn statistics_add_up_the_finished_games() {
    let mut window = four_games();
    let stats = window.ask("stats")["stats"].take();
    let figures = ["played", "won", "won_with_help", "won_without_help", "streak", "best_streak"]
        .map(|name| &stats[name]);
    assert_eq!(figures, [4, 3, 1, 2, 2, 2]);
    let first = window.ask("history")["history"][3].take();
    assert_eq!(
        [&stats["fewest_moves"], &stats["best_time_ms"]],
        [&first["moves"], &first["elapsed_ms"]]
    );
    let period = &stats["timeline"][2];
    assert_eq!([&period["from"], &period["lost"]], [&json!("2026-12-27"), &json!(1)]);
    assert_eq!(period["text"], "From 27 Dec 2026: won 1 of 2, 1 with help.");
    let figures = stats["figures"].as_array().unwrap();
    assert_eq!(figures[2], json!({ "name": "win-rate", "label": "Win rate", "value": "75%" }));
}

#[test]
fn a_game_has_one_result_whatever_is_undone_or_reopened() {
    let mut window = Window::new();
    window.open(ENDGAME);
    window.win();
    let record = window.must(json!({ "command": "export", "format": "record" }))["text"].take();
    window.ask("restart");
    window.win();
    window.ask("undo");
    window.must(json!({ "command": "play-on", "at": 1 }));
    window.win();
    window.open(record.as_str().unwrap());
    window.ask("undo");
    window.ask("redo");
    window.must(json!({ "command": "new", "text": ENDGAME, "practice": true }));
    window.win();
    window.deal("1");
    assert_eq!(window.played_and_won(), [1, 1]);
}

#[test]
fn kpats_statistics_are_added_once_however_often_they_are_imported() {
    let mut window = four_games();
    for (total, played) in [(10, 14), (10, 14), (12, 16), (10, 16)] {
        window.import(format!("[Scores]\ntotal10={total}\nwon10=6\nmaxwinstreak10=5\n"));
        assert_eq!(window.played_and_won(), [played, 9]);
    }
    assert_eq!(window.ask("stats")["stats"]["best_streak"], 5);
}

fn win(window: &mut Window) {
    window.open(ENDGAME);
    window.play("QH-F KH-F");
}

/// Gives a game up for a new deal, and gives its id.
fn lose(window: &mut Window) -> Value {
    window.deal("1");
    let id = window.play("TS-JD")["game"]["id"].take();
    window.deal("2");
    id
}

#[test]
fn returning_to_a_lost_game_moves_no_date_or_streak_and_winning_it_counts() {
    let mut window = Window::new();
    (0..2).for_each(|_| win(&mut window));
    let lost = lose(&mut window);
    (0..2).for_each(|_| win(&mut window));
    let order = window.past("id");
    window.now += 3 * DAY;
    assert_eq!(each(&window.go_to(&lost)["situation"]["badges"], "code"), ["given-up"]);
    window.play("TH-JS");
    window.deal("2");
    assert_eq!(window.figures(["played", "won", "streak", "best_streak"]), [5, 4, 2, 2]);
    window.go_to(&lost);
    window.win();
    assert_eq!(window.figures(["played", "won", "streak", "best_streak"]), [5, 5, 2, 2]);
    assert_eq!((window.past("id"), window.past("date")), (order, vec![json!("2026-12-25"); 5]));
}

#[test]
fn streaks_follow_the_true_order_of_results_whatever_the_clock_says() {
    let times = [NOON, NOON + 30_000 * DAY, DAY, NOON - DAY];
    for case in 0..256_usize {
        let disk = Disk::default();
        for (index, is_win) in [true, false, true, true].into_iter().enumerate() {
            // The stored order is only a shortcut.
            if case % 3 == 0 {
                disk.delete("order.json");
            }
            let mut window = Window { now: times[case >> (2 * index) & 3], ..disk.window() };
            if is_win { win(&mut window) } else { drop(lose(&mut window)) }
        }
        assert_eq!(disk.window().figures(["streak", "best_streak"]), [2, 2], "case {case}");
    }
}

#[test]
fn a_replay_is_marked_and_sets_no_record() {
    let mut window = Window::new();
    window.deal("1");
    window.play("TS-JD");
    assert_eq!(window.settle()["situation"]["badges"], json!([]));
    window.deal("1");
    assert_eq!(each(&window.settle()["situation"]["badges"], "code"), ["replay"]);
    window.win();
    assert_eq!(window.past("replay"), [true, false]);
    let figures = window.figures(["won_without_help", "best_time_ms", "fewest_moves"]);
    assert_eq!(figures, [json!(1), Value::Null, Value::Null]);
}

#[test]
fn help_in_one_try_marks_the_wins_after_it_and_none_before() {
    let mut window = Window::new();
    let first = lose(&mut window);
    window.deal("1");
    window.win();
    window.must(json!({ "command": "review", "game": first }));
    window.deal("1");
    window.win();
    assert_eq!(window.past("helped"), [true, false, true]);
}

#[test]
fn a_solution_seen_without_a_move_or_through_a_host_still_bars_the_records() {
    for is_host in [false, true] {
        let disk = Disk::default();
        let mut window = disk.window();
        window.deal("1");
        if is_host {
            disk.window().session.note_help(None, Help::Solution).unwrap();
        } else {
            window.ask("solution");
            window.deal("1");
        }
        window.win();
        assert_eq!(window.figures(["won_with_help", "best_time_ms"]), [json!(1), Value::Null]);
    }
}

#[test]
fn records_are_kept_with_and_without_help() {
    let mut window = Window::new();
    window.deal("1");
    window.play("TS-JD");
    window.now += 100_000;
    window.ask("undo");
    let slow = window.win()["game"]["elapsed_ms"].take();
    window.deal("2");
    window.ask("hint");
    let quick = window.win()["game"]["elapsed_ms"].take();
    assert_eq!(window.figures(["best_time_ms", "best_time_without_help_ms"]), [quick, slow]);
    assert_eq!(window.figures(["after_win"]), ["Won 2 of 2. Streak: 2. That is your best time."]);
}

#[test]
fn a_request_with_an_offset_gets_its_own_date_and_daily() {
    let mut window = Window::new();
    let in_auckland = |command| json!({ "command": command, "deal": "daily", "utc_offset": 780 });
    assert_eq!(window.must(in_auckland("new"))["view"]["daily"], "2026-12-26");
    assert_eq!(window.must(in_auckland("visit"))["game"]["title"], "Daily, 26 Dec 2026");
    window.win();
    // The date stays the one where the game was played.
    let past =
        window.must(json!({ "command": "history", "utc_offset": -600 }))["history"][0].take();
    let names = ["date", "when", "title"].map(|name| &past[name]);
    assert_eq!(names, ["2026-12-26", "26 Dec 2026", "Daily, 26 Dec 2026"]);
    assert_eq!(window.ask("stats")["stats"]["timeline"][0]["from"], "2026-12-26");
}

#[test]
fn the_clock_runs_after_a_reload_and_a_hint_but_not_through_another_games_review() {
    let disk = Disk::default();
    let mut window = disk.window();
    let other = lose(&mut window);
    window.play("6S-7H");
    let mut window = disk.window();
    let time_after = |window: &mut Window, pause: u64| {
        let before = window.ask("view")["game"]["elapsed_ms"].as_u64().unwrap();
        window.now += pause - 1000;
        window.ask("view")["game"]["elapsed_ms"].as_u64().unwrap() - before
    };
    window.ask("resume");
    assert_eq!(time_after(&mut window, 100_000), 100_000);
    window.ask("hint");
    assert_eq!(time_after(&mut window, 100_000), 100_000);
    window.ask("hint");
    window.must(json!({ "command": "review", "game": other }));
    assert_eq!(time_after(&mut window, 50_000), 0);
}

#[test]
fn the_headline_has_a_trend_from_six_games_and_given_up_games_follow_the_unfinished() {
    let mut window = Window::new();
    for is_won in [false, true, false, true, true, false] {
        assert!(window.ask("stats")["stats"]["trend"].is_null());
        window.deal("1");
        if is_won {
            window.win();
        } else {
            window.play("5C-6H");
            window.ask("give-up");
        }
    }
    let [headline, trend] = window.figures(["headline", "trend_text"]);
    assert_eq!(headline, "You have won 3 of 6 games.");
    assert!(
        trend.as_str().unwrap().starts_with("You won 2 of your last 3, and 1 of the 3 before.")
    );

    window.deal("1");
    window.play("5C-6H");
    window.visit("2");
    window.play("6S");
    window.ask("give-up");
    let listed = window.ask("unwon")["history"].take();
    assert_eq!(
        crate::window::each(&listed, "state"),
        ["unfinished", "lost", "lost", "lost", "lost"]
    );
    assert_eq!(listed[1]["offers"][0]["action"], "continue");
}
