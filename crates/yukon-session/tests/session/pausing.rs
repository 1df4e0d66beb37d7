//! Pausing a game.

use serde_json::{Value, json};

use crate::window::{Window, each};

fn paused() -> (Window, Value) {
    let mut window = Window::new();
    window.deal("1");
    window.play("5C-6H");
    let reply = window.must(json!({ "command": "pause", "paused": true }));
    (window, reply)
}

fn is_paused(reply: &Value) -> bool {
    reply["situation"]["prompt"]["kind"] == "paused"
}

#[test]
fn the_clock_stands_still_whatever_a_front_end_sends_by_itself() {
    let (mut window, reply) = paused();
    assert!(is_paused(&reply));
    window.must(json!({ "command": "settings", "change": { "live_verdict": true } }));
    window.settle();
    window.must(json!({ "command": "clock", "running": true }));
    window.ask("stats");
    window.now += 60_000;
    let later = window.ask("view");
    assert!(is_paused(&later));
    assert_eq!(later["game"]["elapsed_ms"], 1000);

    assert!(!is_paused(&window.take("go-on")));
    assert_eq!(window.ask("view")["game"]["elapsed_ms"], 2000);
}

#[test]
fn anything_done_at_the_table_ends_a_pause() {
    let requests = [
        json!({ "command": "undo" }),
        json!({ "command": "hint" }),
        json!({ "command": "pick", "card": "TS" }),
        json!({ "command": "new", "deal": "2" }),
    ];
    for request in requests {
        assert!(!is_paused(&paused().0.must(request.clone())), "{request}");
    }
}

#[test]
fn a_win_on_show_waits_for_the_end_of_a_pause() {
    let steps_on = |reply: &Value| {
        let follow_ups = reply["situation"]["follow_ups"].as_array().unwrap();
        each(&follow_ups.iter().map(|it| it["command"].clone()).collect(), "command")
            .contains(&"show-next")
    };
    let (mut window, _) = paused();
    assert!(steps_on(&window.ask("show-me")));
    assert!(!steps_on(&window.must(json!({ "command": "pause", "paused": true }))));
    assert!(steps_on(&window.take("go-on")));
}
