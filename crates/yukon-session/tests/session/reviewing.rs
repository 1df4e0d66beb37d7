//! The review of every decision.

use serde_json::{Value, json};

use crate::window::{Disk, Window, each};

const LOSING_LINE: &str = "8S-9D 3S-4D QS-KD 7C-8D";

/// A game that was lost, taken back and won.
fn won_after_all(disk: &Disk) -> Window {
    let mut window = disk.window();
    window.deal("1463791851");
    window.play(LOSING_LINE);
    window.ask("undo");
    window.win();
    window
}

#[test]
fn a_glance_has_the_turning_point_and_the_rest_has_every_chance() {
    let mut window = Window::new();
    window.deal("1463791851");
    window.play(LOSING_LINE);
    let glance = window.ask("glance")["review"].take();
    assert_eq!([&glance["losing_move"], &glance["complete"]], [&json!(4), &json!(false)]);
    assert_eq!([&glance["better_move"], &glance["steps"][0]["chance"]], [&Value::Null; 2]);
    let whole = window.must(glance["rest"].clone());
    assert_eq!(whole["review"], window.ask("review")["review"]);
    let figure = |at: usize, name: &str| whole["review"]["steps"][at][name].as_f64().unwrap();
    for at in 1..=4 {
        let explained = figure(at - 1, "chance") - figure(at, "cost") + figure(at, "luck");
        assert!((explained - figure(at, "chance")).abs() < 0.001, "move {at}");
    }
    assert!((0.0..=100.0).contains(&whole["review"]["accuracy"].as_f64().unwrap()));
    assert!(each(&whole["review"]["moments"], "kind").contains(&"lost"));
    assert_eq!(whole["cursor"]["better_move"], whole["review"]["better_move"]);
}

#[test]
fn a_win_after_a_lost_line_says_so_and_that_line_can_be_reviewed_and_played_on() {
    let mut window = won_after_all(&Disk::default());
    let review = window.ask("glance")["review"].take();
    assert_eq!(
        review["summary"][1],
        "On the way you took back a line that was lost, by move 4, 7♣ onto 8♦."
    );
    assert!(!review["summary"].to_string().contains("never"));
    let line = window.must(review["undone"][0]["command"].clone());
    assert_eq!([&line["review"]["losing_move"], &line["cursor"]["last"]], [4, 4]);
    let end = window.must(json!({ "command": "preview", "at": 4 }));
    assert_eq!(window.must(end["cursor"]["play_on"].clone())["view"], end["preview"]);
    assert_eq!(window.lines()[0], LOSING_LINE);
}

#[test]
fn a_clean_win_is_still_called_one() {
    let mut window = Window::new();
    window.deal("1");
    window.win();
    assert!(window.ask("glance")["review"]["summary"][0].as_str().unwrap().contains("never lost"));
    // A record does not say what was taken back.
    let mut reader = Window::new();
    reader.open(&window.export("record"));
    let summary = reader.ask("glance")["review"]["summary"].to_string();
    assert!(summary.contains("You won") && !summary.contains("never"), "{summary}");
}

#[test]
fn bad_choices_are_listed_with_a_better_plan_that_can_be_played() {
    let mut window = Window::new();
    let mut careless_games = (1..10).map(|deal| {
        window.deal(&deal.to_string());
        for turn in 0..20 {
            let legal = window.ask("view")["view"]["legal"].take();
            let Some(step) = legal.as_array().unwrap().iter().cycle().nth(turn * 7) else { break };
            window.play(step.as_str().unwrap());
        }
        window.ask("review")["review"].take()
    });
    let review =
        careless_games.find(|it| each(&it["moments"], "kind").contains(&"choice")).unwrap();
    let moments = review["moments"].as_array().unwrap();
    let at = &moments.iter().find(|moment| moment["kind"] == "choice").unwrap()["at"];
    let cursor = window.must(json!({ "command": "preview", "at": at }))["cursor"].take();
    assert!(cursor["comment"].as_str().unwrap().contains("Better: "), "{cursor}");
    let view = window.must(cursor["play_on"].clone())["view"].take();
    let card = cursor["plan"]["arrows"][0]["card"].as_str().unwrap();
    assert_ne!(view["picks"][card]["destinations"], json!([]));
    assert!(moments.len() <= 7 && review["accuracy"].as_f64().unwrap() < 100.0);
}

#[test]
fn the_table_face_up_is_help_until_the_game_is_won() {
    let mut window = Window::new();
    window.deal("1");
    let reply = window.must(json!({ "command": "face-up", "at": 0 }));
    let dealt = "1".parse::<yukon_core::Deal>().unwrap().layout().start();
    let buried = dealt.face_down(yukon_core::Column::ALL[6]).iter().map(ToString::to_string);
    assert_eq!(reply["face_down"][6], json!(Vec::from_iter(buried)));
    window.win();
    window.deal("2");
    window.win();
    window.must(json!({ "command": "face-up", "at": 0 }));
    assert_eq!(window.past("helped"), [false, true]);
}

#[test]
fn a_follow_up_grades_each_finished_game_for_the_statistics_and_is_no_help() {
    let disk = Disk::default();
    let mut window = won_after_all(&disk);
    window.settle();
    window.deal("1");
    window.settle();
    window.play("TS-JD TH-JS");
    window.deal("2");
    for _ in 0..2 {
        let follow_ups = window.settle()["situation"]["follow_ups"].take();
        window.must(follow_ups[0]["command"].clone());
    }
    assert_eq!(window.settle()["situation"]["follow_ups"], json!([]));
    let stats = disk.window().ask("stats")["stats"].take();
    assert!(stats["accuracy"].is_u64() && stats["accuracy"] == stats["timeline"][0]["accuracy"]);
    assert_eq!([&stats["won_without_help"], &stats["won_without_undo"]], [1, 0]);
    let played_by_level =
        stats["by_level"].as_array().unwrap().iter().map(|it| it["played"].as_u64());
    assert_eq!(played_by_level.sum::<Option<u64>>(), Some(2));
    window.win();
    window.ask("undo");
    assert_eq!(window.figures(["won_without_undo"]), [1]);
}

#[test]
fn a_losing_move_is_never_called_both_bad_luck_and_a_bad_choice() {
    let mut window = Window::new();
    window.open("Deal: 172\nMoves: QS-KH JD-QS 7D-8C");
    let review = window.ask("review")["review"].take();
    assert_eq!([&review["blame"], &review["steps"][3]["grade"]], ["bad-luck", "mistake"]);
    let summary = review["summary"].to_string();
    assert!(summary.contains("close call") && !summary.contains("bad luck"), "{summary}");
}

#[test]
fn playing_on_from_a_review_avoids_the_losing_move_and_names_the_one_that_wins() {
    for is_past in [false, true] {
        let mut window = Window::new();
        window.deal("7");
        let game = window.play("2C-3D 6C-7D 8S-9H KS-E JC-QD 9H-TC 2S-F 3D-4S KD-E 4H-5S TC-JH")["game"]["id"].take();
        if is_past {
            window.visit("1");
        }
        let reply = window.must(json!({ "command": "review", "game": game }));
        let key = reply["review"]["better_plan"].as_array().unwrap().last().unwrap();
        let key = window.session.words().step(key.as_str().unwrap().parse().unwrap());
        assert!(reply["cursor"]["comment"].as_str().unwrap().ends_with(&format!("then {key}.")));
        window.must(reply["cursor"]["play_on"].clone());
        assert_ne!(window.ask("hint")["hint"]["move"], "TC-JH");
    }
}
