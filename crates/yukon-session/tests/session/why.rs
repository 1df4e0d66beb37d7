use std::collections::BTreeSet;

use serde_json::{Value, json};
use yukon_core::{Card, Move, Position, Rules};
use yukon_solver::{Limits, Verdict, solve};

use crate::window::Window;

const TAKEN_EIGHT: &str = "Deal: 1463791851\nMoves: 8S-9D 3S-4D QS-KD 7C-8D";
/// The Jack of spades is shut in once the Queen that it needs has gone home.
const LAST_QUEEN: &str = "Foundations: KC KD JH 9S\n<TS> JS\nQH\nKH\nKS\nQS\n-\n-";

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

fn actions(reply: &Value) -> Vec<&str> {
    let offers = reply["situation"]["prompt"]["offers"].as_array().unwrap();
    offers.iter().map(|offer| offer["action"].as_str().unwrap()).collect()
}

fn is_winnable(position: &Position) -> bool {
    matches!(solve(position, Limits::default()), Verdict::Winnable(_))
}

/// Follows the hints until the game is lost, and gives the position before that, and the move.
fn lose_by_hints(window: &mut Window, deal: &str) -> Option<(Position, Move)> {
    window.deal(deal);
    loop {
        let before = window.session.position().unwrap().clone();
        let step = window.ask("hint")["hint"]["move"].as_str()?.to_owned();
        window.play(&step);
        if !is_winnable(window.session.position().unwrap()) {
            return Some((before, step.parse().unwrap()));
        }
    }
}

fn assert_lights_what_it_names(window: &Window, part: &Value) {
    let text = part["text"].as_str().unwrap();
    let named = Card::all().filter(|&card| text.contains(&window.session.words().card(card)));
    let lit = texts(&part["cards"]).into_iter().map(|card| card.parse().unwrap());
    assert!(BTreeSet::from_iter(named).is_subset(&lit.collect()), "{part}");
}

#[test]
fn a_reason_says_who_waits_for_whom_and_counts_as_help() {
    let mut window = Window::new();
    window.open(LAST_QUEEN);
    window.play("QH-F");
    let reply = window.ask("why");
    let (why, link) = (&reply["why"], &reply["why"]["links"][0]);
    assert_eq!(
        why["text"],
        "Move 1, Q♥ home, lost the game. Your J♠ still needed to go on that Q♥."
    );
    assert_eq!(
        link["text"],
        "J♠ is stuck for good. It cannot go on Q♦, which is on its foundation. It cannot go on Q♥, \
         which is on its foundation. Its foundation first needs 10♠, which lies under it."
    );
    assert_eq!(texts(&why["cards"]), ["QH", "JS"]);
    assert_eq!(link["hidden"], json!([{ "card": "TS", "column": 1, "depth": 0 }]));
    assert_eq!(reply["game"]["helped"], true);

    let standing = window.ask("view");
    let prompt = &standing["situation"]["prompt"];
    assert_eq!((&prompt["kind"], &prompt["cards"]), (&json!("why"), &reply["why"]["cards"]));
    assert_eq!(actions(&standing), ["why-next", "rewind", "review", "new"]);
    assert_ne!(window.ask("undo")["situation"]["prompt"]["kind"], "why");
}

#[test]
fn a_position_that_is_not_proved_lost_names_no_cards() {
    let mut window = Window::new();
    for (board, verdict, is_help) in [
        (LAST_QUEEN.to_owned(), "winnable", true),
        (LAST_QUEEN.replace("<TS> JS", "<??> <??> JS").replace("\nKS", "\n-"), "unknown", false),
    ] {
        window.open(&board);
        let reply = window.ask("why");
        assert_eq!(
            (&reply["why"]["verdict"], &reply["why"]["cards"]),
            (&json!(verdict), &json!([]))
        );
        assert_eq!(reply["game"]["helped"], is_help);
    }
}

#[test]
fn any_position_of_a_past_game_can_be_asked_about() {
    let mut window = Window::new();
    let id = window.open(TAKEN_EIGHT)["game"]["id"].take();
    window.deal("1");
    for (at, verdict) in [(3, "winnable"), (4, "unwinnable")] {
        let reply = window.must(json!({ "command": "why", "game": id, "at": at }));
        assert_eq!(reply["why"]["verdict"], verdict);
        assert_ne!(reply["situation"]["prompt"]["kind"], "why");
        assert_eq!(reply["game"]["helped"], false);
    }
    let refusal = window.send(json!({ "command": "why", "game": id, "at": 5 }));
    assert_eq!(refusal["error"]["code"], "no-such-move");
    assert_eq!(window.must(json!({ "command": "open", "game": id }))["game"]["helped"], true);
}

#[test]
fn reasons_are_short_and_can_be_stepped_through_in_each_language() {
    Rules::ALL.iter().copied().for_each(step_through_reasons);
}

