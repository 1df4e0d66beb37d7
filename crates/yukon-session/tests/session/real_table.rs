//! Moves that are typed by their columns, and cards that are named and corrected.

use serde_json::{Value, json};

use crate::window::{Window, each};

/// The Ace, 2, 6 and 7 of hearts lie face down.
const TABLE: &str =
    "Foundations: KC KD 9S\nX X X KS\nX 5H 4H 3H\nKH QH JH TH 9H 8H\n-\nQS\nJS TS\n-";

fn refusal(window: &mut Window, request: Value) -> String {
    let error = window.send(request)["error"].take();
    format!("{}: {}", error["code"].as_str().unwrap(), error["message"].as_str().unwrap())
}

fn moving(step: &str, turned: &[&str]) -> Value {
    json!({ "command": "move", "move": step, "turned": turned })
}

#[test]
fn a_move_may_be_typed_from_column_to_column() {
    let mut window = Window::new();
    window.deal("1");
    let by_card = window.play("TS-JD")["view"].take();
    for step in ["3 1", "3-1", "3>1", "3 → 1", "3 JD"] {
        window.ask("undo");
        assert_eq!(window.must(moving(step, &[]))["view"], by_card, "{step}");
    }
    window.open(TABLE);
    assert_eq!(window.must(moving("6 f", &[]))["view"]["foundations"]["S"], 10);
    assert_eq!(window.must(moving("3 7", &[]))["view"]["columns"][6]["cards"][0], "KH");
}

#[test]
fn a_move_by_columns_is_refused_unless_just_one_card_fits() {
    let mut window = Window::new();
    window.open(
        "Foundations: 9C 9D 9H 9S\nTC JS JC TS\nQH\n-\n<TD> KH KS\nKC KD\nTH JH JD\nQC QD QS",
    );
    for (step, message) in [
        ("1 2", "More than one card in column 1 can go there. Choose one of JS-QH, JC-QH."),
        ("4 e", "More than one card in column 4 can go there. Choose one of KH-E, KS-E."),
        ("2 1", "Nothing face up in column 2 fits on 10♠."),
        ("1 3", "Only a King goes in an empty column, and column 1 shows none."),
        ("3 1", "Column 3 is empty."),
        ("2 2", "Q♥ is already in that column."),
        ("2 f", "10♥ must go home before Q♥."),
    ] {
        assert_eq!(refusal(&mut window, moving(step, &[])), format!("illegal-move: {message}"));
    }
    for step in ["12", "8 1", "1 8", "1 2 3"] {
        assert!(refusal(&mut window, moving(step, &[])).starts_with("bad-move"), "{step}");
    }
    // Moving the King at the bottom would change nothing, so the other one is meant.
    assert_eq!(window.must(moving("5 3", &[]))["view"]["columns"][2]["cards"], json!(["KD"]));
}

#[test]
fn a_move_by_columns_follows_the_rules_of_the_game() {
    let board = "Foundations: 9C 9D 9H 9S\nTC JS JH KH TS\nQH\nTD KS\nKC KD\nTH JC JD\nQC QD\nQS";
    let moved = |rules: &str| {
        let mut window = Window::new();
        window.open(&format!("Rules: {rules}\n{board}"));
        let mut reply = window.send(moving("1 2", &[]));
        reply.get_mut("error").map_or_else(
            || window.ask("view")["view"]["columns"][1]["cards"][1].take(),
            |it| it["message"].take(),
        )
    };
    assert_eq!(moved("Yukon"), "JS");
    assert_eq!(moved("Russian"), "JH");
    assert_eq!(
        moved("Alaska"),
        "More than one card in column 1 can go there. Choose one of JH-QH, KH-QH."
    );
}

#[test]
fn each_card_of_a_chain_is_asked_for() {
    let mut window = Window::new();
    window.open(TABLE);
    for (turned, message) in [
        (&[][..], "unknown-card: Turn over the card in column 1. Which is it?"),
        (&["AH"], "unknown-card: A♥ goes home. Turn over the next card in column 1. Which is it?"),
        (&["KH"], "not-turned-up: The new card cannot be K♥. It is face up in column 3."),
        (&["2C"], "not-turned-up: The new card cannot be 2♣. It is home already."),
    ] {
        assert_eq!(refusal(&mut window, moving("1 4", turned)), message);
    }
    assert_eq!(window.must(moving("1 4", &["AH", "7H"]))["game"]["named"], json!(["AH", "7H"]));
}

