//! What stands and what is offered.

use serde_json::{Value, json};

use crate::window::{DEAD_END, ENDGAME, Window, each, offers};

/// Its fourth move loses it.
const LOST_GAME: &str = "Deal: 1463791851\nMoves: 8S-9D 3S-4D QS-KD 7C-8D";

fn prompt(reply: &Value) -> &Value {
    &reply["situation"]["prompt"]
}

#[test]
fn a_prompt_stands_through_everything_but_a_change_of_position() {
    type Arrange = fn(&mut Window) -> Value;
    let arrange: [(&str, Arrange); 7] = [
        ("stuck", |window| window.open(&format!("{DEAD_END}\nMoves: 2S-F"))),
        ("can-finish", |window| window.open(&format!("{ENDGAME}\nMoves: QH-F"))),
        ("hint", |window| window.ask("hint")),
        ("winnable", |window| window.ask("verdict")),
        ("showing", |window| window.ask("show-me")),
        ("arrived", |window| window.visit("1")),
        ("won", |window| window.win()),
    ];
    for (kind, arrange) in arrange {
        let mut window = Window::new();
        window.deal("1");
        window.play("TS-JD");
        arrange(&mut window);
        let before = window.settle();
        assert_eq!(prompt(&before)["kind"], kind);
        window.send(json!({ "command": "move", "move": "8D-6H" }));
        window.send(json!({ "command": "pick", "card": "KH" }));
        window.ask("stats");
        window.go_to(&before["game"]["id"]);
        assert_eq!(prompt(&window.ask("view")), prompt(&before), "{kind}");
        let somali = window.must(json!({ "command": "settings", "change": { "language": "so" } }));
        assert_ne!(prompt(&somali)["text"], prompt(&before)["text"]);
        assert_eq!(offers(&somali), offers(&before));
        let dismissed = window.ask("dismiss");
        assert_eq!(prompt(&dismissed)["kind"] != kind, prompt(&before)["dismissible"] == true);
    }
}

#[test]
fn every_offer_can_be_taken() {
    let mut taken = std::collections::BTreeSet::new();
    let formality = format!("{ENDGAME}\nMoves: QH-F");
    let stuck = format!("{DEAD_END}\nMoves: 2S-F");
    for start in [LOST_GAME, "Deal: 26\nMoves:", "Deal: 1", &formality, &stuck] {
        for asked in ["view", "hint", "verdict", "show-me"] {
            let arrange = || {
                let mut window = Window::new();
                window.open(start);
                window.settle();
                let reply = window.ask(asked);
                (window, reply)
            };
            for action in offers(&arrange().1) {
                arrange().0.take(action);
                taken.insert(action.to_owned());
            }
        }
    }
    assert_eq!(taken.len(), 12, "{taken:?}");
}

#[test]
fn the_way_back_is_offered_only_in_a_game_that_could_once_be_won() {
    let mut window = Window::new();
    window.open(LOST_GAME);
    assert_eq!(offers(&window.ask("verdict")), ["rewind", "review", "why", "new"]);
    let step = window.deal("26")["view"]["legal"][0].take();
    window.play(step.as_str().unwrap());
    let reply = window.ask("verdict");
    assert_eq!(offers(&reply), ["new", "why", "review"]);
    assert!(reply["say"].as_str().unwrap().ends_with("could never be won, however you played."));
}

#[test]
fn a_game_that_is_dead_or_stuck_offers_a_restart_and_a_new_deal() {
    let mut window = Window::new();
    window.deal("26");
    window.settle();
    let mut dead_hints = 0;
    for _ in 0..200 {
        let reply = window.ask("hint");
        if reply["hint"]["reason"].as_str().unwrap().contains("no way forward") {
            assert_eq!(offers(&reply), ["review", "restart", "new", "play-hint"]);
            dead_hints += 1;
        }
        let Some(step) = reply["hint"]["move"].as_str() else { break };
        window.play(step);
    }
    assert_eq!(offers(&window.ask("view")), ["why", "review", "restart", "new"]);
    assert!(dead_hints > 0);
}

#[test]
fn follow_ups_show_a_win_to_its_end_unless_it_is_paused_or_the_player_moves() {
    let next = |reply: &Value| {
        let follow_ups = reply["situation"]["follow_ups"].as_array().unwrap();
        follow_ups.iter().find(|it| it["command"]["command"] == "show-next").cloned()
    };
    let mut window = Window::new();
    window.deal("1");
    let first = next(&window.ask("show-me")).unwrap();
    assert_eq!(next(&window.take("pause")), None);
    assert_ne!(next(&window.take("go-on")).unwrap()["key"], first["key"]);
    window.take("next-move");
    assert_eq!(next(&window.ask("undo")), None);
    assert_eq!(window.send(first["command"].clone())["error"]["code"], "outdated");
    let mut reply = window.ask("show-me");
    while let Some(follow_up) = next(&reply) {
        reply = window.must(follow_up["command"].clone());
    }
    assert_eq!(offers(&reply), ["new", "review"]);
    assert_eq!(window.figures(["won_with_help", "fewest_moves"]), [json!(1), Value::Null]);
}

#[test]
fn the_live_verdict_is_never_that_of_another_position() {
    let mut window = Window::new();
    assert_eq!(window.open(LOST_GAME)["situation"]["sign"], Value::Null);
    window.must(json!({ "command": "settings", "change": { "live_verdict": true } }));
    for verdict in ["unwinnable", "winnable"] {
        assert_eq!(window.ask("view")["situation"]["sign"]["verdict"], Value::Null);
        let reply = window.settle();
        assert_eq!(
            [&reply["situation"]["sign"]["verdict"], &reply["game"]["helped"]],
            [&json!(verdict), &json!(true)]
        );
        assert_eq!([&reply["situation"]["follow_ups"], prompt(&reply)], [&json!([]), &Value::Null]);
        window.ask("undo");
    }
}

#[test]
fn a_deals_level_is_worked_out_once_and_is_no_help() {
    let mut window = Window::new();
    window.deal("172");
    let reply = window.settle();
    assert_eq!(
        [&reply["game"]["level_text"], &reply["game"]["helped"]],
        [&json!("Hard"), &json!(false)]
    );
    window.play("9C-TD");
    assert_eq!(window.past("level"), ["hard"]);
}

#[test]
fn a_reviews_cursor_starts_before_the_losing_move_and_plays_on_from_anywhere() {
    let mut window = Window::new();
    window.open(LOST_GAME);
    let id = window.play("JD-QS")["game"]["id"].take();
    window.deal("1");
    let opened = window.must(json!({ "command": "review", "game": id }));
    let cursor = &opened["cursor"];
    assert_eq!([&cursor["at"], &cursor["earlier"]["at"], &cursor["later"]["at"]], [3, 2, 4]);
    let end = window.must(json!({ "command": "preview", "game": id, "at": 5 }))["cursor"].take();
    assert_eq!(end["later"], Value::Null);
    window.must(cursor["offers"][3]["command"].clone());
    let reply = window.play(opened["review"]["better_move"].as_str().unwrap());
    assert_eq!(each(&reply["situation"]["badges"], "code"), ["given-up"]);
}
