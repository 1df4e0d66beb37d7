//! What could be meant in two ways is refused, and a fault in any form is told with its line.

use yukon_core::Fault;
use yukon_typed::{Cause, Error};

use crate::Typed;
use crate::samples::{ACROSS, BAR, DIALOGUE, UNKNOWN};

#[track_caller]
fn assert_refused(text: &str, line: usize, cause: Cause) {
    assert_eq!(text.table(), Err(Error { line: Some(line), cause }), "\n{text}");
}

#[test]
fn cards_that_may_be_meant_face_down_are_never_read_as_face_up() {
    for gap in ["; ", ", ", "\t", " : ", " - ", " + ", " / ", " then ", "  ", "    "] {
        assert_refused(&BAR.replace(" | ", gap), 2, Cause::UnclearFaceDown);
    }
    let in_lower_case = |line: &str| match line.split_once(" | ") {
        Some((below, above)) => format!("{} {above}\n", below.to_lowercase()),
        None => format!("{line}\n"),
    };
    assert_refused(&String::from_iter(BAR.lines().map(in_lower_case)), 2, Cause::UnclearFaceDown);
    assert_refused(&BAR.replace("KH JS", "KH | JS"), 3, Cause::UnclearFaceDown);
    assert_refused(&BAR.replace("2D |", "<2D>"), 3, Cause::UnclearFaceDown);
    let in_quotes = BAR.replace('\n', "\n'").replace(" | ", "' ");
    assert_refused(&in_quotes, 2, Cause::UnclearFaceDown);
    let halves = format!("[{}]", BAR.trim_end().replace(" | ", "] [").replace('\n', "]\n["));
    assert_refused(&halves, 1, Cause::UnclearFaceDown);
}

#[test]
fn rows_that_have_lost_their_indents_are_refused() {
    let later = ACROSS.replace("JD   <??>", "JD   3H  ");
    let squeezed = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    assert_refused(&String::from_iter(later.lines().map(squeezed)), 2, Cause::UnclearRow);
    assert_refused(&ACROSS.replace("QD   JS", "     JS"), 5, Cause::UnclearRow);
}

#[test]
fn json_is_named_as_such() {
    for text in ["\n{\"tableau piles\": [[\"JD\"]]}", "\n[\n  [\"JD\"],\n  [\"2d\", \"5H\"]\n]"] {
        assert_refused(text, 2, Cause::Json);
    }
}

#[test]
fn a_fault_is_told_with_the_line_that_it_is_on() {
    let marked = UNKNOWN.replace("<??>", "##");
    for (text, message) in [
        (ACROSS.replace("7D", "7Z"), "7: NotACard(7Z)"),
        (ACROSS.replace("2H", "QC"), "Doubled { card: QC, lines: Some((3, 10)), missing: {} }"),
        (ACROSS.replace("3S", "XX"), "6: FaceDownOnTop"),
        (marked.replace("JS", "JZ"), "3: NotACard(JZ)"),
        (marked.replace("JD\n", ""), "ColumnCount(6)"),
        (marked.replace("7S", "7S ## 9H"), "2: FaceDownOnTop"),
        (DIALOGUE.replace("Jack of spades", "Jack of spaeds"), "4: NotACard(spaeds)"),
        (DIALOGUE.replace("Column 4", "Column 5"), "5: ColumnOrder(4)"),
        (BAR.replace("JS", "JD"), "Doubled { card: JD, lines: Some((1, 3)), missing: {JS} }"),
    ] {
        assert_eq!(text.complaint(), message, "\n{text}");
    }
}

#[test]
fn odd_labels_marks_and_titles_are_refused_for_their_true_cause() {
    let labelled = Vec::from_iter(UNKNOWN.lines().zip(1..).map(|(row, n)| format!("{n}: {row}")));
    let reversed = Vec::from_iter(labelled.into_iter().rev()).join("\n");
    assert_refused(&reversed, 1, Cause::ColumnOrder(1));
    let minuses = "8C\n-5D 5S 2C\n-9D -4C 3D\n-4S 3H\n-AH AS\n-KC -TS -6H 7H\n-2S AD";
    assert_eq!(minuses.complaint(), "3: NotACard(-9D)");
    let titled = format!("AK rules\n{UNKNOWN}");
    assert_refused(&titled, 1, Cause::MayMatter(yukon_typed::Topic::Game, "AK rules".to_owned()));
}

#[test]
fn a_heading_that_lacks_a_comma_is_refused() {
    let sheet = "Foundations: KC KD KS 9H\n,C1,C2,C3,C4C5,C6,C7\n1,TH,JH,,QH,KH,,";
    assert_refused(sheet, 2, Cause::UnclearRow);
}

