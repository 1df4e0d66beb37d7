use serde_json::json;
use yukon_coach::Difficulty;
use yukon_session::Answer;
use yukon_solver::{Verdict, solve};

use crate::window::{DAY, DEAD_END, Window};

fn is_winnable(window: &Window) -> bool {
    matches!(solve(window.session.position().unwrap(), Default::default()), Verdict::Winnable(_))
}

/// Plays the first listed move that is new, until there is none.
fn play_carelessly(window: &mut Window) {
    let mut played = Vec::new();
    while let Some(step) = window.ask("view")["view"]["legal"]
        .as_array()
        .unwrap()
        .iter()
        .find(|step| !played.contains(*step))
    {
        window.play(step.as_str().unwrap());
        played.push(step.clone());
    }
}

#[test]
fn fresh_deals_are_winnable_unless_the_player_allows_any() {
    let mut window = Window::new();
    let winnable_among = |window: &mut Window, deals| {
        (0..deals).filter(|_| window.ask("new")["ok"] == true && is_winnable(window)).count()
    };
    assert_eq!(winnable_among(&mut window, 60), 60);
    window.must(json!({ "command": "settings", "change": { "winnable_only": false } }));
    assert!(winnable_among(&mut window, 60) < 60);
}

#[test]
fn a_fresh_deal_has_the_chosen_difficulty() {
    let mut window = Window::new();
    for (name, difficulty) in
        [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)]
    {
        window.must(json!({ "command": "settings", "change": { "difficulty": name } }));
        window.ask("new");
        assert_eq!(Difficulty::of(window.session.position().unwrap()), difficulty);
        assert!(is_winnable(&window));
    }
}

#[test]
fn daily_deals_never_change() {
    let mut window = Window::new();
    let mut deals = Vec::new();
    for day in 25..=31 {
        let today = window.deal("daily")["view"].take();
        assert_eq!(today["daily"], format!("2026-12-{day}"));
        assert_eq!(Window::new().deal(&format!("DAILY:2026-12-{day}"))["view"], today);
        assert_eq!(
            Window::new().open(&format!("Deal: daily:2026-12-{day}"))["view"]["deal"],
            today["deal"]
        );
        assert!(is_winnable(&window));
        deals.push(today["deal"].as_str().unwrap().to_owned());
        window.now += DAY;
    }
    assert_eq!(
        deals.join(" "),
        "12135536 1570591751 1022924329 988535045 948607490 1400945737 1618151859"
    );
}

#[test]
fn the_review_and_rewind_agree_with_a_verdict_on_every_move() {
    let mut losses = 0;
    for deal in 1..=8 {
        let mut window = Window::new();
        window.deal(&deal.to_string());
        play_carelessly(&mut window);
        let review = window.ask("review")["review"].take();
        let steps = review["steps"].as_array().unwrap();
        let mut replay = Window::new();
        replay.deal(&deal.to_string());
        let mut losing_move = None;
        for (number, step) in steps.iter().enumerate().skip(1) {
            replay.play(step["move"].as_str().unwrap());
            assert_eq!(step["verdict"] == "winnable", is_winnable(&replay));
            losing_move = losing_move.or((!is_winnable(&replay)).then_some(number));
        }
        assert_eq!(review["losing_move"], json!(losing_move));
        if let Some(number) = losing_move {
            assert_eq!(window.ask("rewind")["view"]["moves"], number - 1);
            window.play(review["better_move"].as_str().unwrap());
            assert_eq!(window.ask("verdict")["verdict"], "winnable");
            losses += 1;
        }
    }
    assert!(losses >= 4);
}

#[test]
fn boards_that_were_bred_to_be_hard_get_a_verdict_in_a_game() {
    let yukon = "9D\n\
        <TS> QH 7H AS 5S 2D\n\
        <7C> <5C> 2S 6S 8S AC KD\n\
        <4H> <9S> <7D> KC 5D 8D 2H 9C\n\
        <6C> <4S> <TC> <TH> 3H AD 3D 6D 3C\n\
        <QC> <8H> <JC> <5H> <JS> 4D QS KS 8C 7S\n\
        <QD> <3S> <JH> <AH> <KH> <JD> 2C 4C 6H 9H TD";
    let alaska = "Rules: Alaska\n\
        AC\n\
        <KS> 6D 5H 3S 8H JD\n\
        <9H> <8C> 9S 5S 4C 2H 2D\n\
        <8S> <TC> <TS> TD 3D TH QH AH\n\
        <QD> <7C> <7H> <AS> 7D JH 6H QC AD\n\
        <6S> <4S> <KH> <6C> <9C> 2S 4D 9D 3C 4H\n\
        <5C> <JS> <QS> <7S> <JC> <KC> 5D 2C 3H 8D KD";
    for board in [yukon, alaska] {
        let mut window = Window::new();
        window.open(board);
        assert_eq!(window.ask("verdict")["verdict"], "unwinnable");
    }
}

