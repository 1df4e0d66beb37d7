use serde_json::{Value, json};
use yukon_core::Move;
use yukon_puzzles::{Number, shortest_way};

use crate::window::{DAY, Disk, Window, codes, offers};

fn prompt(reply: &Value) -> (&str, &str) {
    let prompt = &reply["situation"]["prompt"];
    (prompt["kind"].as_str().unwrap(), prompt["text"].as_str().unwrap())
}

impl Window {
    pub fn way(&self) -> Vec<Move> {
        shortest_way(self.session.position().unwrap().table(), 7).unwrap()
    }

    pub fn solve(&mut self) -> Value {
        self.play(&Vec::from_iter(self.way().iter().map(Move::to_string)).join(" "))
    }

    pub fn miss(&mut self) -> Value {
        let (table, length) = (self.session.position().unwrap().table(), self.way().len());
        let is_wrong = |&step: &Move| {
            table.after(step).unwrap().is_some_and(|next| shortest_way(&next, length - 1).is_none())
        };
        self.play(&table.legal_moves().into_iter().find(is_wrong).unwrap().to_string())
    }

    pub fn puzzle_figure(&mut self, name: &str) -> Option<String> {
        let progress = self.ask("puzzles")["puzzles"].take();
        let figure = progress["figures"].as_array()?.iter().find(|figure| figure["name"] == name);
        Some(figure?["value"].as_str()?.to_owned())
    }

    fn next_mistake(&mut self) -> Option<String> {
        let reply = self.send(json!({ "command": "visit", "deal": "puzzle:mine" }));
        reply["game"]["id"].as_str().map(str::to_owned)
    }

    fn next_puzzle(&mut self) -> String {
        self.visit("puzzle")["game"]["id"].as_str().unwrap().to_owned()
    }
}

/// A window that has reviewed a careless game, and the review.
fn with_mistakes(disk: &Disk) -> (Window, Value) {
    with_mistakes_in("yukon", disk)
}

fn with_mistakes_in(rules: &str, disk: &Disk) -> (Window, Value) {
    let mut window = disk.window();
    for deal in 1..200 {
        let mut reply = window.deal(&format!("{rules}:{deal}"));
        for _ in 0..6 {
            let Some(step) = reply["view"]["legal"].as_array().unwrap().last() else { break };
            reply = window.play(step.as_str().unwrap());
        }
        let review = window.ask("review")["review"].take();
        if window.puzzle_figure("mistakes-due").is_some() {
            return (window, review);
        }
    }
    panic!("no mistake in {rules}")
}

#[test]
fn a_puzzle_of_each_game_is_set_and_solved() {
    for name in ["puzzle:17", "russian:puzzle:17", "alaska:puzzle:17"] {
        let mut window = Window::new();
        let reply = window.deal(name);
        assert_eq!(window.session.position(), Some(&Number::read(name).unwrap().puzzle().position));
        assert_eq!(reply["view"]["deal"], name);
        assert_eq!(
            reply["situation"]["puzzle"],
            json!({ "length": 4, "moves_left": 4, "is_lesson": false })
        );
        assert_eq!(prompt(&reply), ("puzzle", "Turn over a card in 4 moves."));
        let reply = window.play(&window.way()[0].to_string());
        assert_eq!(prompt(&reply), ("puzzle", "Right. 3 moves to go."));
        let reply = window.solve();
        assert_eq!(prompt(&reply), ("puzzle-solved", "Solved! Your rating goes up 50 points."));
        assert_eq!(offers(&reply), ["next-puzzle", "puzzle-progress", "leave-puzzle"]);
        assert_eq!(window.take("next-puzzle")["view"]["deal"], name.replace("17", "1"));
    }
}

#[test]
fn every_first_move_is_right_just_if_a_way_of_the_length_remains() {
    let mut window = Window::new();
    let mut most_right = 0;
    for count in 1..=15 {
        window.deal(&format!("puzzle:{count}"));
        let (table, length) =
            (window.session.position().unwrap().table().clone(), window.way().len());
        let is_right = |&step: &Move| {
            let is_taken = prompt(&window.play(&step.to_string())).0 == "puzzle";
            let next = table.after(step).unwrap().unwrap();
            assert_eq!(is_taken, shortest_way(&next, length - 1).is_some());
            window.ask("undo");
            is_taken
        };
        most_right = most_right.max(table.legal_moves().into_iter().filter(is_right).count());
    }
    assert!(most_right > 1);
}

