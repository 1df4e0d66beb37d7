//! Only giving up is a loss, and opening what the player already has resumes it.

use serde_json::{Value, json};

use crate::window::{Disk, ENDGAME, Window, offers};

/// A window with a won game behind it and two moves made in deal 1, and the won game's id.
fn in_progress() -> (Disk, Window, Value) {
    let disk = Disk::without_fair_deals();
    let mut window = disk.window();
    window.open(ENDGAME);
    let won = window.win()["game"]["id"].take();
    window.deal("1");
    window.play("TS-JD TH-JS");
    (disk, window, won)
}

#[test]
fn a_new_deal_a_deal_by_number_and_giving_up_are_losses() {
    let requests = [
        json!({ "command": "new" }),
        json!({ "command": "new", "deal": "5" }),
        json!({ "command": "give-up" }),
    ];
    for request in requests {
        let (_, mut window, _) = in_progress();
        for _ in 0..2 {
            window.must(request.clone());
            assert_eq!(window.figures(["played", "unfinished", "streak"]), [2, 0, 0], "{request}");
        }
    }
}

#[test]
fn every_other_way_to_another_game_leaves_it_unfinished_and_offers_the_way_back() {
    let requests = |won: &Value| {
        [
            json!({ "command": "visit", "deal": "5" }),
            json!({ "command": "visit", "deal": "daily" }),
            json!({ "command": "visit", "text": "Deal: 172\nMoves: 9C-TD" }),
            json!({ "command": "import", "data": "RGVhbDogMTcy" }),
            json!({ "command": "new", "deal": "daily" }),
            json!({ "command": "new", "text": "Deal: 5" }),
            json!({ "command": "open", "game": won }),
            json!({ "command": "play-on", "game": won, "at": 0 }),
            json!({ "command": "afresh" }),
        ]
    };
    for index in 0..requests(&Value::Null).len() {
        let (_, mut window, won) = in_progress();
        let left = window.ask("view")["view"].take();
        window.must(requests(&won)[index].clone());
        assert_eq!(window.figures(["played", "unfinished", "streak"]), [1, 1, 1], "{index}");
        assert_eq!(window.take("back")["view"], left);
    }
}