#[test]
fn a_count_stands_alone() {
    let marked = UNKNOWN.replace("<??>", "?");
    assert_refused(
        &marked.replace("TH", "1 0H"),
        6,
        Cause::Plain(Fault::NotACard("0H".to_owned())),
    );
    for mixed in ["? 1 KH", "1 down ? KH", "? (1) KH", "1 down <9H> KH"] {
        assert_refused(&marked.replace("? ? KH", mixed), 3, Cause::UnclearFaceDown);
    }
}

#[test]
fn a_count_after_the_cards_leaves_their_order_in_doubt() {
    for pattern in [" (N)", " [N]", " N down", " (N face down)", " xN", " N", " | N"] {
        let line = |(count, line): (usize, &str)| match count {
            0 => format!("{line}\n"),
            _ => line.replace("<??> ", "") + &pattern.replace('N', &count.to_string()) + "\n",
        };
        let text = String::from_iter(UNKNOWN.lines().enumerate().map(line));
        assert_refused(&text, 2, Cause::UnclearOrder);
    }
}

#[test]
fn the_column_that_is_unlike_a_deals_is_named() {
    let (marked, bare) = (UNKNOWN.replace("<??>", "?"), UNKNOWN.replace("<??> ", ""));
    for (text, column, written) in [
        (marked.replace("? 8S", "8S"), 7, (5, 5)),
        (UNKNOWN.replace("KH", "<??> KH"), 3, (3, 5)),
        (marked.replace(" QS", ""), 5, (4, 4)),
        (bare.replace(" QS", ""), 5, (4, 4)),
        (marked.replace("JD", "JD 2C").replace("3S 2C", "3S").replace("5H", "? 5H"), 2, (2, 5)),
    ] {
        let fault = Cause::UnlikeADeal { column, written, dealt: (column - 1, 5) };
        assert_eq!(text.table(), Err(fault.into()), "\n{text}");
    }
    let played = bare.replace("JD", "JD 2C").replace("3S 2C", "3S").table();
    assert!(matches!(played.unwrap_err().cause, Cause::Plain(Fault::Missing { unknown: 0, .. })));
}

#[test]
fn one_flag_among_other_marks_is_not_taken_for_face_down() {
    assert_refused(&UNKNOWN.replace("<??>", "X").replace("KH", "KH?"), 3, Cause::UnclearFaceDown);
}

#[test]
fn a_row_that_has_lost_a_cell_is_refused() {
    let cells = "Foundations: KC KD KH\nAS,2S,3S,4S,5S,6S,7S\n,8S,9S,,,,\n,TS,JS,,,,\n,QS,KS,,,,";
    assert!(cells.table().is_ok());
    assert_refused(&cells.replace(",QS,KS,,,,", ",QS,KS,,,"), 5, Cause::UnclearRow);
}

#[test]
fn a_stray_sign_moves_no_card() {
    assert_eq!(BAR.replace("JS TS", "JS / TS").table(), BAR.table());
    let counted = UNKNOWN.replace("<??>", "X").replace("X X X AS", "3 | ♠");
    assert!(counted.replace("3S", "AS").table().is_err());
}

#[test]
fn any_habit_that_sets_some_cards_apart_is_refused() {
    let habits: [fn(&str) -> String; 5] = [
        |below| below.replace(' ', ". ") + ".",
        |below| below.replace(' ', ", ") + ",",
        |below| below.replace(' ', ""),
        |below| below.chars().rev().collect(),
        |below| below.replace('D', "♦").replace('H', "♥"),
    ];
    for habit in habits {
        let line = |line: &str| match line.split_once(" | ") {
            Some((below, above)) => format!("{} {above}\n", habit(below)),
            None => format!("{line}\n"),
        };
        let text = String::from_iter(BAR.lines().map(line));
        assert!(text.complaint().ends_with("UnclearFaceDown"), "{text}");
    }
    let swapped = |line: &str| Vec::from_iter(line.rsplit(" | ")).join(" | ") + "\n";
    assert_refused(&String::from_iter(BAR.lines().map(swapped)), 2, Cause::UnclearFaceDown);
    let counted = BAR.replace(" | ", " ").replace("7S", "7S # 1");
    assert_eq!(counted.complaint(), "2: MayMatter(Count, # 1)");
}

#[test]
fn a_rank_without_its_suit_is_no_count_among_marks() {
    let text = "Foundations: DA, HA\nXXXXXX DJ\nXXXXX D7 S4 S9 DK CJ\nX H10 C2 C7 S3 SQ C9 D2 CK S5\n\
        XXXX H8 D8 H2 C4 D9 HQ\nS10\nXXXX C8 SK S2 H9 S8 H3\n10 D3";
    assert_refused(text, 8, Cause::UnclearFaceDown);
}
