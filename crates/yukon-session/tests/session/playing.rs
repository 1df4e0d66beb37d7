use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use yukon_core::{Column, Deal, Layout};

use crate::window::{ENDGAME, Window};

const CHAIN: &str = "Foundations: QC KD TH QS\n<KH> <QH> <JH> KS\nKC\n-\n-\n-\n-\n-";

#[test]
fn the_view_has_the_promised_fields() {
    let view = Window::new().deal("1")["view"].take();
    assert_eq!(view["deal"], "1");
    assert_eq!(view["status"], "playing");
    assert_eq!(view["columns"][1], json!({ "hidden": 1, "cards": ["5H", "QC", "QD", "5C", "7S"] }));
    assert_eq!(view["foundations"], json!({ "C": 0, "D": 0, "H": 0, "S": 0 }));
    assert_eq!(
        view["legal"],
        json!(["5C-6H", "7S-8D", "TS-JD", "8D-9C", "6D-7S", "TC-JD", "6H-7S"])
    );
    assert_eq!(
        view["picks"]["5C"],
        json!({ "destinations": [{ "move": "5C-6H", "column": 7 }], "hosts": ["6D", "6H"] })
    );
}

#[test]
fn picking_a_card_says_where_its_hosts_lie_and_names_none_that_is_face_down() {
    let mut window = Window::new();
    window.deal("1");
    let mut pick = |card| window.must(json!({ "command": "pick", "card": card }))["say"].take();
    assert_eq!(
        pick("TH"),
        "10♥ needs a black Jack. J♠ is under 3 cards in column 3. The other is still face down."
    );
    assert_eq!(pick("8C"), "8♣ needs a red 9. Both are still face down.");
}

#[test]
fn a_refused_request_says_why_and_changes_nothing() {
    let mut window = Window::new();
    assert_eq!(window.send(json!({ "command": "undo" }))["error"]["code"], "no-game");
    let before = window.deal("1");
    for (request, code, words) in [
        (json!({ "command": "move", "move": "8D-6H" }), "illegal-move", "8♦ needs a black 9."),
        (
            json!({ "command": "move", "move": "8X\u{1b}[2J" }),
            "bad-move",
            "\"8X\u{fffd}[2J\" is not a move",
        ),
        (json!({ "command": "move" }), "bad-request", "missing field `move`"),
        (json!({ "command": "fly\u{9b}" }), "bad-request", "fly\u{fffd}"),
        (json!([1]), "bad-request", "not a request"),
        (json!({ "command": "undo" }), "nothing-to-undo", "nothing to undo"),
        (json!({ "command": "redo" }), "nothing-to-redo", "nothing to redo"),
        (json!({ "command": "finish" }), "cannot-finish", "too early"),
        (json!({ "command": "new", "deal": "0" }), "bad-deal", "from 1 to 2147483647"),
        (json!({ "command": "new", "deal": "daily:2026-02-30" }), "bad-deal", "not a deal"),
        (json!({ "command": "new", "deal": "2", "text": "Deal: 3" }), "one-source", "only one"),
        (
            json!({ "command": "new", "text": "Deal: 1\nMoves: TS-JD 8D-6H" }),
            "bad-text",
            "line 2: Move 2, 8D-6H, is illegal",
        ),
        (
            json!({ "command": "new", "text": ENDGAME.replace("QH", "KH") }),
            "bad-text",
            "KH appears twice, on line 2. QH is missing.",
        ),
        (json!({ "command": "open", "game": "../settings" }), "no-such-game", "no such game"),
        (json!({ "command": "preview", "at": 1 }), "no-such-move", "stops at move 0"),
        (
            json!({ "command": "settings", "change": { "auto_home": false, "theme": 4 } }),
            "bad-setting",
            "auto, dark, light",
        ),
    ] {
        let reply = window.send(request.clone());
        assert_eq!(
            (&reply["ok"], &reply["error"]["code"]),
            (&json!(false), &json!(code)),
            "{request}"
        );
        assert!(reply["error"]["message"].as_str().unwrap().contains(words), "{reply}");
        let after = window.ask("view");
        assert!(
            ["view", "game", "settings"].iter().all(|part| after[part] == before[part]),
            "{request}"
        );
    }
}

