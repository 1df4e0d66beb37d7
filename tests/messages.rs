//! The source and the English messages name the same ids. An id that is built from parts, such as
//! `stats-{name}`, is checked when a test formats it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use regex_lite::Regex;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SOURCES: [&str; 3] = ["src", "crates/yukon-session/src", "web"];

/// Every file under a folder that has one of these extensions, as one text.
fn text_under(folder: &Path, extensions: &[&str]) -> String {
    let read = |path: &Path| match path.extension().and_then(|it| it.to_str()) {
        None if path.is_dir() => text_under(path, extensions),
        Some(extension) if extensions.contains(&extension) => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn source(extensions: &[&str]) -> String {
    SOURCES.map(|folder| text_under(&Path::new(ROOT).join(folder), extensions)).concat()
}

fn found(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| it[1].to_owned()).collect()
}

fn ids() -> BTreeSet<String> {
    found(r"(?m)^([\w-]+) =", include_str!("../crates/yukon-session/locales/en.ftl"))
}

/// The texts that are used as ids, or look like one, and that no message has.
fn missing(code: &str) -> Vec<String> {
    let ids = ids();
    let calls = r#"(?:say!\(\s*[\w.()]+,|\b(?:refuse|message|text)\()\s*"([a-z][\w-]*)""#;
    // An id may also wait in a variable or a table. It is then known by its first word.
    let is_like_an_id = |text: &String| {
        let family = &text[..=text.find('-').unwrap()];
        // Many other names start with `no-` or `bad-`, and `step-end` is CSS.
        !["no-", "bad-"].contains(&family)
            && text != "step-end"
            && ids.iter().filter(|id| id.starts_with(family)).count() > 2
    };
    let others = source(&["ts", "css", "html"]);
    let codes = found(r#"(?:code(?::| ===?) |warn\(|class: |id: |=> \()"([\w-]+)""#, code);
    let alike = found(r#""([a-z]+-[a-z0-9_-]*[a-z0-9])""#, code).into_iter().filter(is_like_an_id);
    let alike = alike.filter(|text| !others.contains(text) && !codes.contains(text));
    found(calls, code)
        .into_iter()
        .chain(alike)
        // The build makes these.
        .filter(|id| !id.starts_with("local-"))
        .filter(|id| !ids.contains(id) && !ids.contains(&format!("{id}-alaska")))
        .collect()
}

#[test]
fn every_id_in_the_source_is_a_message() {
    assert_eq!(missing(&source(&["rs", "js"])), [""; 0]);
    let slips = r#"say!(words, "wn"); let id = if it { "hint-wins" } else { "hint-wnis" };"#;
    assert_eq!(missing(slips), ["wn", "hint-wnis"]);
}

#[test]
fn every_message_is_used() {
    let (code, ids) = (source(&["rs", "js", "ts", "html"]), ids());
    let words = found(r"([\w-]+)", &code);
    let locale = include_str!("../crates/yukon-session/locales/en.ftl");
    let named = &found(r#""([\w-]+)""#, &code) | &found(r"\{ ([\w-]+) \}", locale);
    let starts = found(r#"["`]([a-z][\w-]*-)\$?\{"#, &code);
    let is_built = |id: &str| {
        let mut rests = starts.iter().filter_map(|start| id.strip_prefix(start));
        rests.any(|rest| words.contains(rest) || rest.split('-').all(|it| words.contains(it)))
    };
    let is_for_a_game = |id: &str| {
        let rest = id.rsplit_once('-').filter(|it| it.1.parse::<yukon_core::Rules>().is_ok());
        rest.is_some_and(|(general, _)| named.contains(general))
    };
    // The build reads a language's name.
    let is_used =
        |id: &str| id == "language-name" || named.contains(id) || is_built(id) || is_for_a_game(id);
    assert_eq!(Vec::from_iter(ids.iter().filter(|id| !is_used(id))), [""; 0]);
}

/// The code's words for things that the card table has its own words for.
const JARGON: &str = r"(?i)\b(hosts?|loads?|lines?|turn-ups?|cases?|circles?|twins?|solver)\b";

/// Messages in which a line is one of text, or `line` is a word that the dialogue takes.
const ABOUT_LINES_OF_TEXT: &str = r"^(on-line|place-line|board-form|imported-broken|(fault|proof)-.*|plain-(help|pasting|lines-commands|no-such-line))$";

/// Each piece of jargon in a locale, as `id: word`.
fn jargon_in(locale: &str) -> Vec<String> {
    let regex = |pattern| Regex::new(pattern).unwrap();
    let (jargon, blank, about_text) = (regex(JARGON), regex(r"\$\w+"), regex(ABOUT_LINES_OF_TEXT));
    let mut all = Vec::new();
    for message in regex(r"(?m)^([\w-]+) =(.*(?:\n .*)*)").captures_iter(locale) {
        let (id, text) = (&message[1], blank.replace_all(&message[2], ""));
        let is_fine =
            |word: &str| word.to_lowercase().starts_with("line") && about_text.is_match(id);
        let words = jargon.find_iter(&text).map(|it| it.as_str()).filter(|word| !is_fine(word));
        all.extend(words.map(|word| format!("{id}: {word}")));
    }
    all
}

#[test]
fn messages_use_the_words_of_the_card_table() {
    assert_eq!(jargon_in(include_str!("../crates/yukon-session/locales/en.ftl")), [""; 0]);
    let slips = "# A host.\nhint = { $host } can reload.\ntries =\n    Lines tried\nfault-x = This line has a load.\n";
    assert_eq!(jargon_in(slips), ["tries: Lines", "fault-x: load"]);
}
