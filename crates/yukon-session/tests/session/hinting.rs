//! Hints in stages, and plans that are kept.

use serde_json::{Value, json};

use crate::window::{Disk, Window, offers};

/// A window whose hint is a plan of three moves or more, and that plan.
fn with_a_long_plan() -> (Window, Vec<Value>) {
    let mut window = Window::new();
    window.deal("1");
    loop {
        let hint = window.ask("hint")["hint"].take();
        if hint["plan"].as_array().unwrap().len() >= 3 {
            let mut fresh = Window::new();
            fresh.open(&window.export("board"));
            let plan = window.ask("hint")["hint"]["plan"].take();
            return (fresh, plan.as_array().unwrap().clone());
        }
        window.play(hint["move"].as_str().unwrap());
    }
}

#[test]
fn a_hint_says_where_to_look_then_the_move_then_the_whole_plan() {
    let (mut window, plan) = with_a_long_plan();
    let place = window.ask("nudge");
    let prompt = &place["situation"]["prompt"];
    let column = &place["view"]["columns"][prompt["goal"].as_u64().unwrap() as usize - 1];
    assert_eq!([&prompt["move"], &place["hint"]], [&Value::Null; 2]);
    assert_eq!(
        (&prompt["cards"][0], &place["game"]["helped"]),
        (&column["cards"][0], &json!(true))
    );

    let step = window.ask("nudge");
    assert_eq!(
        (&step["situation"]["prompt"]["move"], offers(&step)),
        (&plan[0], vec!["play-hint", "show-plan"])
    );
    assert!((0.0..1.0).contains(&step["hint"]["chance"].as_f64().unwrap()));

    let mut shown = window.ask("nudge");
    for (index, step) in plan.iter().enumerate() {
        let arrow = shown["situation"]["prompt"]["plan"]["arrows"][0].take();
        assert_eq!((&arrow["number"], &arrow["is_current"]), (&json!(index + 1), &json!(true)));
        assert_eq!(arrow["card"], step.as_str().unwrap()[..2]);
        if index + 1 < plan.len() {
            shown = window.take("later");
        }
    }
    // The buttons keep their places, so that one press too many plays nothing.
    let enabled = |reply: &Value| {
        assert_eq!(offers(reply), ["play-hint", "earlier", "later"]);
        [0, 1, 2].map(|index| reply["situation"]["prompt"]["offers"][index]["enabled"] == true)
    };
    assert_eq!((enabled(&shown), &shown["view"]["moves"]), ([false, true, false], &json!(0)));
    assert_eq!(enabled(&window.ask("nudge")), [true, false, true]);
}

#[test]
fn a_plan_on_show_stays_while_it_is_followed_and_goes_when_it_is_done() {
    let (mut window, plan) = with_a_long_plan();
    window.must(json!({ "command": "plan", "step": 0 }));
    for (done, step) in plan.iter().enumerate().take(plan.len() - 1) {
        let prompt = window.play(step.as_str().unwrap())["situation"]["prompt"].take();
        assert_eq!(
            [&prompt["move"], &prompt["plan"]["count"]],
            [&plan[done + 1], &json!(plan.len())]
        );
        assert!(prompt["text"].as_str().unwrap().starts_with(&format!(
            "Step {} of {}",
            done + 2,
            plan.len()
        )));
    }
    assert_ne!(window.take("play-hint")["situation"]["prompt"]["kind"], "hint");
}

#[test]
fn no_hint_changes_a_plan_that_the_player_is_following() {
    for deal in ["2", "3", "4"] {
        let (mut window, mut rest) = (Window::new(), Vec::new());
        window.deal(deal);
        for _ in 0..40 {
            let hint = window.ask("hint")["hint"].take();
            let plan = hint["plan"].as_array().unwrap();
            assert!(rest.is_empty() || *plan == rest, "deal {deal}: {plan:?} after {rest:?}");
            let Some(step) = hint["move"].as_str() else { break };
            rest = plan[1..].to_vec();
            window.play(step);
        }
    }
}

#[test]
fn after_take_me_back_the_hint_names_the_losing_move_and_does_without_it() {
    let mut rewinds = 0;
    for deal in ["7", "8", "10", "11", "16", "17", "24"] {
        let disk = Disk::default();
        let mut window = disk.window();
        window.deal(deal);
        let moves = yukon_coach::follow_hints(window.session.position().unwrap());
        window.open(&format!("Deal: {deal}\nMoves: {moves:?}").replace(['[', ']'], ""));
        let back = window.ask("rewind");
        let Some(losing) = moves.get(back["view"]["moves"].as_u64().unwrap() as usize) else {
            continue;
        };
        let named = window.session.words().step(*losing);
        assert!(back["say"].as_str().unwrap().contains(&named));
        // Another window knows it too.
        let reply = disk.window().ask("hint");
        assert_ne!(reply["hint"]["move"], losing.to_string(), "deal {deal}");
        assert!(reply["say"].as_str().unwrap().starts_with(&format!("{named} lost the game")));
        rewinds += 1;
    }
    assert!(rewinds >= 2);
}