#[test]
fn safe_cards_go_home_only_when_asked_and_one_undo_takes_all_back() {
    let mut window = Window::new();
    let start = window.open(CHAIN)["view"].take();
    assert_eq!(window.play("KS-E")["view"]["moves"], 1);
    window.ask("undo");
    let automatic = json!({ "command": "move", "move": "KS-E", "auto": true });
    assert_eq!(window.must(automatic.clone())["view"]["status"], "won");
    assert_eq!(window.ask("undo")["view"], start);
    window.must(json!({ "command": "settings", "change": { "auto_home": false } }));
    assert_eq!(window.must(automatic)["view"]["moves"], 1);
}

#[test]
fn finish_is_offered_once_every_card_shows_and_wins_in_one_turn() {
    let mut window = Window::new();
    assert_eq!(window.open(CHAIN)["view"]["can_finish"], false);
    let ready = window.play("KS-E JH-F QH-F")["view"].take();
    assert_eq!(ready["can_finish"], true);
    assert!(window.ask("finish")["say"].as_str().unwrap().starts_with("You won in 6 moves"));
    assert_eq!(window.ask("undo")["view"], ready);
}

#[test]
fn restart_keeps_the_deal_and_can_be_redone() {
    let mut window = Window::new();
    let start = window.deal("pysol:32001")["view"].take();
    let first = start["legal"][0].as_str().unwrap();
    let after = window.play(first)["view"].take();
    assert_eq!(window.ask("restart")["view"], start);
    assert_eq!(window.ask("redo")["view"], after);
}

#[test]
fn a_card_that_turns_up_at_a_real_table_is_named_by_the_player() {
    let mut window = Window::new();
    window.open(&CHAIN.replace("<KH> <QH> <JH>", "<??> <??> <??>"));
    let turning = |card| json!({ "command": "move", "move": "KS-E", "turned": [card] });
    assert_eq!(
        window.send(json!({ "command": "move", "move": "KS-E" }))["error"]["code"],
        "unknown-card"
    );
    assert_eq!(window.send(turning("KC"))["error"]["code"], "not-turned-up");
    assert_eq!(
        window.must(turning("JH"))["view"]["columns"][0],
        json!({ "hidden": 2, "cards": ["JH"] })
    );
    window.ask("undo");
    assert_eq!(window.must(turning("QH"))["view"]["columns"][0]["cards"], json!(["QH"]));
    window.ask("undo");
    window.must(turning("JH"));
    let home = |card| json!({ "command": "move", "move": "JH-F", "turned": [card] });
    for card in ["KH", "QH"] {
        assert_eq!(window.must(home(card))["view"]["columns"][0]["cards"], json!([card]));
        window.ask("undo");
    }
    window.open(&CHAIN.replace("<KH> <QH> <JH>", "<??> <??> <??>"));
    assert_eq!(window.ask("verdict")["verdict"], "unknown");
    assert!(window.ask("hint")["hint"]["move"].is_string());
}

#[test]
fn the_clock_starts_with_the_first_move_and_stops_while_the_player_is_away() {
    let mut window = Window::new();
    let elapsed = |reply: Value| reply["game"]["elapsed_ms"].as_u64().unwrap();
    window.deal("1");
    window.now += 50_000;
    assert_eq!(elapsed(window.play("TS-JD")), 0);
    assert_eq!(elapsed(window.must(json!({ "command": "clock", "running": false }))), 1000);
    window.now += 50_000;
    assert_eq!(elapsed(window.play("TH-JS")), 1000);
    window.now += 3_600_000;
    assert_eq!(elapsed(window.ask("undo")), 121_000);
}

