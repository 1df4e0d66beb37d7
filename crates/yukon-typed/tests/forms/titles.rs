//! A title or a field may name the game.

use yukon_core::{Fault, Rules};
use yukon_typed::Cause;

use crate::Typed;
use crate::samples::{ACROSS, BAR, DIALOGUE, SCREEN, UNKNOWN};

#[track_caller]
fn assert_names(title: &str, rules: Result<Rules, Fault>) {
    for board in [UNKNOWN, BAR, ACROSS, DIALOGUE, SCREEN] {
        let text = format!("{title}\n{board}");
        let read = text.table().map(|layout| layout.rules());
        assert_eq!(
            read.map_err(|error| error.cause),
            rules.clone().map_err(Cause::Plain),
            "\n{text}"
        );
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
        "Game = russian_solitaire",
        "Yukon (Russian rules)",
        "Deal 9 (Russian)",
        "Yukon\nRules: Russian",
    ] {
        assert_names(title, Ok(Rules::Russian));
    }
    for title in [
        "Alaska",
        "Game: Alaska",
        "** Alaska **",
        "My Alaska game, 25/12/2026",
        "# Alaska\nRules: Alaska",
    ] {
        assert_names(title, Ok(Rules::Alaska));
    }
    assert_eq!(format!("{UNKNOWN}Alaska").table().unwrap().rules(), Rules::Alaska);
    assert_eq!("Russian\nDeal: 9".record(), "russian:9".record());
}

#[test]
fn a_remark_that_cannot_matter_is_passed_over() {
    for title in [
        "Relaxed game",
        "Simon's game",
        "My first game",
        "# most buried card first",
        "Note: the 8H is stuck",
        "Alaska\nRules: Yukon",
        "Klondike\nRules: Yukon",
        "Holiday in Alaska\nRules: Yukon",
    ] {
        assert_names(title, Ok(Rules::Yukon));
    }
}

#[test]
fn a_remark_that_may_matter_is_refused() {
    for (topic, remarks) in [
        (
            "Game",
            "# Alaska|Holiday in Alaska|Russain|Russisch|Chinese Solitaire|Note: build by suit",
        ),
        ("Order", "# top card first|Columns from right to left|Exposed cards first|(reversed)"),
        ("Count", "Cards in brackets are face up"),
    ] {
        for remark in remarks.split('|') {
            for (text, line) in [(format!("{remark}\n{UNKNOWN}"), 1), (format!("{BAR}{remark}"), 8)]
            {
                assert_eq!(text.complaint(), format!("{line}: MayMatter({topic}, {remark})"));
            }
        }
    }
    let face_up = BAR.replace(" | ", " ");
    for remark in ["# 0 1 2 3 4 5 6", "Some are hidden", "0 1 2 3 4 5 6", "Face down: 21"] {
        let complaint = format!("{face_up}{remark}").complaint();
        assert_eq!(complaint, format!("8: MayMatter(Count, {remark})"));
        assert!(format!("{remark}\n{face_up}").complaint().starts_with("1: MayMatter(Count"));
    }
    assert_eq!("# from Aisleriot\n172".complaint(), "1: MayMatter(Program, # from Aisleriot)");
    assert_eq!("PySolFC\nDeal: pysol:5".record(), "pysol:5".record());
    assert_eq!(format!("Draw: 3\n{BAR}").complaint(), "1: UnknownLine(Draw: 3)");
}

#[test]
fn another_games_table_is_refused() {
    for (title, name) in [
        ("Game: Klondike", "Klondike"),
        ("Moosehide", "Moosehide"),
        ("Relaxed Yukon", "Relaxed Yukon"),
        ("Variant: simple_simon", "simple_simon"),
        ("Game: Tuesday", "Tuesday"),
    ] {
        assert_names(title, Err(Fault::OtherRules(name.to_owned())));
    }
    assert_names("Alaska\nRules: Russian", Err(Fault::TwoRules(Rules::Alaska, Rules::Russian)));
}
