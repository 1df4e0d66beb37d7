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
    // "Both" stands for two hosts.
    let (named, lit) = (BTreeSet::from_iter(named), BTreeSet::from_iter(lit));
    assert!(named == lit || named.is_subset(&lit) && text.contains("both"), "{part}");
}

#[test]
fn a_reason_says_who_waits_for_whom_and_counts_as_help() {
    let mut window = Window::new();
    window.open(LAST_QUEEN);
    window.play("QH-F");
    let reply = window.ask("why");
    assert_eq!(
        reply["why"]["text"],
        "(This looks at the face-down cards.) J♠ is stuck for good: it needs a red Queen, but both \
         are home. Nor can it go home before 10♠, which is face down under it. Move 1, Q♥ home, \
         shut it in."
    );
    assert_eq!(texts(&reply["why"]["cards"]), ["JS", "TS", "QH"]);
    assert_eq!(reply["why"]["hidden"], json!([{ "card": "TS", "column": 1, "depth": 0 }]));
    assert_eq!(reply["game"]["helped"], true);

    let standing = window.ask("view");
    let prompt = &standing["situation"]["prompt"];
    assert_eq!((&prompt["kind"], &prompt["cards"]), (&json!("why"), &reply["why"]["cards"]));
    assert_eq!(actions(&standing), ["rewind", "restart", "new"]);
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
        let sentences = why["text"].as_str().unwrap().matches('.').count();
        assert!(sentences <= 1 + 3 && texts(&why["cards"]).len() <= 10, "{why}");
        let parts = [&why["cases"], &why["links"]].into_iter().filter_map(Value::as_array);
        for part in parts.flatten() {
            let offer = reply["situation"]["prompt"]["offers"][0].take();
            reply = window.must(offer["command"].clone());
            assert_eq!(reply["situation"]["prompt"]["text"], part["text"]);
            (language == "en").then(|| assert_lights_what_it_names(&window, part));
        }
        (language == "en").then(|| assert_lights_what_it_names(&window, &why));
        assert!(why["verdict"] != "unwinnable" || !actions(&reply).contains(&"why-next"));
        assert_eq!(window.send(json!({ "command": "why-part", "part": 99 }))["ok"], false);
    }
    // Nearly every loss of Russian has a short reason.
    kinds.extend((rules == Rules::Russian).then(|| "many".to_owned()));
    assert_eq!(Vec::from_iter(kinds), ["cases", "circle", "many"], "{rules}");
}

fn reason_for(game: &str) -> String {
    let mut window = Window::new();
    window.open(game);
    let text = window.ask("why")["why"]["text"].take();
    text.as_str().unwrap().replace("(This looks at the face-down cards.) ", "")
}

#[test]
fn a_reason_starts_at_the_link_that_the_losing_move_made() {
    let text = reason_for(
        "Deal: 53\nMoves: QH-KS 2D-F 8H-9S 7C-8H 4S-5H 2H-F JS-QH 7C-8D 6H-7C KH-E 2C-F \
         QS-KD 7S-8H 2S-F 3S-4D 4H-5C 3H-4C 6C-7H JH-QS QC-KH 7H-8S 6S-7D KD-E 9S-TD",
    );
    assert!(text.split('.').next().unwrap().ends_with("9♠ has taken 10♦"), "{text}");
}

#[test]
fn a_russian_deal_that_is_lost_from_the_start_is_told_all_the_way_round() {
    assert_eq!(
        reason_for("Rules: Russian\nDeal: 19"),
        "10♠ is stuck for good: it needs J♠, which is face down under Q♦. In turn, Q♦ needs K♦, \
         which is trapped under 10♠. This circle of 2 cards that wait for each other was there from \
         the start."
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
    assert!(texts(&review["summary"])[0].contains("keeps A♥ in play for 2♥"), "{review}");
    assert_eq!(texts(&review["better_plan"]), ["2H-AH"]);
    let text = review["why"]["text"].as_str().unwrap();
    assert!(text.contains("2♥ is stuck for good: it needs A♥ or 3♥, but "), "{text}");
    assert!(text.contains("A♥ is home"), "{text}");
}

#[test]
fn the_review_tells_what_the_win_kept_the_card_for() {
    let mut window = Window::new();
    window.open(TAKEN_EIGHT);
    let review = window.ask("review")["review"].take();
    assert!(texts(&review["summary"])[0].contains("keeps 8♦ for 7♠"), "{}", review["summary"]);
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

#[test]
fn the_arrows_of_a_better_plan_go_on_past_a_turn_up() {
    let mut window = Window::new();
    window.open("Deal: 8\nMoves: TS-JD AC-2H QC-KH");
    let reply = window.ask("review");
    let (plan, cursor) = (texts(&reply["review"]["better_plan"]), &reply["cursor"]);
    let arrows = cursor["plan"]["arrows"].as_array().unwrap();
    assert_eq!(arrows.len(), plan.len().min(5));
    let (face_up, hidden) = (reply["preview"]["columns"].to_string(), cursor["hidden"].to_string());
    let ends = arrows.iter().flat_map(|arrow| [&arrow["card"], &arrow["host"]]);
    let ends = Vec::from_iter(ends.filter(|end| end.is_string()).map(Value::to_string));
    assert!(ends.iter().all(|end| face_up.contains(end) != hidden.contains(end)), "{cursor}");
    assert!(ends.iter().any(|end| hidden.contains(end)), "{cursor}");
}
