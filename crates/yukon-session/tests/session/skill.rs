//! The skill figure, and what to work on. `yukon-lab`'s example `skill` measures how true they are.

use serde_json::{Value, json};
use yukon_core::{Move, Table, Target};

use crate::window::{Window, offers};

const MOVES: usize = 14;

/// Builds whenever a card fits, and turns a card over only when nothing else is left.
fn hasty(table: &Table) -> Option<Move> {
    let moves = table.legal_moves().into_iter().filter(|&step| !table.is_hop(step));
    moves.min_by_key(|&step| (table.after(step) == Ok(None), step.target == Target::Foundation))
}

fn play(window: &mut Window, mut choose: impl FnMut(&mut Window) -> Option<Move>) {
    for _ in 0..MOVES {
        let Some(step) = choose(window) else { break };
        window.play(&step.to_string());
    }
}

fn hastily(window: &mut Window) -> Option<Move> {
    hasty(window.session.position()?.table())
}

fn well(window: &mut Window) -> Option<Move> {
    yukon_coach::advise(window.session.position()?.table()).step
}

/// Plays so many deals, and leaves each as `game` does. The statistics follow.
fn after(window: &mut Window, deals: std::ops::Range<u32>, game: impl Fn(&mut Window)) -> Value {
    for deal in deals.clone().chain([0]) {
        window.visit(&(deal + 100).to_string());
        for id in window.session.ungraded() {
            window.must(json!({ "command": "grade", "game": id }));
        }
        if deals.contains(&deal) {
            game(window);
        }
    }
    window.ask("stats")["stats"].take()
}

fn hasty_loss(window: &mut Window) {
    play(window, hastily);
    window.ask("give-up");
}

#[test]
fn it_comes_after_ten_games_and_tells_good_play_from_bad() {
    let mut window = Window::new();
    let early = after(&mut window, 1..10, hasty_loss);
    assert_eq!(early["skill"], Value::Null);
    assert!(early["trend_text"].as_str().unwrap().contains("After one more game"));
    let poor = after(&mut window, 10..11, hasty_loss)["skill"].take();
    let good = after(&mut Window::new(), 1..11, |it| play(it, well));
    assert_eq!((&good["skill"]["games"], &good["focus"]), (&json!(10), &Value::Null));
    assert_eq!(
        good["headline"],
        "You would win about 70 shuffled deals in 100. The coach wins 70."
    );
    let [low, wins, high] = ["low", "wins", "high"].map(|it| poor[it].as_f64().unwrap());
    assert!(low < wins && wins < high && high < 0.45, "{poor}");
    assert_eq!(
        window.must(json!({ "command": "stats-of", "rules": "alaska" }))["stats"]["skill"],
        Value::Null
    );
}

#[test]
fn undo_hints_and_leaving_a_game_do_not_raise_it() {
    let skill = |game: fn(&mut Window)| after(&mut Window::new(), 1..11, game)["skill"].take();
    let plain = skill(hasty_loss);
    assert_eq!(skill(|it| play(it, hastily)), plain);
    let mended = skill(|it| {
        play(it, hastily);
        it.ask("restart");
        play(it, well);
    });
    assert_eq!(mended, plain);
    let hinted = skill(|it| play(it, |it| it.ask("hint")["hint"]["move"].as_str()?.parse().ok()));
    let nudged = skill(|it| play(it, |it| it.ask("nudge").get("ok").and_then(|_| well(it))));
    assert_eq!([hinted, nudged], [Value::Null, Value::Null]);
}

#[test]
fn a_blunder_that_the_guard_prevented_still_counts() {
    let mut window = Window::new();
    window.must(json!({ "command": "settings", "change": { "second_thought": true } }));
    let stats = after(&mut window, 1..11, |it| {
        play(it, |it| match it.ask("view")["game"]["helped"] == true {
            true => well(it),
            false => hastily(it),
        })
    });
    assert!(stats["skill"]["wins"].as_f64().unwrap() < 0.45, "{}", stats["skill"]);
}

#[test]
fn a_dropped_habit_is_named_drilled_from_own_positions_first_and_then_seen_to_improve() {
    let mut window = Window::new();
    let focus = after(&mut window, 1..13, hasty_loss)["focus"].take();
    assert_eq!(focus["habit"], "purpose");
    let mut titles = vec![window.must(focus["offer"]["command"].clone())["game"]["title"].take()];
    while titles.last().unwrap() == "From your own game" {
        let step = window.ask("show-me")["solution"][0].take();
        assert_eq!(offers(&window.play(step.as_str().unwrap()))[0], "next");
        titles.push(window.take("next")["game"]["title"].take());
    }
    assert!(titles.len() > 3 && titles.last().unwrap() == "Move with a purpose", "{titles:?}");
    let stats = after(&mut window, 20..30, |it| play(it, well));
    assert!(stats["drill_text"].as_str().unwrap().contains("is working"), "{stats}");
    assert!(stats["trend_text"].as_str().unwrap().contains("You are improving"), "{stats}");
}
