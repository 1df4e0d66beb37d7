use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;
use serde_json::json;
use yukon_session::{Words, say};

use crate::window::Window;

/// Each message's id, and the values that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source =
        fs::read_to_string(format!("{}/locales/{language}.ftl", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name.to_owned();
        let text = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource {
            body: vec![Entry::Message(message)],
        });
        let name = |rest: &str| {
            rest.chars().take_while(|sign| sign.is_alphanumeric() || *sign == '_').collect()
        };
        assert!(
            messages.insert(id.clone(), text.split('$').skip(1).map(name).collect()).is_none(),
            "{language}: {id} twice"
        );
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    let english = messages("en");
    let languages = Words::languages();
    assert!(languages.iter().any(|language| language.code == "so"));
    for language in languages {
        let translated = messages(&language.code);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{}: {id}", language.code);
        }
    }
}

#[test]
fn the_system_chooses_the_language_unless_a_setting_does() {
    for (locale, name) in [
        ("so_SO.UTF-8", "Soomaali (turjumaad mashiin)"),
        ("so-KE", "Soomaali (turjumaad mashiin)"),
        ("fr_FR", "English"),
        ("", "English"),
    ] {
        assert_eq!(say!(Words::new(locale), "language-name"), name);
    }
    let mut window = Window::new();
    let english = window.deal("1")["view"].take();
    let reply = window.must(json!({ "command": "settings", "change": { "language": "so" } }));
    assert_eq!(reply["view"], english);
    let refusal = window.send(json!({ "command": "move", "move": "8D-6H" }))["error"].take();
    assert_eq!(
        refusal,
        json!({ "code": "illegal-move", "message": "8♦ wuxuu u baahan yahay 9 madow." })
    );
}

#[test]
fn the_phrasebook_leaves_places_for_values() {
    let words = Window::new().ask("words")["words"].take();
    assert_eq!(words["messages"]["title-deal"], "Deal {deal}");
    assert_eq!(words["messages"]["card-QH"], "Queen of hearts");
}
