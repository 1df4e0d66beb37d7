//! The coach at a real table, and keeping the real cards in step with the game.

use serde_json::{Value, json};

use crate::window::{Disk, Window, offers};

/// The Ace, 2, 6 and 7 of hearts lie face down.
const TABLE: &str =
    "Foundations: KC KD 9S\n<??> <??> <??> KS\n<??> 5H 4H 3H\nKH QH JH TH 9H 8H\n-\nQS\nJS TS\n-";
const OVER: &str = "The game is over: there is no way forward.";

fn coach(window: &mut Window, on: bool) -> Value {
    window.must(json!({ "command": "coach", "on": on }))
}

fn has_hint(window: &mut Window) -> bool {
    window.settle()["situation"]["prompt"]["kind"] == "hint"
}

fn real_moves(reply: &Value) -> &str {
    reply["situation"]["real_moves"].as_str().unwrap_or_default()
}

fn mend(window: &mut Window, step: &str, turned: &[&str]) -> Value {
    window.send(json!({ "command": "mend", "move": step, "turned": turned }))
}

/// A deal with its face-down cards left out, and those cards by column.
fn face_up_cards_of(deal: &str) -> (String, Vec<Vec<String>>) {
    let board = deal.parse::<yukon_core::Deal>().unwrap().layout().to_string();
    let (mut text, mut hidden) = (String::new(), Vec::new());
    for line in board.lines() {
        let is_hidden = |word: &&str| word.starts_with('<');
        let words = line.split(' ');
        if !line.contains(':') {
            hidden.push(words.clone().filter(is_hidden).map(|it| it[1..3].to_owned()).collect());
        }
        text += &Vec::from_iter(words.map(|it| if is_hidden(&it) { "<??>" } else { it })).join(" ");
        text += "\n";
    }
    (text, hidden)
}

#[test]
fn only_the_player_stops_the_coach_and_can_start_it_again() {
    let disk = Disk::default();
    let mut window = disk.window();
    let id = window.open(TABLE)["game"]["id"].take();
    assert!(!has_hint(&mut window));
    assert_eq!(window.ask("view")["game"]["helped"], false);
    coach(&mut window, true);
    assert!(has_hint(&mut window));
    assert_eq!(window.ask("view")["game"]["helped"], true);

    window.ask("verdict");
    assert!(has_hint(&mut window));
    window.visit("puzzle:1");
    assert!(!has_hint(&mut window));
    window.go_to(&id);
    assert!(has_hint(&mut window));
    window.play("TS-F");
    let board = window.export("board").replace("4H", "7H");
    window.must(json!({ "command": "amend", "text": board }));
    assert!(has_hint(&mut window) && has_hint(&mut disk.window()));

    assert_eq!(window.ask("dismiss")["game"]["coached"], false);
    window.ask("undo");
    assert!(!has_hint(&mut window) && !has_hint(&mut disk.window()));
    window.ask("hint");
    window.take("coach");
    window.play("TS-F");
    assert!(has_hint(&mut window));

    window.deal("1");
    let refusal = window.send(json!({ "command": "coach", "on": true }));
    assert_eq!(refusal["error"]["code"], "coach-needs-real-table");
}

/// The real foundations get only the cards that the player chose to move, or was told to.
#[test]
fn a_player_who_does_as_told_never_falls_behind_and_is_told_when_it_is_over() {
    let mut ends = Vec::new();
    for deal in ["russian:33", "russian:2", "2", "alaska:5"] {
        let (mut window, (text, mut hidden)) = (Window::new(), face_up_cards_of(deal));
        window.open(&text);
        coach(&mut window, true);
        let mut home = 0;
        let prompt = loop {
            let mut reply = window.settle();
            home += real_moves(&reply).matches(['♠', '♥', '♦', '♣']).count() as u64;
            let foundations = reply["view"]["foundations"].as_object().unwrap().values();
            assert_eq!(foundations.filter_map(Value::as_u64).sum::<u64>(), home, "{deal}");
            let prompt = reply["situation"]["prompt"].take();
            let Some(step) = prompt["move"].as_str() else { break prompt };
            home += u64::from(step.ends_with("-F"));
            let column =
                reply["view"]["columns"].as_array().unwrap().iter().position(|column| {
                    column["cards"].as_array().unwrap().contains(&json!(step[..2]))
                });
            let (column, mut turned) = (column.unwrap(), Vec::new());
            hidden[column]
                .truncate(reply["view"]["columns"][column]["hidden"].as_u64().unwrap() as usize);
            let playing = |turned: &[String]| json!({ "command": "move", "move": step, "auto": true, "turned": turned });
            while window.send(playing(&turned))["ok"] == false {
                turned.push(hidden[column].pop().unwrap());
            }
        };
        if prompt["kind"] != "won" {
            assert_eq!(prompt["text"], OVER);
            assert_eq!(window.ask("hint")["hint"]["move"], Value::Null);
        }
        ends.push(window.ask("view")["view"]["status"].take());
    }
    // Some game was over while cards could still move.
    assert!(ends.contains(&json!("playing")), "{ends:?}");
}

