//! What is opened is what is shown, and help is never a surprise.

use serde_json::{Value, json};

use crate::window::{DEAD_END, Disk, Window, codes, offers};

fn record(moves: &str) -> Value {
    json!({ "command": "visit", "text": format!("Deal: 1\nMoves: {moves}") })
}

#[test]
fn a_record_opens_at_its_own_move_unless_the_player_has_played_on_from_it() {
    let (long, short) = (record("TS-JD TH-JS 8D-9C"), record("TS-JD"));
    let disk = Disk::default();
    for (request, moves) in [(&short, 1), (&long, 3), (&short, 1), (&long, 3), (&short, 1)] {
        let reply = disk.window().must(request.clone());
        assert_eq!(reply["view"]["moves"], moves);
        assert!(offers(&reply).is_empty(), "no game was left that a list has");
    }
    let mut window = disk.window();
    assert_eq!(window.play("TH-JS")["view"]["moves"], 2);
    assert_eq!(window.must(short)["view"]["moves"], 2);
    assert_eq!(window.must(long)["view"]["moves"], 3);
    assert_eq!(window.past("state"), ["unfinished"]);
}

#[test]
fn playing_on_from_the_review_of_a_game_that_is_not_won_continues_it() {
    for gives_up in [false, true] {
        let mut window = Window::new();
        window.deal("1");
        let id = window.play("TS-JD TH-JS")["game"]["id"].take();
        gives_up.then(|| window.ask("give-up"));
        window.visit("2");
        let reply = window.must(json!({ "command": "play-on", "game": id, "at": 0 }));
        assert_eq!([&reply["game"]["id"], &reply["view"]["moves"]], [&id, &json!(0)]);
        window.win();
        assert_eq!(window.played_and_won(), [1, 1]);
    }
}

#[test]
fn a_nudge_counts_after_the_puzzle_is_left_and_set_again() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.deal("puzzle:17");
    window.ask("nudge");
    let mut window = disk.window();
    assert_eq!(window.deal("puzzle:17")["game"]["helped"], true);
    let reply = window.solve();
    assert!(reply["situation"]["prompt"]["text"].as_str().unwrap().starts_with("Solved, with"));
    assert_eq!(window.deal("puzzle:17")["game"]["helped"], false);
}

#[test]
fn asking_whether_a_puzzle_can_be_won_gets_its_goal_and_is_no_help() {
    let mut window = Window::new();
    window.deal("puzzle:17");
    let reply = window.ask("verdict");
    assert_eq!(reply["say"], "You need not win a puzzle. Turn over a card in 4 moves.");
    assert_eq!(reply["game"]["helped"], false);
    window.miss();
    let reply = window.ask("rewind");
    assert_eq!((&reply["view"]["moves"], &reply["game"]["helped"]), (&json!(0), &json!(false)));
}

#[test]
fn a_review_in_mid_game_says_once_and_beforehand_that_it_is_help() {
    let glance = json!({ "command": "glance", "ask": true });
    for deal in ["1", "puzzle:17"] {
        let mut window = Window::new();
        window.deal(deal);
        let warned = window.must(glance.clone());
        assert_eq!((&warned["review"], &warned["game"]["helped"]), (&json!(null), &json!(false)));
        assert_eq!(offers(&warned), ["review"]);
        let reply = window.must(glance.clone());
        assert!(reply["review"].is_object() && codes(&reply).is_empty());
        assert_eq!(reply["game"]["helped"], true);
        assert_ne!(reply["situation"]["prompt"]["kind"], "would-peek");
    }
    let mut script = Window::new();
    script.deal("1");
    assert_eq!(codes(&script.ask("review")), ["peeked"]);
}

#[test]
fn asking_for_a_verdict_says_once_and_beforehand_that_it_is_help() {
    let mut window = Window::new();
    for deal in ["1", "2"] {
        window.deal(deal);
        let warned = window.ask("ask-verdict");
        assert_eq!((&warned["verdict"], &warned["game"]["helped"]), (&json!(null), &json!(false)));
        assert_eq!(offers(&warned), ["peek"]);
        let reply = if deal == "1" { window.take("peek") } else { window.ask("ask-verdict") };
        assert!(reply["verdict"].is_string() && codes(&reply).is_empty());
        assert_eq!(reply["game"]["helped"], true);
        assert_ne!(reply["situation"]["prompt"]["kind"], "would-peek");
    }
    window.deal("3");
    window.ask("hint");
    assert!(window.ask("ask-verdict")["verdict"].is_string(), "there is nothing left to lose");
}

#[test]
fn a_peek_with_no_warning_says_once_that_it_was_help() {
    for command in ["verdict", "solution", "show-me"] {
        let mut window = Window::new();
        window.deal("1");
        assert_eq!(codes(&window.ask(command)), ["peeked"], "{command}");
        assert!(codes(&window.ask(command)).is_empty(), "{command}");
    }
}

#[test]
fn a_rewind_is_help_that_says_so_or_else_nothing() {
    let mut window = Window::new();
    window.open(DEAD_END);
    assert_eq!(window.send(json!({ "command": "rewind" }))["error"]["code"], "never-winnable");
    assert_eq!(window.ask("view")["game"]["helped"], false);
    window.deal("1");
    let reply = window.ask("rewind");
    assert_eq!(codes(&reply), ["peeked"]);
    assert_eq!(reply["game"]["helped"], true);
}
