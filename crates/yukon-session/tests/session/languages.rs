use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use serde_json::{Value, json};
use yukon_session::{Words, say};

use crate::window::Window;

/// A message's blanks.
#[derive(Default)]
struct Blanks {
    /// Those that some form of it prints.
    printed: BTreeSet<String>,
    /// Those that choose a form.
    choosing: BTreeSet<String>,
    comment: String,
}

impl Blanks {
    fn add(&mut self, pattern: &Pattern<&str>) -> Result<(), &'static str> {
        let name = |it: &InlineExpression<&str>| match it {
            InlineExpression::VariableReference { id } => Ok(Some(id.name.to_owned())),
            InlineExpression::StringLiteral { .. } => Ok(None),
            _ => Err("the page can fill in only plain blanks"),
        };
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(it) } => {
                    self.printed.extend(name(it)?)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.choosing.extend(name(selector)?);
                    variants.iter().try_for_each(|variant| self.add(&variant.value))?;
                }
            }
        }
        Ok(())
    }
}

fn source(language: &str) -> String {
    let file = |code: &str| {
        fs::read_to_string(format!("{}/locales/{code}.ftl", env!("CARGO_MANIFEST_DIR")))
    };
    file(language).or_else(|_| file(&language.replace('-', "_"))).unwrap()
}

fn messages(source: &str) -> BTreeMap<String, Blanks> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        panic!(
            "{:?}",
            Vec::from_iter(errors.iter().map(|it| &source[it.slice.clone().unwrap_or_default()]))
        )
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, comment) =
            (message.id.name, message.comment.map(|it| it.content.concat()).unwrap_or_default());
        let mut blanks = Blanks { comment, ..Blanks::default() };
        blanks.add(&message.value.unwrap()).unwrap_or_else(|cause| panic!("{id}: {cause}"));
        assert!(messages.insert(id.to_owned(), blanks).is_none(), "{id} comes twice");
    }
    messages
}

/// What is wrong with the messages that a translation has. It need not have them all.
fn faults(translation: &str) -> Vec<String> {
    let (english, mut faults) = (messages(&source("en")), Vec::new());
    for (id, ours) in messages(translation) {
        let Some(theirs) = english.get(&id) else {
            faults.push(format!("{id} is no message"));
            continue;
        };
        let used = &ours.printed | &ours.choosing;
        let is_given = |name: &&String| {
            (&theirs.printed | &theirs.choosing).contains(*name)
                || theirs.comment.contains(&format!("May also use ${name}"))
        };
        faults.extend(
            used.iter().filter(|it| !is_given(it)).map(|name| format!("{id} has no ${name}")),
        );
        let may_go = |name: &&String| theirs.comment.contains(&format!("in place of ${name}"));
        faults.extend(
            theirs
                .printed
                .difference(&used)
                .filter(|it| !may_go(it))
                .map(|name| format!("{id} lacks ${name}")),
        );
        faults.extend(
            (id.starts_with("page-") && ours.choosing.len() > 1)
                .then(|| format!("{id} can choose by only one blank")),
        );
    }
    faults
}

fn speaking(locale: &str) -> Window {
    let mut window = Window::new();
    window.must(json!({ "command": "new", "deal": "1", "locale": locale }));
    window
}

fn calendar(locale: &str) -> Value {
    speaking(locale).ask("calendar")["calendar"].take()
}

#[test]
fn every_translation_has_the_right_blanks() {
    assert!(Words::languages().len() >= 12);
    for language in Words::languages() {
        assert_eq!(faults(&source(&language.code)), [""; 0], "{}", language.code);
    }
    let slips = "hint = { $stepp }\nhnit = x\nmove-count = { $count }\n";
    assert_eq!(faults(slips), ["hint has no $stepp", "hint lacks $step", "hnit is no message"]);
}

#[test]
fn the_system_chooses_the_language_unless_a_setting_does() {
    let language = |window: &mut Window| window.ask("words")["words"]["language"].take();
    for (locale, code) in [
        ("so_SO.UTF-8", "so"),
        ("es-MX", "es"),
        ("pt-PT", "pt-BR"),
        ("zh_CN.UTF-8", "zh-Hans"),
        ("nl-NL,de;q=0.8,en", "de"),
        ("en-US,fr", "en"),
        ("C", "en"),
        ("", "en"),
    ] {
        assert_eq!(language(&mut speaking(locale)), code, "{locale}");
    }
    let mut window = speaking("fr");
    let french = window.ask("view")["view"].take();
    let reply = window.must(json!({ "command": "settings", "change": { "language": "pt" } }));
    assert_eq!((&reply["view"], language(&mut window)), (&french, json!("pt-BR")));
}

#[test]
fn a_message_that_is_missing_or_broken_is_said_in_english() {
    let mut words = Words::new("ja");
    words.learn("hint = { $nothing }\nstopped = 止めました。\n".to_owned());
    assert_eq!(say!(words, "stopped"), "止めました。");
    assert_eq!(say!(words, "hint", step = "8♥"), "Hint: 8♥.");
    assert_eq!(say!(words, "move-count", count = 1), "1 move");
}

#[test]
fn cards_have_a_language_s_own_letters_but_notation_does_not() {
    let mut window = speaking("de");
    let say = |window: &mut Window| {
        window.must(json!({ "command": "pick", "card": "JD" }))["say"].to_string()
    };
    assert!(say(&mut window).contains("B♦"));
    assert!(window.export("board").contains("JD"));
    window.must(json!({ "command": "settings", "change": { "english_letters": true } }));
    assert!(say(&mut window).contains("J♦"));
}

#[test]
fn dates_and_the_first_day_of_the_week_are_the_player_s_own() {
    for (locale, month, first, place) in [
        ("en", "December 2026", "Mo", 1),
        ("en-US", "December 2026", "Su", 2),
        ("pl-PL", "grudzień 2026", "pon", 1),
        ("ja", "2026年12月", "日", 2),
    ] {
        let it = calendar(locale);
        assert_eq!(
            json!([it["month"], it["weekdays"][0], it["first_weekday"]]),
            json!([month, first, place])
        );
    }
    assert_eq!(calendar("pl")["days"][24]["when"], "25 gru 2026");
    assert_eq!(calendar("pt-BR")["days"][24]["when"], "25 de dez. de 2026");
    assert_eq!(Words::new("de").decimal(69.9), "69,90");
}

#[test]
fn the_phrasebook_leaves_places_for_values_and_has_each_plural() {
    let words = Window::new().ask("words")["words"].take();
    assert_eq!(words["messages"]["title-deal"], "Deal {deal}");
    assert_eq!(words["messages"]["card-QH"], "Queen of hearts");
    assert_eq!(words["messages"]["move-count"], "{count} moves");
    assert_eq!(
        words["choices"]["move-count"],
        json!({ "by": "count", "forms": { "one": "1 move" } })
    );
}
