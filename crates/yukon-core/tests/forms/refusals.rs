//! What could be meant in two ways is refused, and a fault in any form is told with its line.

use yukon_core::{Fault, Layout, ReadError};

use crate::samples::{ACROSS, BAR, DIALOGUE, UNKNOWN};

#[track_caller]
fn assert_refused(text: &str, line: usize, fault: Fault) {
    assert_eq!(text.parse::<Layout>(), Err(ReadError { line: Some(line), fault }), "\n{text}");
}

#[test]
fn cards_that_may_be_meant_face_down_are_never_read_as_face_up() {
    for gap in ["; ", ", ", "\t", " : ", " - ", " + ", " then ", "  ", "    "] {
        assert_refused(&BAR.replace(" | ", gap), 2, Fault::UnclearFaceDown);
    }
    let in_lower_case = |line: &str| match line.split_once(" | ") {
        Some((below, above)) => format!("{} {above}\n", below.to_lowercase()),
        None => format!("{line}\n"),
    };
    assert_refused(&String::from_iter(BAR.lines().map(in_lower_case)), 2, Fault::UnclearFaceDown);
    assert_refused(&BAR.replace("KH JS", "KH | JS"), 3, Fault::UnclearFaceDown);
    assert_refused(&BAR.replace("2D |", "<2D>"), 3, Fault::UnclearFaceDown);
    let quoted = BAR.replace(" | ", ",").replace(' ', ",");
    assert_refused(&format!("down,up\n{quoted}"), 2, Fault::UnclearFaceDown);
    let halves = format!("[{}]", BAR.trim_end().replace(" | ", "] [").replace('\n', "]\n["));
    assert_refused(&halves, 2, Fault::UnclearFaceDown);
}

#[test]
fn rows_that_have_lost_their_indents_are_refused() {
    let later = ACROSS.replace("JD   <??>", "JD   3H  ");
    let squeezed = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    assert_refused(&String::from_iter(later.lines().map(squeezed)), 2, Fault::UnclearRow);
    assert_refused(&ACROSS.replace("QD   JS", "     JS"), 5, Fault::UnclearRow);
}

#[test]
fn json_is_named_as_such() {
    for text in ["\n{\"tableau piles\": [[\"JD\"]]}", "\n[\n  [\"JD\"],\n  [\"2d\", \"5H\"]\n]"] {
        assert_refused(text, 2, Fault::Json);
    }
}

#[test]
fn a_fault_is_told_with_the_line_that_it_is_on() {
    let marked = UNKNOWN.replace("<??>", "##");
    for (text, message) in [
        (ACROSS.replace("7D", "7Z"), "line 7: \"7Z\" is not a card"),
        (ACROSS.replace("2H", "QC"), "QC appears twice, on lines 3 and 10"),
        (ACROSS.replace("3S", "XX"), "line 6: a face-down card lies on a face-up one"),
        (marked.replace("JS", "JZ"), "line 3: \"JZ\" is not a card"),
        (marked.replace("JD\n", ""), "the board has 6 columns, not 7"),
        (marked.replace("7S", "7S ## 9H"), "line 2: a face-down card lies on a face-up one"),
        (DIALOGUE.replace("Jack of spades", "Jack of spaeds"), "line 4: \"spaeds\" is not a card"),
        (DIALOGUE.replace("Column 4", "Column 5"), "line 5: column 4 should come here"),
        (BAR.replace("JS", "JD"), "JD appears twice, on lines 1 and 3; JS is missing"),
    ] {
        assert_eq!(text.parse::<Layout>().unwrap_err().to_string(), message, "\n{text}");
    }
}

#[test]
fn a_count_stands_alone() {
    let marked = UNKNOWN.replace("<??>", "?");
    assert_refused(&marked.replace("TH", "1 0H"), 6, Fault::NotACard("0H".to_owned()));
    for mixed in ["? 1 KH", "1 down ? KH", "? (1) KH", "1 down <9H> KH"] {
        assert_refused(&marked.replace("? ? KH", mixed), 3, Fault::UnclearFaceDown);
    }
}

#[test]
fn a_count_after_the_cards_leaves_their_order_in_doubt() {
    for pattern in [" (N)", " [N]", " N down", " (N face down)", " xN", " +N", " N", " | N"] {
        let line = |(count, line): (usize, &str)| match count {
            0 => format!("{line}\n"),
            _ => line.replace("<??> ", "") + &pattern.replace('N', &count.to_string()) + "\n",
        };
        let text = String::from_iter(UNKNOWN.lines().enumerate().map(line));
        assert_refused(&text, 2, Fault::UnclearOrder);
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
        let fault = Fault::UnlikeADeal { column, written, dealt: (column - 1, 5) };
        assert_eq!(text.parse::<Layout>(), Err(fault.into()), "\n{text}");
    }
    let played = bare.replace("JD", "JD 2C").replace("3S 2C", "3S").parse::<Layout>();
    assert!(matches!(played.unwrap_err().fault, Fault::Missing { unknown: 0, .. }));
}

#[test]
fn one_flag_among_other_marks_is_not_taken_for_face_down() {
    assert_refused(&UNKNOWN.replace("<??>", "X").replace("KH", "KH?"), 3, Fault::UnclearFaceDown);
}

#[test]
fn a_row_that_has_lost_a_cell_is_refused() {
    let cells = "Foundations: KC KD KH\nAS,2S,3S,4S,5S,6S,7S\n,8S,9S,,,,\n,TS,JS,,,,\n,QS,KS,,,,";
    assert!(cells.parse::<Layout>().is_ok());
    assert_refused(&cells.replace(",QS,KS,,,,", ",QS,KS,,,"), 5, Fault::UnclearRow);
}

#[test]
fn a_stray_sign_moves_no_card() {
    assert_refused(&BAR.replace("JS TS", "JS / TS"), 3, Fault::UnclearFaceDown);
    for bar in [" |+ ", " +| ", " |, "] {
        assert_eq!(BAR.replacen(" | ", bar, 1).parse::<Layout>(), BAR.parse());
    }
    let counted = UNKNOWN.replace("<??>", "X").replace("X X X AS", "3 | ♠");
    assert!(counted.replace("3S", "AS").parse::<Layout>().is_err());
}