#[test]
fn a_loss_that_the_face_up_cards_warned_of_is_a_mistake() {
    let mut window = Window::new();
    window.open("Foundations: KC KD AS\n4S AH 3H\n2S\nKS QS JS TS 9S 8S 7S 6S 5S 3S\n2H\nKH\nQH\nJH TH 9H 8H 7H 6H 5H 4H");
    assert_eq!(window.ask("verdict")["verdict"], "winnable");
    window.play("2S-F");
    let review = window.ask("review")["review"].take();
    assert_eq!((&review["losing_move"], &review["blame"]), (&json!(1), &json!("mistake")));
}

#[test]
fn a_game_that_was_never_winnable_says_so_and_stays_as_it_is() {
    let mut window = Window::new();
    window.open(DEAD_END);
    window.play("2S-F");
    let review = window.ask("review")["review"].take();
    assert_eq!(
        (&review["outcome"], &review["losing_move"]),
        (&json!("never-winnable"), &json!(null))
    );
    assert_eq!(window.send(json!({ "command": "rewind" }))["error"]["code"], "never-winnable");
    let hint = window.ask("hint");
    assert_eq!(
        (&hint["view"]["status"], &hint["view"]["moves"], &hint["hint"]["move"]),
        (&json!("stuck"), &json!(1), &json!(null))
    );
}

#[test]
fn hints_lead_to_a_win_or_a_stuck_game_without_repeating() {
    for deal in ["1", "2", "172"] {
        let mut window = Window::new();
        let mut seen = vec![window.deal(deal)["view"]["columns"].take()];
        while let Some(step) = window.ask("hint")["hint"]["move"].as_str() {
            let columns = window.must(json!({ "command": "move", "move": step, "auto": true }))["view"]["columns"].take();
            assert!(!seen.contains(&columns));
            seen.push(columns);
        }
        assert_ne!(window.ask("view")["view"]["status"], "playing");
    }
}

#[test]
fn a_move_never_waits_for_a_thought_and_outdates_it() {
    let mut window = Window::new();
    window.deal("1");
    let Answer::Later(job) = window.session.handle_json(r#"{"command":"rewind"}"#, 0) else {
        panic!()
    };
    window.play("TS-JD");
    assert!(!window.session.still_wants(&job));
    assert_eq!(window.session.conclude(job, 0).error.unwrap().code, "outdated");
    assert_eq!(window.ask("view")["game"]["helped"], false);
}

#[test]
fn playing_on_from_a_past_win_leaves_its_record_alone() {
    let mut window = Window::new();
    let past = window.deal("1")["game"]["id"].take();
    window.win();
    let won = window.export("record");
    window.deal("2");
    let preview = window.must(json!({ "command": "preview", "game": past, "at": 1 }));
    assert_eq!(preview["view"]["deal"], "2");
    let branch = window.must(json!({ "command": "play-on", "game": past, "at": 1 }));
    assert_eq!(branch["view"], preview["preview"]);
    window.win();
    assert_eq!(window.played_and_won(), [1, 1]);
    let record = window.must(json!({ "command": "export", "format": "record", "game": past }));
    assert_eq!(record["text"], won);
}

#[test]
fn the_review_is_of_the_table_even_if_the_game_was_won_before() {
    let mut window = Window::new();
    let id = window.deal("172")["game"]["id"].take();
    window.win();
    window.ask("restart");
    window.play("9C-TD 2C-F");
    assert_eq!(window.ask("review")["review"]["losing_move"], 2);
    assert_eq!(window.must(json!({ "command": "review", "game": id }))["review"]["outcome"], "won");
}

#[test]
fn reviewing_a_game_that_was_left_is_help_with_it() {
    let mut window = Window::new();
    let id = window.deal("172")["game"]["id"].take();
    window.play("9C-TD");
    window.deal("1");
    assert_eq!(window.must(json!({ "command": "review", "game": id }))["game"]["helped"], false);
    assert_eq!(window.ask("open")["game"]["helped"], true);
}
