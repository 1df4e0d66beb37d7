//! The lessons and their drills, each checked against the coach.

use serde_json::{Value, json};
use yukon_coach::{Grading, HintSearch, advise};
use yukon_core::{Deal, Move, Position};

use crate::window::{Disk, Window, each, offers};

const POSITIONS: &str = include_str!("../../src/course/positions.txt");

fn cost(position: &Position, step: Move) -> f32 {
    Grading::new(position, &[step]).finish().decisions[0].cost
}

fn prompt(reply: &Value) -> (&str, &str) {
    let prompt = &reply["situation"]["prompt"];
    (prompt["kind"].as_str().unwrap(), prompt["text"].as_str().unwrap())
}

fn solve(window: &mut Window) -> Value {
    let solution = window.ask("show-me")["solution"].take();
    window.play(
        &Vec::from_iter(solution.as_array().unwrap().iter().map(|it| it.as_str().unwrap()))
            .join(" "),
    )
}

fn done(window: &mut Window) -> Vec<u64> {
    let lessons = window.ask("course")["course"]["lessons"].take();
    lessons.as_array().unwrap().iter().map(|it| it["done"].as_u64().unwrap()).collect()
}

#[test]
fn in_each_position_the_taught_move_is_clearly_best_and_each_move_is_answered_by_its_cost() {
    let (mut window, mut numbers) = (Window::new(), std::collections::HashMap::new());
    for line in POSITIONS.lines() {
        let [lesson, deal, way, plan, tempting, right] =
            Vec::from_iter(line.split('|').map(str::trim))[..]
        else {
            panic!("{line}")
        };
        let moves = |text: &str| {
            Vec::from_iter(text.split_whitespace().map(|it| it.parse::<Move>().unwrap()))
        };
        let deal: Deal = deal.parse().unwrap();
        let mut position = deal.layout().start();
        moves(way).into_iter().for_each(|step| drop(position.play(step).unwrap()));
        let number = numbers.entry((deal.rules(), lesson)).and_modify(|it| *it += 1).or_insert(1);
        window.visit(&format!("{}:learn:{lesson}:{number}", deal.rules().key()));
        assert_eq!(window.session.position(), Some(&position), "{line}");
        let (table, right) = (position.table(), moves(right));
        let mut without = HintSearch::avoiding(table, &right);
        let (best, rest) =
            (advise(table), std::iter::repeat_with(|| without.advance()).flatten().next().unwrap());
        let needs_them = rest.goal.is_none() || rest.plan.iter().any(|step| right.contains(step));
        assert!(needs_them || rest.chance() <= best.chance() - 0.05, "{line}");
        assert_eq!(best.plan, moves(plan), "{line}");
        assert!(!tempting.is_empty() || ["building", "kings"].contains(&lesson), "{line}");
        for step in table.legal_moves() {
            let (cost, reply) = (cost(&position, step), window.play(&step.to_string()));
            let (kind, text) = prompt(&reply);
            assert!(cost >= 0.08 || !moves(tempting).contains(&step), "{line}");
            assert_eq!(offers(&reply)[0] == "try-again", !right.contains(&step), "{line}: {step}");
            if right.contains(&step) {
                assert!(cost < 0.02, "{line}: {step} {cost}");
            } else if !["building", "kings", "backwards"].contains(&lesson) {
                let costs = format!("costs about {} wins in 100", (cost * 100.0).round());
                assert_eq!(
                    [kind == "puzzle-wrong", text.contains(&costs)],
                    [cost >= 0.05; 2],
                    "{text}"
                );
            }
            window.ask("undo");
        }
    }
}

#[test]
fn each_game_s_course_leads_through_all_its_lessons_and_touches_nothing_else() {
    for (game, lessons) in [("yukon", 9), ("russian", 6), ("alaska", 6)] {
        let mut window = Window::new();
        window.deal("1");
        let own = window.play("5C-6H")["game"]["id"].take();
        let before = ["stats", "puzzles"].map(|it| window.ask(it)[it].take());
        let mut reply = window.visit(&format!("{game}:learn"));
        let mut texts = String::new();
        loop {
            assert_eq!(reply["situation"]["puzzle"]["is_lesson"], true);
            texts += prompt(&reply).1;
            if !offers(&solve(&mut window)).contains(&"next") {
                break;
            }
            reply = window.take("next");
        }
        assert_eq!(done(&mut window), [vec![3; 2], vec![4; lessons - 2]].concat(), "{game}");
        assert_eq!(texts.contains("colour") || texts.contains("red 8"), game == "yukon", "{texts}");
        assert_eq!(window.take("second-thought")["settings"]["second_thought"], true);
        assert_eq!(window.take("leave-puzzle")["game"]["id"], own);
        assert_eq!(["stats", "puzzles"].map(|it| window.ask(it)[it].take()), before);
        assert_eq!(window.past("helped"), [false]);
    }
}

#[test]
fn progress_is_stored_and_merges_through_a_backup() {
    let (disk, mut other) = (Disk::without_fair_deals(), Window::new());
    let mut window = disk.window();
    window.visit("learn");
    solve(&mut window);
    other.visit("learn:rival");
    solve(&mut other);
    let mut later = disk.window();
    assert_eq!(later.visit("learn")["game"]["title"], "Moving cards (2 of 3)");
    assert_eq!(later.import(other.export("history"))["ok"], true);
    assert_eq!(done(&mut later), [1, 0, 0, 0, 0, 0, 1, 0, 0]);
}

#[test]
fn a_lesson_is_named_by_its_number_too_and_a_wrong_name_lists_the_right_ones() {
    let mut window = Window::new();
    assert_eq!(
        window.visit("russian:learn:6")["game"]["title"],
        "Russian: Let a column wait (1 of 4)"
    );
    assert_eq!(each(&window.ask("course")["course"]["lessons"], "name").len(), 6);
    let error =
        window.send(json!({ "command": "visit", "deal": "russian:learn:rival" }))["error"].take();
    assert_eq!(error["code"], "no-such-lesson");
    assert!(error["message"].as_str().unwrap().ends_with("purpose, plan, column."), "{error}");
    for name in ["learn:rival:0", "learn:rival:999", "drill:kings"] {
        assert_eq!(window.send(json!({ "command": "visit", "deal": name }))["ok"], false, "{name}");
    }
}