#[test]
fn a_new_deal_gives_up_no_game_that_its_window_has_not_seen() {
    let (disk, mut window, _) = in_progress();
    disk.window().deal("172");
    let mut behind = disk.window();
    behind.go_to(&window.ask("view")["game"]["id"]);
    window.play("8D-9C");
    behind.ask("new");
    // Here the other window moves while the deal is being found.
    let thinking = window.session.handle_json(r#"{"command":"new"}"#, window.now);
    behind.ask("open");
    behind.ask("undo");
    assert!(window.session.wait_for(thinking, window.now).ok);
    assert_eq!(window.figures(["played", "unfinished"]), [1, 1]);
}

#[test]
fn a_window_stays_behind_until_a_reply_has_shown_it_the_news() {
    let disk = Disk::default();
    let mut idle = disk.window();
    idle.deal("1");
    disk.window().play("TS-JD");
    assert_eq!(idle.send(json!({ "command": "new", "deal": "none" }))["ok"], false);
    idle.deal("2");
    assert_eq!(idle.figures(["played", "unfinished"]), [0, 1]);
}

#[test]
fn unfinished_games_are_listed_and_can_be_given_up_from_there() {
    let (_, mut window, won) = in_progress();
    window.visit("5");
    let listed = window.ask("unfinished")["history"].take();
    assert_eq!((listed.as_array().unwrap().len(), &listed[0]["state"]), (1, &json!("unfinished")));
    assert!(listed[0]["details"].as_str().unwrap().starts_with("Unfinished · 2 moves · 0:0"));
    assert_eq!(listed[0]["offers"][2]["action"], "give-up");
    window.must(listed[0]["offers"][2]["command"].clone());
    assert_eq!(window.past("state"), ["lost", "won"]);
    let refused = window.send(json!({ "command": "give-up", "game": won }));
    assert_eq!(refused["error"]["code"], "nothing-to-give-up");
}

#[test]
fn the_same_daily_link_or_file_resumes_its_game_and_offers_to_start_afresh() {
    let sources = [
        ("deal", "daily"),
        ("deal", "172"),
        ("text", "Deal: 172\nMoves: 9C-TD"),
        ("text", ENDGAME),
    ];
    for (field, source) in sources {
        let (disk, request) = (Disk::default(), json!({ "command": "visit", field: source }));
        let mut window = disk.window();
        let start = window.must(request.clone())["view"].take();
        assert!(offers(&window.must(request.clone())).is_empty());
        let played = window.play(start["legal"][0].as_str().unwrap());
        disk.window().visit("5");
        for _ in 0..2 {
            let again = disk.window().must(request.clone());
            assert_eq!(
                [&again["game"]["id"], &again["view"]],
                [&played["game"]["id"], &played["view"]]
            );
        }
        window.must(request.clone());
        let afresh = window.take("afresh");
        assert_eq!(afresh["view"], start);
        assert_eq!(window.ask("afresh")["game"]["id"], afresh["game"]["id"]);
        assert_eq!(
            (window.figures(["played", "unfinished"]), disk.names("games").len()),
            ([json!(0), json!(1)], 3)
        );
    }
}

#[test]
fn a_won_daily_comes_back_won() {
    let mut window = Window::new();
    window.visit("daily");
    window.win();
    window.ask("new");
    assert_eq!(offers(&window.visit("daily")), ["new", "review", "afresh"]);
}

#[test]
fn a_file_with_moves_that_the_player_does_not_have_is_another_game() {
    let (_, mut window, _) = in_progress();
    assert_eq!(window.import("Deal: 1\nMoves: TS-JD")["view"]["moves"], 1);
    assert_eq!(window.ask("redo")["view"]["moves"], 2);
    assert_eq!(window.import("Deal: 1\nMoves: 8D-9C")["view"]["moves"], 1);
}

#[test]
fn a_damaged_save_with_no_sound_move_leaves_the_table_as_it_is() {
    let (disk, mut window, _) = in_progress();
    let (before, kpat) = (window.ask("view")["view"].take(), window.export("kpat"));
    let ours = String::from_utf8(disk.get(&disk.names("games")[1])).unwrap();
    let first_move = kpat.match_indices("<state").nth(1).unwrap().0;
    for file in [kpat[..first_move + 3].to_owned(), ours.replace("TS-JD", "TS-QD")] {
        assert_eq!(window.import(file)["error"]["code"], "bad-file");
        assert_eq!(window.ask("view")["view"], before);
    }
}

#[test]
fn a_daily_begun_on_two_devices_is_one_game() {
    let [mut first, mut second] = [0, 1].map(|choice| {
        let mut window = Window::new();
        let step = window.visit("daily")["view"]["legal"][choice].take();
        window.play(step.as_str().unwrap());
        window
    });
    first.import(second.export("history"));
    assert_eq!((first.lines().len(), first.past("replay")), (2, vec![json!(false)]));
    first.visit("daily");
    assert_eq!(first.take("afresh")["game"]["lines"], 0);
}

#[test]
fn a_link_prefers_an_unfinished_try_to_a_later_one_that_was_given_up() {
    let (disk, _, _) = in_progress();
    let mut window = disk.window();
    window.deal("1");
    window.play("8D-9C");
    let text = window.deal("5")["situation"]["prompt"]["text"].take();
    assert_eq!(text, "Your last game counts as a loss unless you go back and win it.");
    assert_eq!(disk.window().visit("1")["view"]["moves"], 2);
}

#[test]
fn a_window_that_reloads_has_left_nothing_and_keeps_its_time() {
    let (disk, mut window, _) = in_progress();
    let id = window.ask("view")["game"]["id"].take();
    window.visit("172");
    window.play("9C-TD");
    let mut reloaded = disk.window();
    assert!(offers(&reloaded.go_to(&id)).is_empty());
    for ms in [60_000, 5] {
        reloaded.must(json!({ "command": "elapsed", "game": id, "ms": ms }));
    }
    assert_eq!(disk.window().go_to(&id)["game"]["elapsed_ms"], 60_000);
}