#[test]
fn after_a_turn_up_hints_go_round_a_move_that_once_lost_or_warn_of_it() {
    let (mut detours, mut warnings) = (0, 0);
    for deal in 1..=400 {
        let mut window = Window::new();
        window.deal(&deal.to_string());
        let moves = yukon_coach::follow_hints(window.session.position().unwrap());
        window.open(&format!("Deal: {deal}\nMoves: {moves:?}").replace(['[', ']'], ""));
        let back = window.send(json!({ "command": "rewind" }));
        let Some(&losing) = back["view"]["moves"].as_u64().and_then(|at| moves.get(at as usize))
        else {
            continue;
        };
        let table = |window: &Window| window.session.position().unwrap().table().clone();
        let unseen_then = table(&window).unseen();
        for _ in 0..15 {
            let reply = window.ask("hint");
            let (Some(step), Some(say)) = (reply["hint"]["move"].as_str(), reply["say"].as_str())
            else {
                break;
            };
            let is_exact = reply["hint"]["chance"] == 1.0 || say.contains("safe at home");
            assert!(is_exact || say.contains("Beware") == (step == losing.to_string()), "{say}");
            let unaware = yukon_coach::advise(&table(&window)).step;
            let has_turned = table(&window).unseen() != unseen_then;
            detours +=
                usize::from(has_turned && unaware == Some(losing) && step != losing.to_string());
            warnings += usize::from(say.contains("Beware"));
            window.play(step);
        }
        if detours > 0 && warnings > 0 {
            return;
        }
    }
    panic!("{detours} detours, {warnings} warnings");
}

#[test]
fn the_review_does_not_mark_down_hints_that_go_round_a_losing_move() {
    let mut excused = 0;
    for deal in 1..=400 {
        let mut window = Window::new();
        window.deal(&deal.to_string());
        let start = window.session.position().unwrap().clone();
        let mut moves = yukon_coach::follow_hints(&start);
        window.open(&format!("Deal: {deal}\nMoves: {moves:?}").replace(['[', ']'], ""));
        let back = window.send(json!({ "command": "rewind" }));
        let at = back["view"]["moves"].as_u64().map(|at| at as usize);
        let Some(at) = at.filter(|&at| at < moves.len()) else { continue };
        moves.truncate(at);
        for _ in 0..8 {
            let reply = window.ask("hint");
            let Some(step) = reply["hint"]["move"].as_str() else { break };
            moves.push(step.parse().unwrap());
            window.play(step);
        }
        let review = window.ask("review")["review"].take();
        let is_choice = |moment: &Value| moment["kind"] == "choice";
        assert!(!review["moments"].as_array().unwrap().iter().any(is_choice), "{review}");
        let mut unaware = yukon_coach::Grading::new(&start, &moves);
        let unaware = std::iter::repeat_with(|| unaware.advance()).flatten().next().unwrap();
        excused += usize::from(unaware.decisions.iter().any(|it| it.grade.is_bad()));
        if excused > 0 {
            return;
        }
    }
    panic!("only {excused} games had a costly way round");
}

#[test]
fn only_a_pack_shuffled_by_hand_gets_a_percentage() {
    for (deal, is_supposed) in [("russian:1", true), ("alaska:1", false), ("1", false)] {
        let mut window = Window::new();
        window.deal(deal);
        assert!(!window.ask("hint")["say"].as_str().unwrap().contains('%'));
        let unknown =
            |word: &str| if word.starts_with('<') { "<??> ".to_owned() } else { word.to_owned() };
        let board =
            String::from_iter(window.export("board").split_inclusive([' ', '\n']).map(unknown));
        window.open(&board);
        let reply = window.ask("hint");
        let say = reply["say"].as_str().unwrap();
        assert!(say.contains('%'), "{say}");
        assert_eq!(say.contains("if the deal is winnable"), is_supposed, "{say}");
    }
}

/// Board text with each face-down card moved to the place of the next.
fn with_hidden_cards_rotated(board: &str) -> String {
    let places = Vec::from_iter(board.match_indices('<').map(|(at, _)| at..at + "<8H>".len()));
    let mut text = board.to_owned();
    for (from, to) in places.iter().zip(places.iter().cycle().skip(1)) {
        text.replace_range(to.clone(), &board[from.clone()]);
    }
    text
}

#[test]
fn a_hint_is_the_same_whatever_lies_face_down() {
    for prefix in ["", "russian:", "alaska:"] {
        let mut other_verdicts = 0;
        for number in 1..=12 {
            let mut game = Window::new();
            game.deal(&format!("{prefix}{number}"));
            for _ in 0..number {
                let Some(step) = game.ask("hint")["hint"]["move"].as_str().map(str::to_owned)
                else {
                    break;
                };
                game.play(&step);
            }
            let board = game.export("board");
            let [one, other] = [board.clone(), with_hidden_cards_rotated(&board)].map(|board| {
                let mut window = Window::new();
                window.open(&board);
                // Even what the solver has found out must not reach the hint.
                let verdict = window.ask("verdict")["verdict"].take();
                let stages = ["nudge", "nudge", "nudge", "hint"].map(|command| {
                    let mut reply = window.ask(command);
                    [reply["say"].take(), reply["hint"].take()]
                });
                (stages, verdict)
            });
            assert_eq!(one.0, other.0, "{board}");
            other_verdicts += usize::from(one.1 != other.1);
        }
        // A hint that peeked would show on these.
        assert!(other_verdicts > 0, "no {prefix} board's fate hung on its face-down cards");
    }
}
