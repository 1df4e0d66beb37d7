//! Fair deals in each front end. Russian's are by far the quickest to find.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::home::Home;

/// The deals that were found ahead of time.
fn reserve(home: &Home) -> Vec<String> {
    let file = std::fs::read(home.path().join("yukon/next.json")).unwrap_or_default();
    let reserve: Value = serde_json::from_slice(&file).unwrap_or_default();
    let deals = reserve["deals"].as_array().into_iter().flatten();
    deals.map(|kept| kept[0].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_engine_deals_what_the_survey_calls_fair() {
    let home = Home::untouched();
    home.ask("settings difficulty hard", "");
    let reply = home.ask("engine", r#"{"command":"new","deal":"russian"}"#);
    let deal = serde_json::from_str::<Value>(&reply).unwrap()["view"]["deal"].take();
    let deal = deal.as_str().unwrap();
    let survey = format!("survey {deal} --each");
    assert_eq!(home.ask(&survey, ""), format!("{deal} winnable hard won fair\n"));
    assert_eq!(home.json(&survey)["fair"], true);
    assert_eq!(
        home.ask("survey russian:30 --each", ""),
        "russian:30 unwinnable none lost unfair\n"
    );
}

#[test]
fn the_dialogue_finds_a_deal_for_the_next_visit() {
    let home = Home::untouched();
    home.ask("settings difficulty easy", "");
    let mut dialogue = home.start("play russian --plain");
    let mut keyboard = dialogue.stdin.take().unwrap();
    let mut lines = BufReader::new(dialogue.stdout.take().unwrap()).lines();
    let is_found = (0..10_000).any(|_| {
        writeln!(keyboard, "settings").unwrap();
        assert!(lines.any(|line| line.unwrap().contains("if you follow the hints")));
        !reserve(&home).is_empty()
    });
    drop(keyboard);
    lines.for_each(drop);
    assert!(dialogue.wait().unwrap().success() && is_found);
    let kept = reserve(&home);
    let told = home.ask("play --plain", "new\nrecord\n");
    assert!(kept.iter().any(|deal| told.contains(deal)), "{kept:?} {told}");
}

#[cfg(unix)]
#[test]
fn the_screen_finds_deals_while_it_is_idle_and_says_what_fair_means() {
    let home = Home::untouched();
    home.ask("settings difficulty easy", "");
    let program = [crate::home::PROGRAM, "play", "russian"];
    let mut pty = crate::pty::Pty::start(&program, home.path(), (80, 24), &[]);
    pty.expect("Easy").wait_until(|_| !reserve(&home).is_empty());
    let kept = reserve(&home);
    let is_dealt = |text: String| kept.iter().any(|it| text.contains(&it["russian:".len()..]));
    pty.keys("n").wait_until(|pty| is_dealt(pty.text()));
    pty.keys("o\x1b[B\x1b[B\x1b[B").expect("Good play wins a fair deal");
    pty.click_on("Difficulty").expect_no("Good play wins").expect("► Difficulty");
}
