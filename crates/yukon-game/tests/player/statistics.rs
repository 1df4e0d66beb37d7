use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::window::{DAY, ENDGAME, Window};

fn import(window: &mut Window, text: &str) -> Value {
    window.send(json!({ "command": "import", "data": BASE64_STANDARD.encode(text) }))
}

/// A win, a loss, a win with help and a win from a board, a day apart.
fn four_games() -> Window {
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
    assert_eq!(
        stats["timeline"][1],
        json!({ "from": "2026-12-26", "won_without_help": 0, "won_with_help": 0, "lost": 1 })
    );
}

#[test]
fn a_game_counts_once_it_is_left_after_a_move_and_going_back_undoes_that() {
    let mut window = Window::new();
    window.deal("2");
    window.deal("1");
    let left = window.play("TS-JD")["view"].take();
    assert_eq!(window.played_and_won(), [0, 0]);
    window.deal("3");
    assert_eq!(window.played_and_won(), [1, 0]);
    assert_eq!(window.ask("open")["view"], left);
    assert_eq!(window.played_and_won(), [0, 0]);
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
fn an_exported_history_is_added_once() {
    let mut old = four_games();
    let history = old.must(json!({ "command": "export", "format": "history" }))["text"].take();
    let history = history.as_str().unwrap();
    let mut new = Window::new();
    let damaged = import(&mut new, &history.replace("\"TS-JD\"", "\"TS-QD\""));
    assert_eq!(damaged["error"]["code"], "bad-file");
    assert_eq!(import(&mut new, &history[..history.len() / 2])["error"]["code"], "bad-file");
    assert_eq!(new.played_and_won(), [0, 0]);
    for added in ["4 of the 4", "0 of the 4"] {
        assert!(import(&mut new, history)["say"].as_str().unwrap().contains(added));
        assert_eq!(new.ask("stats")["stats"], old.ask("stats")["stats"]);
    }
}

#[test]
fn kpats_statistics_are_added_once_however_often_they_are_imported() {
    let mut window = four_games();
    for (total, played) in [(10, 14), (10, 14), (12, 16), (10, 16)] {
        import(&mut window, &format!("[Scores]\ntotal10={total}\nwon10=6\nmaxwinstreak10=5\n"));
        assert_eq!(window.played_and_won(), [played, 9]);
    }
    assert_eq!(window.ask("stats")["stats"]["best_streak"], 5);
}