#[test]
fn only_one_miss_makes_a_second_try() {
    let mut window = Window::new();
    window.deal("puzzle:3");
    for _ in 0..2 {
        window.miss();
        window.take("try-again");
    }
    assert_eq!(prompt(&window.solve()).1, "Solved in the end. The miss cost 15 points.");
}

#[test]
fn a_wrong_move_is_answered_at_once_and_another_try_keeps_the_right_ones() {
    let mut window = Window::new();
    window.deal("puzzle:3");
    window.play(&window.way()[0].to_string());
    let reply = window.miss();
    assert_eq!(prompt(&reply).0, "puzzle-wrong");
    assert_eq!(offers(&reply), ["try-again", "solution", "next-puzzle", "leave-puzzle"]);
    assert_eq!(window.take("try-again")["view"]["moves"], 1);
    assert_eq!(window.ask("try-again")["view"]["moves"], 1);
    assert_eq!(prompt(&window.solve()).1, "Solved, on the second try. The miss cost 15 points.");
    window.deal("puzzle:3");
    assert_eq!(prompt(&window.solve()).1, "Solved!");
    assert_eq!(window.puzzle_figure("solved").unwrap(), "0 of 1");
}

#[test]
fn nudges_give_the_column_the_card_and_the_move_and_the_solution_plays_itself() {
    let mut window = Window::new();
    window.deal("puzzle:1");
    let step = window.way()[0];
    let mut nudge = || window.take("nudge")["situation"]["prompt"].take();
    assert!(nudge()["goal"].is_u64());
    assert_eq!(nudge()["cards"], json!([step.card.to_string()]));
    assert_eq!(nudge()["move"], step.to_string());
    assert!(prompt(&window.solve()).1.starts_with("Solved, with a nudge."));

    window.deal("puzzle:6");
    window.miss();
    assert_eq!(
        window.take("solution")["situation"]["follow_ups"][0]["command"]["command"],
        "show-next"
    );
    let last = (0..3).map(|_| window.ask("show-next")).last().unwrap();
    assert!(prompt(&last).1.starts_with("That is the solution."));
}

#[test]
fn puzzles_leave_the_games_as_they_were() {
    let disk = Disk::without_fair_deals();
    let mut window = disk.window();
    window.must(json!({ "command": "settings", "change": { "live_verdict": true } }));
    window.deal("1");
    let before = window.play("TS-JD");
    window.must(json!({ "command": "clock", "running": false }));
    let files = |disk: &Disk| {
        let others = ["current.json".to_owned()];
        Vec::from_iter(disk.names("games").iter().chain(&others).map(|name| disk.get(name)))
    };
    let stored = files(&disk);
    for count in 1..=10 {
        let reply = window.deal(&format!("puzzle:{count}"));
        let situation = &reply["situation"];
        assert_eq!([&situation["follow_ups"], &situation["badges"]], [&json!([]); 2]);
        assert!(situation["sign"].is_null());
        window.ask("nudge");
        for (step, count) in window.way().into_iter().zip(1..) {
            let request = json!({ "command": "move", "move": step.to_string(), "auto": true });
            assert_eq!(window.must(request)["view"]["moves"], count);
        }
        window.ask("afresh");
    }
    assert_eq!(files(&disk), stored);
    let after = window.take("leave-puzzle");
    assert_eq!(
        [&after["view"], &after["game"]["stamp"]],
        [&before["view"], &before["game"]["stamp"]]
    );
    assert_eq!(window.figures(["played", "unfinished"]), [0, 1]);
}

#[test]
fn a_new_deal_from_a_puzzle_gives_up_nothing_and_offers_the_way_back() {
    let mut window = Window::new();
    window.deal("1");
    window.play("TS-JD");
    window.deal("puzzle:1");
    assert_eq!(offers(&window.deal("2")), ["back"]);
    assert_eq!(window.figures(["played", "unfinished"]), [0, 1]);
}

#[test]
fn a_restart_keeps_the_moves_and_takes_the_next_one() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.deal("puzzle:16");
    let way = window.way();
    window.play(&way[0].to_string());
    window.ask("undo");
    let game = window.ask("redo")["game"].take();
    for seen in [&game["stamp"], &game["keepsake"]] {
        let request = json!({ "command": "move", "move": way[1].to_string(), "seen": seen });
        let reply = disk.window().must(request);
        assert_eq!((prompt(&reply).1, codes(&reply)), ("Right. One move to go.", vec![]));
    }
}

