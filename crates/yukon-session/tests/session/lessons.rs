//! Every rule of the review, on seeded games of each kind that are lost, won and left unfinished.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use yukon_core::{Card, Deal, Move, Position, Rules};
use yukon_library::Random;
use yukon_solver::{Limits, Verdict, solve};

use crate::window::{Window, each};

const GAMES: usize = 10;

fn is_winnable(position: &Position) -> bool {
    matches!(solve(position, Limits::default()), Verdict::Winnable(_))
}

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut position = position.clone();
    moves.iter().for_each(|&step| drop(position.play(step).unwrap()));
    position
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn joined(paragraphs: &Value) -> String {
    Vec::from_iter(list(paragraphs).iter().map(|it| it.as_str().unwrap())).join(" ")
}

fn parsed(moves: &Value) -> Vec<Move> {
    list(moves).iter().map(|it| it.as_str().unwrap().parse().unwrap()).collect()
}

fn offer<'a>(slide: &'a Value, action: &str) -> Option<&'a Value> {
    list(&slide["cursor"]["offers"])
        .iter()
        .find(|it| it["action"] == action)
        .map(|it| &it["command"])
}

/// Three plans in four are the coach's, and the rest are a move at random.
fn careless_game(start: &Position, random: &mut Random) -> Vec<Move> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while !position.table().is_won() && !position.table().is_stuck() && moves.len() < 200 {
        let legal = position.table().legal_moves();
        let plan = match random.next() % 4 {
            0 => vec![legal[random.next() as usize % legal.len()]],
            _ => yukon_coach::advise(position.table()).plan,
        };
        position = after(&position, &plan);
        moves.extend(plan);
    }
    moves
}

#[test]
fn in_yukon() {
    check_games(Rules::Yukon);
}

#[test]
fn in_russian() {
    check_games(Rules::Russian);
}

#[test]
fn in_alaska() {
    check_games(Rules::Alaska);
}

fn check_games(rules: Rules) {
    let (mut random, mut outcomes) = (Random(22), BTreeSet::new());
    let deals =
        (900_001..).map(|number| format!("{}{number}", rules.prefix()).parse::<Deal>().unwrap());
    let winnable = deals.clone().filter(|deal| is_winnable(&deal.layout().start())).take(GAMES);
    let hopeless = deals.filter(|deal| !is_winnable(&deal.layout().start())).take(2);
    for (index, deal) in winnable.chain(hopeless).enumerate() {
        let start = deal.layout().start();
        let mut moves = careless_game(&start, &mut random);
        moves.truncate(if index == 0 { 1 } else { usize::MAX });
        let mut window = Window::new();
        window.open(&format!(
            "Deal: {deal}\nMoves: {}",
            Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
        ));
        let reply = window.ask("review");
        outcomes.insert(reply["review"]["outcome"].as_str().unwrap().to_owned());
        is_short(&window, &reply);
        accounts_for_every_point(&reply["review"]);
        ends_at_the_loss(&mut window, &reply["review"]);
        for moment in list(&reply["review"]["moments"]) {
            let at = moment["at"].as_u64().unwrap() as usize;
            advises_soundly(&mut window, &after(&start, &moves[..at]), moves[at], moment);
        }
        proves_on_the_table(&mut window, &reply, &moves);
    }
    assert_eq!(Vec::from_iter(outcomes), ["lost", "never-winnable", "still-winnable", "won"]);
}

fn is_short(window: &Window, reply: &Value) {
    let (review, slide) = (&reply["review"], &reply["cursor"]);
    let (lesson, summary) = (review["lesson"].as_str().unwrap(), joined(&review["summary"]));
    assert!(lesson.split(' ').count() <= 25 && summary.split(' ').count() <= 50, "{summary}");
    assert!(review["summary"][0] == lesson && slide["text"] == review["summary"]);
    assert!(!review.to_string().contains('%'));
    lights_what_it_names(window, slide);
    if review["outcome"] == "lost" {
        assert!(
            list(&slide["cards"]).len() >= 2
                && slide["at"] == review["losing_move"].as_u64().unwrap() - 1
        );
        let is_mistake = review["blame"] == "mistake";
        assert_eq!(
            [summary.contains("You could have seen it. "), summary.contains("bad luck")],
            [is_mistake, !is_mistake]
        );
        let grade = &review["steps"][review["losing_move"].as_u64().unwrap() as usize]["grade"];
        assert_eq!(is_mistake, grade != "good" && grade != "forced", "{summary}");
    }
}

