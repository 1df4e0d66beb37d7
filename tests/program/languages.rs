//! The full-screen game in every language.

use yukon_core::Rules;
use yukon_session::{Words, say};

use crate::home::Home;
use crate::screen::{ESC, start};

#[test]
fn no_label_of_a_list_is_cut_at_80_by_24() {
    for language in Words::languages() {
        let (home, words) = (Home::new(), Words::new(&language.code));
        home.ask(&format!("settings language {}", language.code), "");
        let said = |ids: &[&str]| Vec::from_iter(ids.iter().map(|id| say!(words, id)));
        let mut pty = start(&home, "1", &[]);
        pty.expect("♦");
        for (key, labels) in [
            (
                "o",
                said(&[
                    "setting-live_verdict",
                    "setting-second_thought",
                    "value-any",
                    "value-mountains",
                ]),
            ),
            ("m", said(&["key-verdict", "key-rewind", "screen-peeks"])),
            ("*", Vec::from_iter(Rules::ALL.iter().map(|&rules| words.under(rules, "in-short")))),
            ("#", said(&["calendar-best-streak", "calendar-unfinished", "calendar-won-late"])),
            ("!", said(&["learn-title-kings", "learn-title-rival", "learn-title-column"])),
            ("i", said(&["stats-won-without-help", "stats-won-without-undo"])),
        ] {
            pty.keys(key);
            labels.iter().for_each(|label| _ = pty.expect(label));
            pty.keys(ESC).settle();
        }
    }
}

#[test]
fn wide_characters_line_up_and_wrap_inside_their_box() {
    let home = Home::new();
    home.ask("settings language ja", "");
    let mut pty = start(&home, "1", &[]);
    pty.expect("♦");
    for key in ["o", "?"] {
        pty.keys(key).expect(&say!(
            Words::new("ja"),
            if key == "o" { "setting-felt" } else { "rules-title" }
        ));
        let rows = pty.settle().rows();
        let is_wide =
            |row: &&String| row.chars().any(|sign| sign > '\u{3000}') && row.contains('│');
        assert!(rows.iter().filter(is_wide).count() > 8, "{rows:#?}");
        let at = |y, x| pty.screen().cell(y, x).unwrap().contents() == "│";
        let is_an_edge = |&x: &u16| (4..18).all(|y| at(y, x));
        assert!((0..80).filter(is_an_edge).count() >= 2, "{rows:#?}");
        pty.keys(ESC).settle();
    }
}