#[test]
fn a_reload_keeps_the_moves_and_the_time_and_forgives_nothing() {
    let disk = Disk::default();
    let reload = |reply: Value| {
        let mut window = disk.window();
        let again = window.go_to(&reply["game"]["keepsake"]);
        assert_eq!(again["view"], reply["view"]);
        assert_eq!(again["game"]["keepsake"], reply["game"]["keepsake"]);
        window
    };
    let mut window = disk.window();
    window.deal("alaska:puzzle:2");
    window = reload(window.miss());
    window = reload(window.take("try-again"));
    assert_eq!(prompt(&window.solve()).1, "Solved in the end.");
    assert_eq!(window.puzzle_figure("solved").unwrap(), "0 of 1");

    window.deal("puzzle:1");
    window = reload(window.take("nudge"));
    assert!(prompt(&window.solve()).1.starts_with("Solved, with a nudge."));

    let first = Number::read("puzzle:6").unwrap().puzzle().solution[0];
    window = reload(window.open(&format!("Deal: puzzle:6\nMoves: {first}")));
    assert_eq!(prompt(&window.solve()).1, "Solved!");

    let id = window.deal("puzzle:1")["game"]["id"].take();
    let reply = window.must(json!({ "command": "elapsed", "game": id, "ms": 6000 }));
    assert_eq!(reply["game"]["time"], "0:00");
}

#[test]
fn a_damaged_keepsake_gives_what_is_sound_in_it() {
    let cases =
        [(":", 0), (":x:y/z", 0), (":1:4C-5H 4C-5H 5S-6H/-1 //", 1), (":::::", 0), ("/", 0)];
    for (rest, moves) in cases {
        let reply = Window::new().go_to(&json!(format!("puzzle-yukon-1{rest}")));
        assert_eq!(reply["view"]["moves"], moves, "{rest}");
    }
}

#[test]
fn the_next_puzzle_follows_the_results() {
    let mut window = Window::new();
    let mut lengths = |count: usize, play: fn(&mut Window) -> Value| {
        let attempt = |_| {
            window.next_puzzle();
            play(&mut window)["situation"]["puzzle"]["length"].to_string()
        };
        String::from_iter((0..count).map(attempt))
    };
    assert_eq!(lengths(19, Window::solve), "3333444455555666677");
    assert_eq!(lengths(6, Window::miss), "776665");
    assert_eq!(window.ask("puzzles")["puzzles"]["ratings"].as_array().unwrap().len(), 26);
    assert_ne!(window.next_puzzle(), window.next_puzzle());
}

#[test]
fn a_record_may_name_a_puzzle_and_its_moves_are_not_rated() {
    let puzzle = Number::read("russian:puzzle:1").unwrap().puzzle();
    let moves = Vec::from_iter(puzzle.solution.iter().map(Move::to_string)).join(" ");
    let mut window = Window::new();
    for head in ["Deal: russian:puzzle:1", "Rules: Russian\nDeal: puzzle:1"] {
        assert_eq!(prompt(&window.open(&format!("{head}\nMoves: {moves}"))).1, "Solved!");
    }
    assert_eq!(window.import("Deal: russian:puzzle:1")["view"]["deal"], "russian:puzzle:1");
    assert_eq!(window.puzzle_figure("rating"), None);
    assert_eq!(window.past("id"), [] as [Value; 0]);
}

#[test]
fn a_puzzles_record_names_it() {
    let mut window = Window::new();
    window.deal("alaska:puzzle:2");
    let view = window.miss()["view"].take();
    let record = window.export("record");
    assert!(record.contains("\nRules: Alaska\nDeal: alaska:puzzle:2\nMoves: "), "{record}");
    assert_eq!(Window::new().open(&record)["view"], view);
}

#[test]
fn a_verdict_is_said_in_passing_and_the_goal_stands() {
    let mut window = Window::new();
    let goal = window.deal("puzzle:1")["situation"].take();
    let reply = window.ask("verdict");
    assert!(reply["say"].is_string());
    assert_eq!(reply["situation"], goal);
}

#[test]
fn what_is_not_a_puzzle_is_refused_by_name() {
    let mut window = Window::new();
    window.deal("1");
    let mut code = |request| window.send(request)["error"]["code"].take();
    for name in ["puzzle:0", "puzzle:x", "puzzle:-1", "puzzle:99999999999999999999"] {
        assert_eq!(code(json!({ "command": "new", "deal": name })), "no-such-puzzle");
    }
    assert_eq!(code(json!({ "command": "new", "deal": "puzzle:mine" })), "no-mistake-due");
    assert_eq!(code(json!({ "command": "open", "game": "puzzle-mine-1" })), "no-such-game");
    assert_eq!(code(json!({ "command": "try-again" })), "no-puzzle");
}