/// The same table with its face-down cards in another order.
fn with_hidden_cards_rotated(window: &Window) -> String {
    let layout = window.session.position().unwrap().layout();
    let mut piles = Column::ALL.map(|column| layout.pile(column).clone());
    let mut hidden: Vec<_> = piles.iter().flat_map(|pile| pile.face_down.clone()).collect();
    hidden.reverse();
    piles
        .iter_mut()
        .flat_map(|pile| &mut pile.face_down)
        .zip(hidden)
        .for_each(|(card, other)| *card = other);
    Layout::new(piles, layout.foundations()).unwrap().to_string()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undo_and_redo_restore_exactly_and_nothing_leaks(seed: u64, choices in prop::collection::vec(any::<Index>(), 0..40)) {
        let mut window = Window::new();
        let mut views = vec![window.deal(&Deal::from_seed(seed).to_string())["view"].take()];
        for choice in choices {
            let legal = views.last().unwrap()["legal"].as_array().unwrap();
            if !legal.is_empty() {
                let mut reply = window.must(json!({ "command": "move", "move": choice.get(legal), "auto": true }));
                let text = reply.to_string();
                let mut unseen = window.session.position().unwrap().table().unseen().iter();
                prop_assert!(unseen.all(|card| !text.contains(&card.to_string())), "{}", text);
                views.push(reply["view"].take());
            }
        }
        let (mut same, mut shuffled) = (Window::new(), Window::new());
        let board = window.session.position().unwrap().to_string();
        prop_assert_eq!(&same.open(&board)["view"], &shuffled.open(&with_hidden_cards_rotated(&window))["view"]);
        prop_assert_eq!(&same.ask("hint")["hint"], &shuffled.ask("hint")["hint"]);
        for view in views.iter().rev().skip(1) {
            prop_assert_eq!(&window.ask("undo")["view"], view);
        }
        for view in &views[1..] {
            prop_assert_eq!(&window.ask("redo")["view"], view);
        }
    }
}

#[test]
fn a_king_with_a_column_of_its_own_is_not_told_to_find_an_empty_one() {
    let mut window = Window::new();
    let view = window.open(
        "Foundations: TC TD TH TS\nKS QH\n<JC> <JD> <JH> <JS> <QC> <QD> <QS> KH\nKC\nKD\n-\n-\n-",
    )["view"]
        .take();
    assert_eq!(view["picks"]["KS"]["idle"], json!([5, 6, 7]));
    assert!(view["picks"]["KH"]["idle"].is_null());
    let settled = "K♠ already has a column of its own.";
    assert_eq!(window.must(json!({ "command": "pick", "card": "KS" }))["say"], settled);
    for step in ["KS", "KS-2"] {
        let refusal = window.send(json!({ "command": "move", "move": step }));
        assert!(refusal["error"]["message"].as_str().unwrap().starts_with(settled), "{refusal}");
    }
    // The rules allow it, so a script may still ask for it.
    window.play("KS-E");
}

#[test]
fn a_deal_that_is_stuck_from_the_start_does_not_say_to_undo() {
    let mut window = Window::new();
    let dealt = window.deal("russian:30");
    assert_eq!(dealt["view"]["status"], "stuck");
    for reply in [dealt, window.ask("nudge"), window.ask("hint")] {
        let text = format!("{} {}", reply["say"], reply["situation"]["prompt"]["text"]);
        assert!(text.contains("from the very start") && !text.contains("Undo"), "{text}");
    }
}

#[test]
fn a_deal_can_be_typed_as_its_title() {
    let mut window = Window::new();
    assert_eq!(window.deal("Deal 172")["view"]["deal"], "172");
    for (language, typed, deal) in [
        ("en", "deal #172", "172"),
        ("en", "Russian: Deal 172", "russian:172"),
        ("so", "Qaybinta 172", "172"),
    ] {
        window.must(json!({ "command": "settings", "change": { "language": language } }));
        let found = window.must(json!({ "command": "look-up", "deal": typed }));
        assert_eq!(found["offer"]["command"]["deal"], deal);
    }
}
