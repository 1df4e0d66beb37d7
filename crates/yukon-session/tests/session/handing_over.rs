//! Continuing a game on another device.

use serde_json::{Value, json};

use crate::challenges::{follow, forged};
use crate::window::Window;

fn hand_over(window: &mut Window) -> (String, usize) {
    let request = json!({ "command": "hand-over", "address": "https://example.org/" });
    let handover = window.must(request)["handover"].take();
    (handover["link"].as_str().unwrap().to_owned(), handover["qr"].as_array().unwrap().len())
}

#[test]
fn a_game_arrives_as_it_was_and_merges_when_it_comes_back() {
    let (mut desk, mut phone) = (Window::new(), Window::new());
    desk.deal("1");
    desk.ask("hint");
    desk.play("5C-6H TS-JD");
    desk.ask("undo");
    let (link, _) = hand_over(&mut desk);
    phone.deal("2");
    let (left, arrived) = (desk.ask("view"), follow(&mut phone, &link));
    assert_eq!(arrived["view"], left["view"]);
    for field in ["id", "stamp", "helped", "can_redo", "elapsed_ms"] {
        assert_eq!(arrived["game"][field], left["game"][field], "{field}");
    }

    phone.play("8D-9C");
    assert_eq!(follow(&mut phone, &link)["view"]["moves"], 2, "an old link takes nothing back");
    phone.win();
    desk.play("TS-JD 8D-9C");
    let (back, _) = hand_over(&mut phone);
    assert_eq!(follow(&mut desk, &back)["view"]["status"], "won");
    assert!(desk.lines().contains(&"5C-6H TS-JD 8D-9C".to_owned()));
    desk.import(phone.export("history"));
    assert_eq!(desk.figures(["played", "won_with_help", "unfinished"]), [1, 1, 0]);
}

#[test]
fn a_game_of_many_tries_still_fits_a_code_that_a_camera_can_read() {
    let (mut desk, mut phone) = (Window::new(), Window::new());
    let (mut reply, mut dice) = (desk.deal("1"), yukon_library::Random(1));
    for turn in 1..=590 {
        let legal = reply["view"]["legal"].as_array().unwrap();
        reply = match legal.get(dice.next() as usize % legal.len().max(1)) {
            Some(step) if turn % 40 != 20 => desk.play(step.as_str().unwrap()),
            _ => desk.ask("restart"),
        };
    }
    let (link, size) = hand_over(&mut desk);
    assert!((21..=97).contains(&size), "{size}");
    assert_eq!(follow(&mut phone, &link)["view"], reply["view"]);
    assert_eq!(phone.lines().len(), 1);
    phone.import(desk.export("history"));
    assert_eq!(phone.lines(), desk.lines());
}

#[test]
fn only_one_whole_game_is_taken_from_a_link() {
    let mut desk = Window::new();
    desk.deal("1");
    desk.play("5C-6H TS-JD");
    let ((link, _), history) = (hand_over(&mut desk), desk.export("history"));
    let parsed: Value = serde_json::from_str(&history).unwrap();
    let game = parsed["games"].as_object().unwrap().values().next().unwrap().to_string();
    let illegal = forged("continue", game.replace("TS-JD", "8D-6H"));

    let mut phone = Window::new();
    let before = phone.export("history");
    for bad in [&link[..link.len() - 9], &illegal, &forged("continue", history)] {
        assert_eq!(follow(&mut phone, bad)["error"]["code"], "bad-link");
    }
    assert_eq!(phone.export("history"), before);
    assert_eq!(follow(&mut phone, &forged("continue", game))["view"]["moves"], 2);
}
