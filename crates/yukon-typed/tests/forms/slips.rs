//! One slip of the fingers never makes another table of a text, unless nobody could see it.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use yukon_core::Layout;

use crate::writers::{Board, FORMS, Form, SPELLINGS};
use crate::{Typed, boards, deals};

/// Whether the text is just how this form writes the table that was read from it.
fn is_a_fair_copy(text: &str, read: &Board, form: &Form) -> bool {
    // Empty cells at the end of a row may be left out.
    let bare = |text: &str| {
        let rows = text.lines().map(|row| row.trim_end_matches([' ', ',', ';', '|']));
        String::from_iter(rows.flat_map(str::split_whitespace)).replace("|,", ",|")
    };
    bare(text) == bare(&read.written(form))
}

/// The board without its empty columns.
fn in_any_place(layout: &Layout) -> String {
    layout.to_string().split_inclusive('\n').filter(|line| line.trim() != "-").collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        // `PROPTEST_CASES` asks for a longer run.
        cases: ProptestConfig::default().cases / 20,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_slip_gives_the_same_table_or_a_refusal(
        layout in prop_oneof![boards(), deals()],
        spelling in 0..SPELLINGS.len(),
        slips in proptest::collection::vec((any::<Index>(), "[ -~]"), 8),
    ) {
        let board = Board { layout, spelling: SPELLINGS[spelling] };
        for form in FORMS {
            let text = board.written(form);
            let Ok(meant) = text.table() else { continue };
            let signs = Vec::from_iter(text.char_indices());
            for (place, stray) in &slips {
                let &(at, sign) = place.get(&signs);
                let (before, after) = (&text[..at], &text[at + sign.len_utf8()..]);
                for slip in [String::new(), format!("{sign}{sign}"), format!(" {sign}"), format!("{stray}{sign}")] {
                    let slipped = format!("{before}{slip}{after}");
                    let Ok(layout) = slipped.table() else { continue };
                    let read = Board { layout, ..board };
                    // A slip may say that an empty column is elsewhere, which is the same game.
                    let is_same = in_any_place(&read.layout) == in_any_place(&meant);
                    let is_right = is_same || is_a_fair_copy(&slipped, &read, form);
                    prop_assert!(is_right, "{:?} in\n{}gives\n{}", slip, slipped, read.layout);
                }
            }
        }
    }
}

/// Clubs under three face-down cards, and the other suits as three columns, with blanks beside them.
fn grid(mark: &str) -> String {
    let row = |(depth, rank): (usize, &str)| {
        let club = if depth < 3 { mark.to_owned() } else { format!("{rank} clubs") };
        format!("{club}  .  .  .  {rank} diamonds  {rank} hearts  {rank} spades\n")
    };
    "A 2 3 4 5 6 7 8 9 10 J Q K".split(' ').enumerate().map(row).collect()
}

#[test]
fn a_hash_that_starts_a_row_of_a_grid_is_a_card() {
    assert_eq!(grid("##").table().unwrap(), grid("??").table().unwrap());
}

#[test]
fn a_stray_suit_is_not_lost_in_the_blank_after_it() {
    let slipped = grid("??").replace("5 clubs  .", "C 5 clubs  .");
    let error = slipped.table().unwrap_err();
    assert_eq!(error.line, Some(5), "{error:?}");
}

#[test]
fn a_row_of_marks_with_a_misspelt_card_is_no_title() {
    let text = format!("##  ##  ##  ##  ##  ##  6 lubs\n{}", grid("##"));
    let error = text.table().unwrap_err();
    assert_eq!(error.line, Some(1), "{error:?}");
}

#[test]
fn a_second_then_turns_no_card_face_down() {
    let layout = yukon_core::Deal::kpat(1).unwrap().layout();
    let column = |line: &str| match line.rsplit_once("> ") {
        Some((down, up)) => {
            format!(
                "{} face down, then {}\n",
                down.replace(['<', '>'], ""),
                up.replace(' ', " then ")
            )
        }
        None => format!("{line}\n"),
    };
    let text = String::from_iter(layout.to_string().lines().map(column));
    assert_eq!(text.complaint(), "2: UnclearFaceDown", "{text}");
}