#[test]
fn aces_that_leave_at_the_start_or_from_under_a_move_are_told() {
    let disk = Disk::default();
    let mut window = disk.window();
    let board = "Foundations: KC KD\n<??> <??> AH KS\n<??> 5H 4H 3H\nKH QH JH TH 9H 8H AS\n-\n\
        QS\nJS TS\n2S 3S 4S 5S 6S 7S 8S 9S";
    let told = "Also move your real cards: A♠ to the foundations.";
    assert_eq!(real_moves(&window.open(board)), told);
    assert_eq!(real_moves(&disk.window().ask("view")), told);
    assert_eq!(
        window.send(json!({ "command": "move", "move": "KS-E" }))["error"]["message"],
        "Send A♥ home too, and turn over the card in column 1. Which is it?"
    );
    assert_eq!(real_moves(&window.deal("russian:33")), "");
}

#[test]
fn undo_redo_and_corrections_tell_what_the_real_cards_must_do() {
    let mut window = Window::new();
    window.open(TABLE);
    let reply = window.must(json!({ "command": "move", "move": "KS-E", "turned": ["AH", "6H"] }));
    assert_eq!(real_moves(&reply), "Also move your real cards: A♥ to the foundations.");
    assert_eq!(
        real_moves(&window.ask("undo")),
        "If you moved your real cards, put them back: 6♥ face down; A♥ to column 1; A♥ face down; K♠ to column 1."
    );
    assert_eq!(
        real_moves(&window.ask("redo")),
        "Also move your real cards: K♠ to column 4; A♥ to the foundations."
    );
    let reply = window.must(json!({ "command": "move", "move": "TS-F", "auto": true }));
    assert_eq!(real_moves(&reply), "");
    window.must(json!({ "command": "correct", "card": "AH", "turned": ["7H"] }));
    let reply = window.must(json!({ "command": "correct", "turned": ["AH", "2H"] }));
    assert_eq!(real_moves(&reply), "Also move your real cards: A♥ to the foundations.");
}

#[test]
fn a_win_waits_for_the_real_cards_and_finishing_names_every_move() {
    let mut window = Window::new();
    window.open("Foundations: KC KD 9S TH\nKS QS JS TS\nJH KH\nQH\n-\n-\n-\n-");
    coach(&mut window, true);
    assert!(offers(&window.settle()).contains(&"finish"));
    assert!(offers(&window.ask("show-me")).contains(&"go-on"));
    assert_eq!(
        real_moves(&window.ask("finish")),
        "Also move your real cards: 10♠, J♠ to the foundations; Q♠ onto K♥; K♥ to column 4; \
         J♥, Q♥, Q♠, K♥, K♠ to the foundations."
    );
}

#[test]
fn a_card_that_turns_up_though_it_is_on_the_table_is_put_right_with_the_move() {
    let mut window = Window::new();
    window.open(TABLE);
    coach(&mut window, true);
    let stamp = window.play("TS-F")["game"]["stamp"].take();
    for (turned, message) in [
        (&[][..], "Then an earlier card must be wrong. Which card did you just turn over?"),
        (&["4H"], "I have 4♥ in column 2. Which card is really there?"),
        (&["4H", "5H"], "5♥ cannot lie there. It is face up in column 2."),
        (&["2C"], "I have 2♣ on a foundation. Which card really went there?"),
        (&["2C", "7H"], "With 7♥ instead of 2♣, a foundation has a gap."),
    ] {
        let error = mend(&mut window, "KS-E", turned)["error"].take();
        assert!(error["message"].as_str().unwrap().starts_with(message), "{error}");
        assert_eq!(window.ask("view")["game"]["stamp"], stamp);
    }
    let reply = mend(&mut window, "KS-E", &["AH", "3H", "2H"]);
    assert_eq!(reply["view"]["columns"][0], json!({ "hidden": 1, "cards": ["3H"] }));
    assert_eq!(reply["view"]["columns"][1]["cards"], json!(["5H", "4H"]));
    assert_eq!(real_moves(&reply), "Also move your real cards: A♥, 2♥ to the foundations.");
    assert!(has_hint(&mut window));
    window.ask("give-up");
    assert_eq!(window.played_and_won(), [1, 0]);
}

#[test]
fn an_ace_that_went_home_under_the_wrong_name_is_put_right_too() {
    let mut window = Window::new();
    let spades = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS";
    window.open(&format!(
        "Foundations: KC KD\n<??> <??> <??> KS\n<??> 5H 4H 3H\nKH QH JH TH 9H 8H AH\n-\n{spades}\n-\n-"
    ));
    assert_eq!(mend(&mut window, "KS-E", &["AH", "AS"])["error"]["code"], "unknown-card");
    let view = mend(&mut window, "KS-E", &["AH", "AS", "6H"])["view"].take();
    assert_eq!(view["foundations"], json!({ "C": 13, "D": 13, "H": 1, "S": 1 }));
    assert_eq!(view["columns"][0]["cards"], json!(["6H"]));
}

#[test]
fn a_move_that_the_true_card_cannot_make_is_not_played() {
    let mut window = Window::new();
    window.open(TABLE);
    let reply = mend(&mut window, "KS-E", &["KS", "7H"]);
    assert!(reply["say"].as_str().unwrap().ends_with("is not allowed, so it was not played."));
    assert_eq!(reply["view"]["columns"][0], json!({ "hidden": 3, "cards": ["7H"] }));
    assert_eq!(real_moves(&reply), "Lay your real cards out as they are shown.");
}
