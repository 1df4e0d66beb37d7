//! What the player is told of a typed table: how it was read, or why it is refused.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::window::{ENDGAME, Window};

const RUSSIAN: &str = "Russian\nQD\n5C 6D 6C 9D 8H\n2D 8S KS AH TS\n4S 7C 9S 9H 7H\n\
    6S TC 2H 3D KH\n2S 3H 5H 7D 5S\nAD 8D AS TH JH";
const READ_AS: &str = "Read as Russian, with 21 cards face down.";

#[test]
fn what_was_read_is_said_unless_the_text_is_in_our_own_form() {
    let notices = |text| Window::new().open(text)["notices"].take();
    assert_eq!(notices(RUSSIAN), json!([{ "code": "read-as", "message": READ_AS }]));
    assert_eq!(notices("Alaska\nDeal 1")[0]["message"], "Read as Alaska, deal 1.");
    assert_eq!(
        notices("Tuesday\nDeal 1\n5C-6H")[0]["message"],
        "Read as Yukon, deal 1. One move follows."
    );
    for own in [ENDGAME, "Deal: 1\nMoves: 5C-6H", "Deal: daily"] {
        assert!(notices(own).is_null(), "{own}");
    }
}

#[test]
fn read_shows_a_table_and_starts_nothing() {
    let mut window = Window::new();
    let id = window.deal("1")["game"]["id"].take();
    let mut read =
        |text| window.must(json!({ "command": "read", "data": BASE64_STANDARD.encode(text) }));
    assert!(read(ENDGAME)["preview"].is_null());
    let reply = read(RUSSIAN);
    assert_eq!((&reply["say"], &reply["game"]["id"]), (&json!(READ_AS), &id));
    assert_eq!(reply["preview"]["columns"][6]["hidden"], 6);
    let started = window.open(reply["text"].as_str().unwrap());
    assert_eq!(started["view"]["columns"], reply["preview"]["columns"]);
    assert!(started["notices"].is_null());
}

#[test]
fn a_refusal_has_the_line_and_says_what_to_do() {
    let table = RUSSIAN.strip_prefix("Russian").unwrap();
    for (bytes, start) in [
        (format!("## Russian{table}").into_bytes(), "line 1: \"## Russian\" may name a game."),
        (
            format!("Order: top first{table}").into(),
            "line 1: \"Order: top first\" may give an order",
        ),
        (format!("Stock: 3{table}").into(), "line 1: \"Stock: 3\" is not understood."),
        (b"PySolFC\nDeal: 32001".into(), "line 1: \"PySolFC\" may name another program"),
        (
            b"Caf\xe9\nDeal:\xa01".into(),
            "line 2: This line is not in UTF-8. Save the file as UTF-8",
        ),
        (b"Deal: 1\nDaily: soon".into(), "line 2: \"daily:soon\" is not a deal."),
    ] {
        let request = json!({ "command": "new", "data": BASE64_STANDARD.encode(bytes) });
        let reply = Window::new().send(request);
        assert!(reply["error"]["message"].as_str().unwrap().starts_with(start), "{reply}");
    }
}
