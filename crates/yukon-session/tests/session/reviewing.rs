//! The review: its accuracy, its earlier tries, and the games in which it once contradicted itself.

use serde_json::{Value, json};

use crate::window::{DEAD_END, Disk, Window, each, offers};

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
    for at in 1..=3 {
        let explained = figure(at - 1, "chance") - figure(at, "cost") + figure(at, "luck");
        assert!((explained - figure(at, "chance")).abs() < 0.001, "move {at}");
    }
    assert!((0.0..=100.0).contains(&whole["review"]["accuracy"].as_f64().unwrap()));
    assert!(each(&whole["review"]["moments"], "kind").contains(&"lost"));
}

fn offered(reply: &Value, action: &str) -> Value {
    let offers = reply["cursor"]["offers"].as_array().unwrap();
    offers.iter().find(|offer| offer["action"] == action).unwrap()["command"].clone()
}

#[test]
fn a_win_after_a_lost_try_says_so_and_that_try_can_be_reviewed_and_played_on() {
    let mut window = won_after_all(&Disk::default());
    let reply = window.ask("review");
    let lesson = reply["review"]["lesson"].as_str().unwrap();
    assert!(lesson.ends_with("On an earlier try, move 4, 7♣ onto 8♦, lost the game."), "{lesson}");
    let line = window.must(offered(&reply, "review"))["review"].take();
    assert_eq!([&line["losing_move"], &line["accuracy"]], [&json!(4), &Value::Null]);
    let end = window.must(json!({ "command": "preview", "at": 4 }));
    assert_eq!(window.must(offered(&end, "play-on"))["view"], end["preview"]);
    assert_eq!(window.lines()[0], LOSING_LINE);
}

/// A blunder that loses deal 746000240 at move 27.
const BLUNDER: &str = "AD-2S 8H-9S 6S-7D 2C-3H JS-QH QC-KH JH-QS 2D-3S QH-KC 3S-4D KC-E JD-QC TH-JS QD-KS 3H-4S 7S-8H 5D-6C 9H-TS 7C-8D 7D-8C 4S-5H 5H-6S TS-JH 3C-4H 6D-7C 5S-6D 8C-9H";

#[test]
fn being_taken_back_or_shown_a_win_does_not_raise_the_accuracy() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.deal("746000240");
    window.play(BLUNDER);
    let lost = window.ask("review")["review"]["accuracy"].as_f64().unwrap();
    assert!(lost < 70.0);
    window.ask("rewind");
    let mut reply = window.ask("show-me");
    while reply["view"]["status"] != "won" {
        reply = window.ask("show-next");
    }
    // Another window has only what was stored to go by.
    let review = disk.window().ask("review")["review"].take();
    assert!((review["accuracy"].as_f64().unwrap() - lost).abs() < 1.0, "{review}");
    assert!(review["steps"].as_array().unwrap()[27..].iter().all(|step| step["grade"].is_null()));
    let rows = review["rows"].as_array().unwrap();
    assert!(rows.last().unwrap()["points"].as_u64() > Some(5), "{review}");
}

#[test]
fn a_game_of_shown_or_hinted_moves_has_no_accuracy() {
    let mut window = Window::new();
    window.deal("1");
    for _ in 0..5 {
        let hint = window.ask("hint")["hint"]["move"].take();
        window.must(json!({ "command": "move", "move": hint, "auto": true }));
    }
    assert_eq!(window.ask("review")["review"]["accuracy"], Value::Null);
    let mut reply = window.ask("show-me");
    while reply["view"]["can_finish"] != true {
        reply = window.ask("show-next");
    }
    window.ask("finish");
    assert_eq!(window.ask("review")["review"]["accuracy"], Value::Null);
    assert_eq!(window.figures(["won", "accuracy"]), [json!(1), Value::Null]);
}

#[test]
fn only_the_first_move_tried_at_a_place_is_graded() {
    let mut window = Window::new();
    window.deal("1");
    window.play("TS-JD");
    window.ask("undo");
    window.play("8D-9C 5C-6H");
    let steps = window.ask("review")["review"]["steps"].take();
    assert_eq!([steps[1]["grade"].is_null(), steps[2]["grade"].is_null()], [true, false]);
    window.ask("restart");
    window.play("TS-JD");
    assert!(window.ask("review")["review"]["steps"][1]["grade"].is_string());
}