#[test]
fn a_rank_without_its_suit_does_not_turn_a_count_into_a_label() {
    let text = "(4) 5D 3S 9D KD 9C TC\n(2) 3H 6C 5S TH 6D AH 7C KS\n(1) 3C\n(4) 4H 4C\n(5) JH\n\
                (0) 4D KH 6H 5H 8D AS 8S 9S TS\n(1) JS KC 5C QS 8C 2C AD 2S";
    assert!(text.table().is_ok());
    let error = text.replace("3H", "3").table().unwrap_err();
    assert_eq!(error.line, Some(2), "{error:?}");
}

#[test]
fn marks_are_not_doubled_to_make_up_for_missing_cards() {
    // Three marks, and three cards too few.
    let text = grid("##").replace("K diamonds  K hearts  K spades", ".  .  .");
    assert!(text.table().is_err());
}

#[test]
fn a_comma_among_tabs_moves_no_card_to_the_next_column() {
    let text = grid("??").replace("K diamonds  K hearts  K spades", "K diamonds") + "\t\t\t\tKH\n";
    let text = text.replace("  ", "\t") + "KS";
    let (fair, slipped) = (text.replace("KS", "\t\t\t\tKS"), text.replace("KS", "\t\t\t,KS"));
    assert!(fair.table().is_ok());
    let error = slipped.table().unwrap_err();
    assert_eq!(error.line, Some(15), "{error:?}");
}

#[test]
fn the_number_of_a_column_is_no_rank_for_a_lone_suit() {
    let text = "1. xx 8D 9H 3D\n2. xx xx xx JD\n3. xx AC 2H 5D TD 5S\n\
                4. xx xx QD 6C 5C AH 7C KS 4D 9C\n5. xx KH 4H 2S KC 9D 4S 2D TS TH\n\
                6. JH TC 4C 7H 7S 8S JC 9S 8H QS\n7. xx AS KD 3S 5H 7D 2C 8C";
    for text in [".", ")", ":"].map(|sign| text.replace('.', sign)) {
        assert!(text.table().is_ok());
        let error = text.replace("JH", "H").table().unwrap_err();
        assert_eq!(error.line, Some(6), "{error:?}");
    }
}

#[test]
fn misspelt_foundations_put_no_card_face_down() {
    let board = "1. empty\n2. KD AS 6D KS QD JH 5S\n3. 3C 8D 2H 2C 9S 7C 3D 4H 5H KH TS AC\n\
                 4. 8H 7S TD 8C TC JC QC 6S 4D 8S 6C 9H\n5. TH AH 9D 3H JD QH JS 5C 5D 2S 3S\n\
                 6. empty\n7. xx KC 6H 7D 7H 2D 9C 4S QS";
    assert!(format!("Foundations: AD\n{board}").table().is_ok());
    for word in ["Foundationss:", "Fondations", "Found ations:", "hme:"] {
        let error = format!("{word} AD\n{board}").table().unwrap_err();
        assert_eq!(error.line, Some(1), "{word} {error:?}");
    }
}

#[test]
fn a_board_of_hashes_is_never_a_deal_with_comments() {
    let marked = crate::samples::UNKNOWN.replace("<??>", "##");
    assert!(marked.replace("JD", "2").table().is_err());
    assert_eq!(format!("######\n## 2026\n## 25/12/2026\n{marked}").table(), marked.table());
}

#[test]
fn a_row_with_one_mistyped_card_is_no_title() {
    let text = grid("??").replace("K clubs", ".");
    for (row, complaint) in [
        ("K clbs", "14: NotACard(K)"),
        ("♣", "14: NotACard(♣)"),
        ("clubs", "14: NotACard(clubs)"),
        ("#KC", "14: NotACard(#KC)"),
        ("KCx", "14: NotACard(KCx)"),
    ] {
        assert_eq!(format!("{text}{row}").complaint(), complaint);
    }
    assert_eq!(text.replacen('\n', "\nand then\n", 1).complaint(), "2: UnknownLine(and then)");
}