fn lights_what_it_names(window: &Window, slide: &Value) {
    let text = joined(&slide["text"]);
    for card in Card::all().filter(|&card| text.contains(&window.session.words().card(card))) {
        assert!(list(&slide["cards"]).contains(&json!(card)), "{card} in {slide}");
    }
}

fn accounts_for_every_point(review: &Value) {
    let points: f64 = list(&review["rows"]).iter().map(|row| row["points"].as_f64().unwrap()).sum();
    assert_eq!(review["accuracy"].as_f64().unwrap_or(100.0).round(), 100.0 - points, "{review}");
}

fn ends_at_the_loss(window: &mut Window, review: &Value) {
    let lost_from = match review["outcome"].as_str().unwrap() {
        "lost" => review["losing_move"].as_u64().unwrap() as usize,
        "never-winnable" => 0,
        _ => return,
    };
    assert!(
        list(&review["moments"]).iter().all(|it| it["at"].as_u64().unwrap() < lost_from as u64)
    );
    for (number, step) in list(&review["steps"]).iter().enumerate().skip(lost_from) {
        assert!(step["chance"].is_null() && step["luck"].is_null());
        assert!(
            number == lost_from && number > 0 || step["grade"].is_null() && step["cost"].is_null()
        );
    }
    assert!(lost_from > 0 || review["accuracy"].is_null());
    assert_eq!(window.ask("why")["why"]["text"], review["lesson"]);
}

/// The plan is watched whole, keeps the win or is said not to, and is accepted when the player tries it.
fn advises_soundly(window: &mut Window, before: &Position, played: Move, moment: &Value) {
    let slide = window.must(json!({ "command": "preview", "at": moment["at"] }));
    let Some(watch) = offer(&slide, "watch") else {
        return assert!(joined(&slide["cursor"]["text"]).contains("would have lost"), "{slide}");
    };
    let (mut step, mut plan) = (window.must(watch.clone()), Vec::new());
    while let Some(later) = step["cursor"]["later"].as_object().cloned() {
        let arrow = &step["cursor"]["arrow"];
        let target =
            arrow["host"].as_str().unwrap_or(if arrow["column"].is_null() { "F" } else { "E" });
        plan.push(json!(format!("{}-{target}", arrow["card"].as_str().unwrap())));
        let (count, buttons) =
            (joined(&step["cursor"]["text"]), each(&step["cursor"]["offers"], "action").join(" "));
        assert!(count.starts_with(&format!("Step {} of ", plan.len())));
        step = window.must(later.into());
        assert_eq!(each(&step["cursor"]["offers"], "action").join(" "), buttons);
    }
    assert!(is_winnable(&after(before, &parsed(&json!(plan)))), "{slide}");
    let mut attempt = |moves: Value| {
        let to = json!({ "show": "try", "at": moment["at"], "moves": moves });
        joined(&window.must(json!({ "command": "walk", "to": to }))["cursor"]["text"])
    };
    assert!(attempt(json!(plan)).starts_with("Yes!"), "{slide}");
    assert!(attempt(json!([played])).contains("Try another"));
}

fn proves_on_the_table(window: &mut Window, reply: &Value, moves: &[Move]) {
    let why = &reply["review"]["why"];
    let parts = [list(&why["cases"]), list(&why["links"])].concat();
    assert_eq!(offer(reply, "why").is_some(), !parts.is_empty());
    let lost_at = why["at"].as_u64().unwrap_or(0) as usize;
    for (part, step) in parts.iter().zip(1..) {
        let shown =
            window.must(json!({ "command": "walk", "to": { "show": "proof", "step": step } }));
        let text = joined(&shown["cursor"]["text"]);
        assert!(text == part["text"] && !text.contains("circle") && !text.contains("case"));
        lights_what_it_names(window, &shown["cursor"]);
        if why["kind"] == "circle" && lost_at <= moves.len() {
            let there = window.must(json!({ "command": "preview", "at": lost_at }));
            assert_eq!(shown["preview"]["columns"], there["preview"]["columns"]);
        }
    }
}
