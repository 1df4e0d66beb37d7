//! A real table that is put right as it lies, and what is said about its unknown cards.

use serde_json::{Value, json};

use crate::window::Window;

/// The Ace, 2, 6 and 7 of hearts lie face down.
const TABLE: &str =
    "Foundations: KC KD 9S\nX X X KS\nX 5H 4H 3H\nKH QH JH TH 9H 8H\n-\nQS\nJS TS\n-";

pub fn two_moves_in() -> Window {
    let mut window = Window::new();
    window.open(TABLE);
    window.must(json!({ "command": "move", "move": "KS-E", "turned": ["6H"] }));
    window.play("TS-F");
    window
}

/// Amends the board with one piece of its text replaced.
pub fn amend(window: &mut Window, wrong: &str, right: &str) -> Value {
    let board = window.export("board");
    assert!(board.contains(wrong), "{board}");
    window.send(json!({ "command": "amend", "text": board.replace(wrong, right) }))
}

#[test]
fn the_moves_stay_when_a_card_only_had_the_wrong_name() {
    for (wrong, right) in [("4H", "7H"), ("6H", "7H"), ("5H 4H", "4H 5H")] {
        let mut window = two_moves_in();
        let expected = window.export("board").replace(wrong, right);
        let reply = amend(&mut window, wrong, right);
        assert_eq!(reply["say"], "The table is fixed. Play on.");
        assert_eq!(reply["view"]["moves"], 2);
        assert_eq!(window.export("board"), expected);
        assert_eq!(window.ask("undo")["view"]["moves"], 1);
    }
}

#[test]
fn an_amended_game_counts_once_and_the_old_one_is_kept() {
    for (wrong, right, moves) in [("4H", "7H", 2), ("QS\nJS", "QS JS\n-", 0)] {
        let mut window = two_moves_in();
        let old = window.ask("view");
        let reply = amend(&mut window, wrong, right);
        assert_eq!(reply["view"]["moves"], moves);
        assert_eq!(reply["say"].as_str().unwrap().contains("Undo stops here"), moves == 0);
        assert_eq!(reply["game"]["in_progress"], true);
        assert!(reply["game"]["elapsed_ms"].as_u64() >= old["game"]["elapsed_ms"].as_u64());
        let unfinished = window.ask("unfinished").to_string();
        assert!(!unfinished.contains(old["game"]["id"].as_str().unwrap()), "{unfinished}");
        window.ask("give-up");
        assert_eq!(window.played_and_won(), [1, 0]);
        assert_eq!(window.go_to(&old["game"]["id"])["view"], old["view"]);
    }
}

#[test]
fn an_amendment_that_is_empty_or_refused_changes_nothing() {
    let mut window = two_moves_in();
    let stamp = window.ask("view")["game"]["stamp"].take();
    assert_eq!(amend(&mut window, "4H", "4H")["game"]["stamp"], stamp);
    assert_eq!(amend(&mut window, "4H", "5H")["error"]["code"], "bad-text");
    assert_eq!(window.ask("view")["game"]["stamp"], stamp);
    assert_eq!(window.deal("1")["game"]["can_amend"], false);
    let reply = window.send(json!({ "command": "amend", "text": TABLE }));
    assert_eq!(reply["error"]["code"], "not-a-real-table");
}

#[test]
fn unknown_cards_are_spoken_of_without_their_notation() {
    let mut window = two_moves_in();
    assert_eq!(window.ask("view")["game"]["knows_every_card"], false);
    for language in ["en", "so"] {
        window.must(json!({ "command": "settings", "change": { "language": language } }));
        for command in ["verdict", "why", "rewind", "show-me", "review"] {
            let reply = window.send(json!({ "command": command })).to_string();
            assert!(!reply.contains("<??>"), "{reply}");
        }
        let error = window.send(json!({ "command": "export", "format": "kpat" }))["error"].take();
        assert_eq!(error["code"], "needs-every-card");
        assert!(error["message"].as_str().unwrap().starts_with("KPat"));
    }
}

#[test]
fn a_corrected_card_makes_no_line_that_was_taken_back() {
    let mut window = two_moves_in();
    let taken_back =
        |window: &mut Window| window.ask("review")["review"]["undone"].as_array().unwrap().len();
    for card in ["7H", "2H"] {
        window.must(json!({ "command": "correct", "turned": [card] }));
    }
    assert_eq!(taken_back(&mut window), 0);
    window.ask("restart");
    assert_eq!(taken_back(&mut window), 1);
    window.play("TS-F");
    assert_eq!(taken_back(&mut window), 1);
}
