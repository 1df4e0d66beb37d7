//! A title or a field may name the game.

use yukon_core::{Fault, Layout, Record, Rules};

use crate::samples::{ACROSS, BAR, DIALOGUE, SCREEN, UNKNOWN};

#[track_caller]
fn assert_names(title: &str, rules: Result<Rules, Fault>) {
    for board in [UNKNOWN, BAR, ACROSS, DIALOGUE, SCREEN] {
        let text = format!("{title}\n{board}");
        let read = text.parse::<Layout>().map(|layout| layout.rules());
        assert_eq!(read.map_err(|error| error.fault), rules, "\n{text}");
    }
}

#[test]
fn a_games_name_gives_its_rules() {
    for title in [
        "Russian Solitaire",
        "RUSSIAN",
        "Variant: Russian",
        "Russian: Deal 9",
        "Russian solitaire at the kitchen table",
        "Game type = russian_solitaire",
        "Yukon (Russian rules)",
        "Deal 9 (Russian)",
        "Yukon\nRules: Russian",
    ] {
        assert_names(title, Ok(Rules::Russian));
    }
    for title in ["Alaska", "Game: Alaska", "** Alaska **", "My Alaska game, 25/12/2026"] {
        assert_names(title, Ok(Rules::Alaska));
    }
    assert_eq!(Rules::named_in(&format!("{UNKNOWN}Alaska")), Some(Rules::Alaska));
    assert_eq!("Russian\nDeal: 9".parse::<Record>(), "russian:9".parse());
}

#[test]
fn a_comment_or_a_mention_names_no_game() {
    for title in [
        "# Russian: Deal 9",
        "# Alaska",
        "Holiday in Alaska",
        "Game: Tuesday",
        "Note: harder than Russian Solitaire",
        "Relaxed game",
        "Simon's game",
        "Alaska\nRules: Yukon",
        "Klondike\nRules: Yukon",
    ] {
        assert_names(title, Ok(Rules::Yukon));
    }
}

#[test]
fn another_games_table_is_refused() {
    for (title, name) in [
        ("Game: Klondike", "Klondike"),
        ("Moosehide", "Moosehide"),
        ("Relaxed Yukon", "Relaxed Yukon"),
        ("Variant: simple_simon", "simple_simon"),
    ] {
        assert_names(title, Err(Fault::OtherRules(name.to_owned())));
    }
    assert_names("Alaska\nRules: Russian", Err(Fault::TwoRules(Rules::Alaska, Rules::Russian)));
}