#[test]
fn a_wrong_name_is_corrected_and_later_moves_stay_while_they_fit() {
    let mut window = Window::new();
    window.open(TABLE);
    let correct = |card: Option<&str>, turned: &[&str]| json!({ "command": "correct", "card": card, "turned": turned });
    assert!(refusal(&mut window, correct(None, &["6H"])).starts_with("nothing-named"));
    window.must(moving("KS-E", &["AH", "6H"]));
    window.play("TS-F JS-F");
    assert_eq!(
        refusal(&mut window, correct(None, &[])),
        "unknown-card: Which card was it in column 1, if not 6♥?"
    );
    assert!(refusal(&mut window, correct(Some("KH"), &["2H"])).starts_with("not-named"));
    assert!(refusal(&mut window, correct(None, &["KH"])).starts_with("not-turned-up"));

    let reply = window.must(correct(None, &["2H"]));
    assert_eq!(reply["say"], "2♥ takes the place of 6♥.");
    assert_eq!(reply["view"]["columns"][0], json!({ "hidden": 1, "cards": ["2H"] }));
    assert_eq!(reply["view"]["moves"], 3);
    window.ask("restart");
    assert_eq!(window.ask("redo")["view"]["columns"][0]["cards"], json!(["2H"]));

    window.must(moving("2H-F", &["6H"]));
    let reply = window.must(correct(Some("2H"), &["6H"]));
    assert_eq!(
        reply["say"],
        "6♥ takes the place of 2♥. A later move no longer fits, and is taken back."
    );
    assert_eq!(reply["game"]["named"], json!(["AH", "6H"]));

    let mut other = Window::new();
    other.import(window.export("history"));
    assert_eq!(other.ask("resume")["view"], reply["view"]);
}

#[test]
fn an_unclear_board_is_answered_with_the_form_that_is_needed() {
    let halves = "Foundations: KC KD 9S 7H\n8H 9H; TH JH\nQH KH; TS JS\nQS KS\n-\n-\n-\n-";
    for (language, line) in [("en", "line 2: "), ("so", "sadarka 2: ")] {
        let mut window = Window::new();
        window.must(json!({ "command": "settings", "change": { "language": language } }));
        for (text, place) in [(halves, line), ("\n[[\"JD\"]]", line), ("{\"piles\":[]}", "JSON")] {
            let message = refusal(&mut window, json!({ "command": "new", "text": text }));
            assert!(message.contains(place) && message.contains("<??> <??> KH"), "{message}");
        }
    }
}

#[test]
fn a_turned_card_is_spelt_as_in_a_table() {
    for name in ["seven of hearts", "h7", "♥7", "7 hearts"] {
        let mut window = Window::new();
        window.open(TABLE);
        assert_eq!(window.must(moving("1 4", &[name]))["game"]["named"], json!(["7H"]));
    }
}

#[test]
fn lines_that_differ_by_a_named_card_say_which() {
    let mut window = Window::new();
    window.open(TABLE);
    window.must(moving("KS-E", &["AH", "6H"]));
    for card in ["7H", "2H"] {
        window.must(json!({ "command": "correct", "turned": [card] }));
    }
    let lines = window.ask("lines")["lines"].take();
    let texts = each(&lines, "text");
    assert_eq!(texts.len(), 3);
    assert!(texts[0].starts_with("On the table now. You entered 2♥ at move 1."), "{texts:?}");
    assert!(texts.iter().any(|text| text.contains("entered 7♥ at move 1")), "{texts:?}");
    let six = texts.iter().position(|text| text.contains("entered 6♥ at move 1")).unwrap();
    let reply = window.must(json!({ "command": "go-to-line", "line": lines[six]["key"] }));
    assert!(reply["say"].as_str().unwrap().ends_with("you entered 6♥ instead of 2♥."), "{reply}");
}

#[test]
fn a_card_is_corrected_in_a_record_that_is_opened_again() {
    let mut window = Window::new();
    window.open(TABLE);
    window.must(moving("KS-E", &["AH", "6H"]));
    let view = window.play("TS-F")["view"].take();
    let record = window.export("record");
    let mut other = Window::new();
    assert_eq!(other.open(&record)["view"]["columns"], view["columns"]);
    assert_eq!(other.export("record"), record);
    let correct = json!({ "command": "correct", "turned": ["2H"] });
    let reply = other.must(correct.clone());
    assert_eq!(reply["view"]["columns"][0], json!({ "hidden": 1, "cards": ["2H"] }));
    assert_eq!(reply["view"]["moves"], 2);

    other.open(&record.replacen("<??>", "<7H>", 1));
    assert!(refusal(&mut other, correct).ends_with("in the game's text and open that again."));
}

#[test]
fn an_untitled_table_is_said_to_be_yukons_if_another_game_may_be_meant() {
    let notices = |deal: &str, title: &str| {
        let mut window = Window::new();
        window.deal(deal);
        window.open(&format!("{title}\n{TABLE}"))["notices"].to_string()
    };
    assert!(notices("russian:1", "").contains("Rules: Russian"));
    for (deal, title) in [("1", ""), ("alaska:1", "Yukon"), ("1", "Alaska")] {
        assert!(!notices(deal, title).contains("Rules:"), "{deal} {title}");
    }
}