#[test]
fn a_mistake_comes_back_until_it_is_mended() {
    let disk = Disk::default();
    let (mut window, review) = with_mistakes(&disk);
    let logbook: Value = serde_json::from_slice(&disk.get("puzzles.json")).unwrap();
    let id = window.next_mistake().unwrap();
    let entry = &logbook[id.replace("puzzle-mine-", "mistake:")];
    let [played, better] = [2, 3].map(|field| entry[field].as_str().unwrap());
    let mut steps = review["steps"].as_array().unwrap().iter().enumerate();
    let (number, step) = steps.find(|(_, step)| step["move"] == played).unwrap();
    let is_blamed = review["losing_move"] == number && review["blame"] == "mistake";
    assert!(is_blamed || step["cost"].as_f64() >= Some(0.1));

    assert!(prompt(&window.play(played)).1.contains("in your game too"));
    for _ in 0..3 {
        assert!((0..4).all(|_| window.next_mistake().as_ref() != Some(&id)));
        assert!(window.next_puzzle().starts_with("puzzle-yukon-"));
        window.ask("show-me");
    }
    assert!((0..4).any(|_| window.next_mistake().as_ref() == Some(&id)));
    window.play(played);
    window.now += DAY;
    window.go_to(&json!(id));
    assert!(prompt(&window.play(better)).1.starts_with("Solved! In your game"));
    assert!(window.puzzle_figure("mistakes-mended").unwrap().starts_with("1 of"));
    window.now += 100 * DAY;
    assert!((0..4).all(|_| window.next_mistake().as_ref() != Some(&id)));
}

#[test]
fn in_each_game_a_mistake_takes_the_moves_that_the_coach_grades_well() {
    for rules in ["yukon", "russian", "alaska"] {
        let disk = Disk::default();
        let (mut window, _) = with_mistakes_in(rules, &disk);
        let logbook: Value = serde_json::from_slice(&disk.get("puzzles.json")).unwrap();
        let id = window.next_mistake().unwrap();
        let entry = &logbook[id.replace("puzzle-mine-", "mistake:")];
        let position = window.session.position().unwrap().clone();
        assert_eq!(position.table().rules().key(), rules);
        for step in position.table().legal_moves() {
            let grades = yukon_coach::Grading::new(&position, &[step]).finish();
            let name = step.to_string();
            let was_offered =
                logbook.get(format!("{}:{name}", id.replace("puzzle-mine-", "offered:"))).is_some();
            let is_bad = entry[2] == name || !was_offered && grades.decisions[0].grade.is_bad();
            assert_eq!(prompt(&window.play(&name)).0 == "puzzle-wrong", is_bad, "{position}{step}");
            window.ask("undo");
        }
    }
}

#[test]
fn no_move_that_a_review_offers_is_marked_wrong() {
    let mut blamed = 0;
    for deal in 1..200 {
        let mut window = Window::new();
        let mut reply = window.deal(&deal.to_string());
        let mut positions = Vec::new();
        for _ in 0..3 {
            let Some(step) = reply["view"]["legal"].as_array().unwrap().last() else { break };
            positions.push(window.session.position().unwrap().to_string());
            reply = window.play(step.as_str().unwrap());
        }
        if window.ask("verdict")["verdict"] != "unwinnable" {
            continue;
        }
        let review = window.ask("review")["review"].take();
        if review["blame"] != "mistake" {
            continue;
        }
        let before = &positions[review["losing_move"].as_u64().unwrap() as usize - 1];
        assert!((0..3).any(|_| {
            window.visit("puzzle:mine");
            window.session.position().unwrap().to_string() == *before
        }));
        for step in [&review["better_move"], &review["better_plan"][0]] {
            assert_eq!(prompt(&window.play(step.as_str().unwrap())).0, "puzzle-solved", "{deal}");
            window.ask("undo");
        }
        blamed += 1;
        if blamed == 3 {
            return;
        }
    }
    panic!("only {blamed} losses were blamed on a mistake");
}