fn step_through_reasons(rules: Rules) {
    let (mut window, mut kinds) = (Window::new(), BTreeSet::new());
    for deal in 1..=60 {
        let language = if deal % 3 == 0 { "so" } else { "en" };
        window.must(json!({ "command": "settings", "change": { "language": language } }));
        window.deal(&format!("{}{deal}", rules.prefix()));
        while is_winnable(window.session.position().unwrap()) {
            let table = window.session.position().unwrap().table();
            let Some(step) = table.legal_moves().into_iter().find(|&it| !table.is_hop(it)) else {
                break;
            };
            window.play(&step.to_string());
        }
        let mut reply = window.ask("why");
        let why = reply["why"].take();
        kinds.extend(why["kind"].as_str().map(str::to_owned));
        assert!(
            language != "en" || why["text"].as_str().unwrap().split(' ').count() <= 25,
            "{why}"
        );
        let parts = [&why["cases"], &why["links"]].into_iter().filter_map(Value::as_array);
        for part in parts.flatten() {
            let offer = reply["situation"]["prompt"]["offers"][0].take();
            reply = window.must(offer["command"].clone());
            assert_eq!(reply["situation"]["prompt"]["text"], part["text"]);
            (language == "en").then(|| assert_lights_what_it_names(&window, part));
        }
        (language == "en").then(|| assert_lights_what_it_names(&window, &why));
        // One press too many on Next finds it still there, and idle.
        let next = &reply["situation"]["prompt"]["offers"][0];
        assert_eq!(
            next["action"] == "why-next" && next["enabled"] == false,
            why["kind"] == "circle" || why["kind"] == "cases"
        );
        assert_eq!(window.send(json!({ "command": "why-part", "part": 99 }))["ok"], false);
    }
    // Nearly every loss of Russian has a short reason.
    kinds.extend((rules == Rules::Russian).then(|| "many".to_owned()));
    assert_eq!(Vec::from_iter(kinds), ["cases", "circle", "many"], "{rules}");
}

#[test]
fn a_proof_starts_at_the_card_that_the_losing_move_shut_in() {
    let mut window = Window::new();
    window.open(
        "Deal: 53\nMoves: QH-KS 2D-F 8H-9S 7C-8H 4S-5H 2H-F JS-QH 7C-8D 6H-7C KH-E 2C-F \
         QS-KD 7S-8H 2S-F 3S-4D 4H-5C 3H-4C 6C-7H JH-QS QC-KH 7H-8S 6S-7D KD-E 9S-TD",
    );
    let why = window.ask("why")["why"].take();
    assert!(
        why["links"][0]["text"].as_str().unwrap().contains("10♦, which is trapped under 9♠"),
        "{why}"
    );
}

#[test]
fn a_case_is_drawn_as_the_table_would_then_lie_and_later_moves_change_no_reason() {
    let mut window = Window::new();
    window.open(TAKEN_EIGHT);
    let why = window.ask("why")["why"].take();
    let lost = window.ask("view")["view"]["columns"].take();
    for step in 1..=why["cases"].as_array().unwrap().len() {
        let shown =
            window.must(json!({ "command": "walk", "to": { "show": "proof", "step": step } }));
        assert!(
            shown["preview"]["columns"] != lost && shown["cursor"]["poor"].is_null(),
            "{shown}"
        );
    }
    while let Some(step) = window.ask("hint")["hint"]["move"].as_str() {
        window.play(step);
    }
    let later = window.ask("why")["why"].take();
    assert_eq!(
        [&later["text"], &later["cases"][0]["text"]],
        [&why["text"], &why["cases"][0]["text"]]
    );
}

#[test]
fn in_alaska_the_review_can_blame_an_ace_that_went_home() {
    let mut window = Window::new();
    window.open(
        "Rules: Alaska\nFoundations: KC KD KS\nAH\n\
         <KH> <QH> <JH> <TH> <9H> <8H> <7H> <6H> 5H 4H 2H 3H\n-\n-\n-\n-\n-",
    );
    window.play("AH-F");
    let review = window.ask("review")["review"].take();
    assert!(texts(&review["summary"])[0].contains("2♥ still needed to go on that A♥"), "{review}");
    assert_eq!(texts(&review["better_plan"]), ["2H-AH"]);
    let text = review["why"]["links"][0]["text"].as_str().unwrap();
    assert!(
        text.starts_with("2♥ is stuck for good. It cannot go on A♥, which is on its"),
        "{text}"
    );
}

#[test]
fn the_review_tells_what_the_win_kept_the_card_for() {
    let mut window = Window::new();
    window.open(TAKEN_EIGHT);
    let review = window.ask("review")["review"].take();
    assert!(texts(&review["summary"])[0].contains("7♠ needed that 8♦"), "{}", review["summary"]);
    assert_eq!(texts(&review["better_plan"]).last(), Some(&"7S-8D"));
    assert_eq!(review["why"], window.ask("why")["why"]);
}

#[test]
fn after_the_better_plan_the_losing_move_is_impossible_or_harmless() {
    let mut losses = 0;
    for deal in ["7", "8", "10", "11", "16", "17", "24"] {
        let mut window = Window::new();
        let Some((mut position, losing)) = lose_by_hints(&mut window, deal) else { continue };
        let review = window.ask("review")["review"].take();
        assert_eq!(review["better_move"], review["better_plan"][0]);
        for step in texts(&review["better_plan"]) {
            position.play(step.parse().unwrap()).unwrap();
        }
        assert!(is_winnable(&position), "deal {deal}");
        assert!(position.play(losing).is_err() || is_winnable(&position), "deal {deal}");
        losses += 1;
    }
    assert!(losses >= 3);
}