#[test]
fn a_plan_that_is_missed_again_and_again_is_one_moment_and_one_puzzle() {
    let mut window = Window::new();
    let repeats = (1..40).filter(|deal| {
        window.deal(&deal.to_string());
        // The last legal move is seldom the one that the coach wants.
        for _ in 0..6 {
            let table = window.session.position().unwrap().table().clone();
            let advised = yukon_coach::advise(&table).plan;
            let other = table
                .legal_moves()
                .into_iter()
                .rfind(|it| !advised.contains(it) && !table.is_hop(*it));
            other.inspect(|step| drop(window.play(&step.to_string())));
        }
        let due = |window: &mut Window| {
            window.puzzle_figure("mistakes-due").map_or(0, |count| count.parse::<u64>().unwrap())
        };
        let (before, review) = (due(&mut window), window.ask("review")["review"].take());
        let moments = review["moments"].as_array().unwrap().len();
        assert!(due(&mut window) - before <= moments as u64);
        let is_bad = |step: &&Value| step["cost"].as_f64() >= Some(0.05);
        review["steps"].as_array().unwrap().iter().filter(is_bad).count() > moments
    });
    assert_eq!(repeats.take(1).count(), 1);
}

#[test]
fn a_try_is_answered_and_changes_nothing_in_the_game() {
    let mut window = Window::new();
    window.deal("746000240");
    let stamp = window.play(BLUNDER)["game"]["stamp"].take();
    let review = window.ask("review");
    let mut attempt = window.must(offered(&review, "try-better"))["cursor"]["attempt"].take();
    // Another tab's review comes between.
    window.ask("glance");
    attempt["to"]["moves"] = json!(["8s 9h"]);
    let found = window.must(attempt.clone());
    assert!(
        found["cursor"]["text"][0].as_str().unwrap().starts_with("Yes!")
            && found["game"]["stamp"] == stamp
    );
    attempt["to"]["moves"] = json!(["8S-2H"]);
    assert_eq!(window.send(attempt.clone())["error"]["code"], "illegal-move");
    attempt["to"] = json!({ "show": "plan", "at": 26, "step": 99 });
    assert_eq!(window.send(attempt)["error"]["code"], "no-such-part");
}

#[test]
fn a_lost_stuck_or_given_up_game_offers_its_review() {
    let mut window = Window::new();
    window.deal("1463791851");
    window.play(LOSING_LINE);
    for command in ["verdict", "why"] {
        assert!(offers(&window.ask(command)).contains(&"review"), "{command}");
    }
    window.deal("1");
    assert_eq!(window.take("review-last")["review"]["losing_move"], 4);
    window.open(DEAD_END);
    assert!(offers(&window.play("2S-F")).contains(&"review"));
}

#[test]
fn idle_moves_take_no_thought() {
    let mut window = Window::new();
    window.open("Rules: Alaska\nFoundations: KC KD KS\n2H 3H\n4H\n<AH> <KH> <QH> <JH> <TH> <9H> <8H> <7H> <6H> 5H\n-\n-\n-\n-");
    let slices = |window: &mut Window, moves: &str| {
        window.play(moves);
        let yukon_session::Answer::Later(mut job) =
            window.session.handle_json(r#"{"command":"review"}"#, 0)
        else {
            panic!()
        };
        std::iter::repeat_with(|| job.advance()).take_while(|is_done| !is_done).count()
    };
    let few = slices(&mut window, "3H-4H 3H-2H 3H-4H 3H-2H");
    assert!(slices(&mut window, &["3H-4H 3H-2H"; 100].join(" ")) < few + 20);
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
    let disk = Disk::without_fair_deals();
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
fn where_the_coach_would_have_lost_too_the_review_says_so_and_charges_nothing() {
    let mut window = Window::new();
    window.open("Deal: 7\nMoves: 2C-3D 4D-5S 6C-7D 8S-9H KS-E 6D-7C");
    let review = window.ask("review")["review"].take();
    assert_eq!([&review["blame"], &review["steps"][6]["cost"]], [&json!("bad-luck"), &json!(0.0)]);
    assert!(
        review["summary"][1].as_str().unwrap().ends_with("would have lost here too."),
        "{review}"
    );
}

#[test]
fn playing_on_from_a_review_avoids_the_losing_move() {
    for is_past in [false, true] {
        let mut window = Window::new();
        window.deal("7");
        let game = window.play("2C-3D 6C-7D 8S-9H KS-E JC-QD 9H-TC 2S-F 3D-4S KD-E 4H-5S TC-JH")["game"]["id"].take();
        if is_past {
            window.visit("1");
        }
        let reply = window.must(json!({ "command": "review", "game": game }));
        window.must(offered(&reply, "play-on"));
        assert_ne!(window.ask("hint")["hint"]["move"], "TC-JH");
    }
}
