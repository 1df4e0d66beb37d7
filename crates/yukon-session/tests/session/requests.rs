use serde_json::{Value, json};

use crate::window::{Window, codes};

#[test]
fn an_id_comes_back_from_a_reply_a_thought_and_a_refusal() {
    let mut window = Window::new();
    for id in [json!(7), json!("seven"), json!(-0.5)] {
        for command in ["new", "view", "hint", "undo", "nonsense"] {
            assert_eq!(window.send(json!({ "command": command, "id": id }))["id"], id, "{command}");
        }
    }
    assert_eq!(window.ask("view").get("id"), None);
}

#[test]
fn unknown_fields_are_accepted_and_named_in_their_own_reply() {
    let mut window = Window::new();
    let reply = window.must(json!({ "command": "new", "dael": "1", "practice": null }));
    assert_eq!(codes(&reply), ["unknown-field"]);
    assert!(reply["notices"][0]["message"].as_str().unwrap().contains("\"dael\""));
    let large = Value::from(vec![json!([[]]); 20_000]);
    for field in [("move", json!("TS-JD")), ("id", json!([])), ("notes", large)] {
        let reply = window.must(json!({ "command": "view", field.0: field.1 }));
        assert_eq!(codes(&reply), ["unknown-field"]);
    }
}

#[test]
fn a_command_is_named_by_a_string_in_an_object() {
    let mut window = Window::new();
    let deep = format!(
        r#"{{"command":"move","move":"TS-JD","turned":{}}}"#,
        "[".repeat(99_999) + &"]".repeat(99_999)
    );
    for line in [r#"{"command":0}"#, r#"{"command":null}"#, r#"["view"]"#, "{}", r#""view""#, &deep]
    {
        let answer = window.session.handle_json(line, 0);
        assert_eq!(window.session.wait_for(answer, 0).error.unwrap().code, "bad-request");
    }
    assert_eq!(window.session.position(), None);
}

#[test]
fn the_first_known_language_of_a_list_is_taken() {
    let mut window = Window::new();
    for (locale, language) in
        [("nl-NL,so;q=0.8,en", "so"), ("en-GB,so", "en"), ("nl:so_ET", "so"), ("nl", "en")]
    {
        let reply = window.must(json!({ "command": "words", "locale": locale }));
        assert_eq!(reply["words"]["language"], language);
    }
}
