//! One slip of the fingers never makes another table of a text, unless nobody could see it.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use yukon_core::Layout;

use crate::writers::{Board, FORMS, Form, SPELLINGS};
use crate::{boards, deals};

/// Whether the text is just how this form writes the table that was read from it.
fn is_a_fair_copy(text: &str, read: &Board, form: &Form) -> bool {
    // Empty cells at the end of a row may be left out.
    let bare = |text: &str| {
        let rows = text.lines().map(|row| row.trim_end_matches([' ', ',', ';', '|']));
        String::from_iter(rows.flat_map(str::split_whitespace))
    };
    bare(text) == bare(&read.written(form))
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
            let Ok(meant) = text.parse::<Layout>() else { continue };
            let signs = Vec::from_iter(text.char_indices());
            for (place, stray) in &slips {
                let &(at, sign) = place.get(&signs);
                let (before, after) = (&text[..at], &text[at + sign.len_utf8()..]);
                for slip in [String::new(), format!("{sign}{sign}"), format!(" {sign}"), format!("{stray}{sign}")] {
                    let slipped = format!("{before}{slip}{after}");
                    let Ok(layout) = slipped.parse::<Layout>() else { continue };
                    let read = Board { layout, ..board };
                    let is_right = read.layout == meant || is_a_fair_copy(&slipped, &read, form);
                    prop_assert!(is_right, "{:?} in\n{}gives\n{}", slip, slipped, read.layout);
                }
            }
        }
    }
}