#[test]
fn a_move_that_any_review_offered_is_right_however_the_coach_grades_it() {
    let disk = Disk::default();
    let (mut window, _) = with_mistakes(&disk);
    let id = window.next_mistake().unwrap();
    let mut logbook: Value = serde_json::from_slice(&disk.get("puzzles.json")).unwrap();
    let legal = window.session.position().unwrap().table().legal_moves();
    for step in &legal {
        logbook[format!("{}:{step}", id.replace("puzzle-mine-", "offered:"))] = json!([1]);
    }
    disk.put("puzzles.json", logbook.to_string().as_bytes());
    window = disk.window();
    window.go_to(&json!(id));
    for step in legal {
        assert_eq!(prompt(&window.play(&step.to_string())).0, "puzzle-solved");
        window.ask("undo");
    }
}

#[test]
fn following_the_coach_makes_no_puzzle_even_if_it_loses() {
    let mut window = Window::new();
    let is_unlucky = |deal: u32| {
        window.deal(&deal.to_string());
        for step in yukon_coach::follow_hints(window.session.position().unwrap()) {
            window.play(&step.to_string());
        }
        window.ask("review")["review"]["blame"] == "bad-luck"
    };
    assert!((1..100).any(is_unlucky));
    assert_eq!(window.puzzle_figure("mistakes-due"), None);
}

#[test]
fn two_devices_merge_to_the_same_results_and_the_first_attempt_stands() {
    let (mut phone, _) = with_mistakes(&Disk::default());
    let mut laptop = Window::new();
    laptop.now = phone.now + DAY;
    phone.deal("puzzle:1");
    phone.miss();
    for name in ["puzzle:1", "puzzle:2"] {
        laptop.deal(name);
        laptop.solve();
    }
    let backups = [phone.export("history"), laptop.export("history")];
    assert!(phone.import(&backups[1])["say"].as_str().unwrap().contains("puzzle results"));
    assert!(!phone.import(&backups[1])["say"].as_str().unwrap().contains("puzzle results"));
    laptop.import(&backups[0]);
    assert_eq!(phone.ask("puzzles")["puzzles"], laptop.ask("puzzles")["puzzles"]);
    assert_eq!(laptop.puzzle_figure("solved").unwrap(), "1 of 2");
    assert!(laptop.puzzle_figure("mistakes-due").is_some());
}

#[test]
fn a_very_long_logbook_travels_whole() {
    let entries = (1..=80_000).map(|n| format!(r#","puzzle:{n}":[{},"solved"]"#, DAY * 9999 + n));
    let disk = Disk::default();
    disk.put(
        "puzzles.json",
        format!(r#"{{"version":1{}}}"#, String::from_iter(entries)).as_bytes(),
    );
    let mut other = Window::new();
    other.import(disk.window().export("history"));
    assert_eq!(other.puzzle_figure("solved").unwrap(), "80000 of 80000");
}

#[test]
fn the_first_logbook_opens_whole_and_keeps_what_it_does_not_know() {
    let disk = Disk::default();
    disk.put("puzzles.json", include_bytes!("../samples/puzzles-1.json"));
    let mut window = disk.window();
    assert_eq!(window.ask("puzzles")["puzzles"]["ratings"], json!([850, 885, 877, 830]));
    assert_eq!(window.puzzle_figure("mistakes-mended").unwrap(), "0 of 1");
    window.now += 2 * DAY;
    assert_eq!(window.visit("puzzle:mine")["game"]["title"], "From your own game");
    window.deal("russian:puzzle:2");
    window.solve();
    assert_eq!(window.puzzle_figure("solved").unwrap(), "2 of 2");
    assert!(window.export("history").contains(r#""streak":[1,2]"#));
}

#[test]
fn a_damaged_entry_costs_no_other_and_a_later_logbook_is_left_alone() {
    let disk = Disk::default();
    disk.put("puzzles.json", br#"{"version":1,"puzzle:1":[5,"solved"],"puzzle:2":"x","try:":[]}"#);
    let mut window = disk.window();
    assert_eq!(codes(&window.ask("puzzles")), ["damaged"]);
    assert_eq!(window.puzzle_figure("solved").unwrap(), "1 of 1");

    disk.put("puzzles.json", br#"{"version":2}"#);
    window.deal("puzzle:3");
    window.solve();
    assert_eq!(disk.get("puzzles.json"), br#"{"version":2}"#);
    let reply = Window::new().import(r#"{"version":2,"puzzles-1":{"version":2},"games":{}}"#);
    assert_eq!(codes(&reply), ["import-warning"]);
}
