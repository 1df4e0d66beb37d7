//! Boards in the forms that people, spreadsheets and other programs write.

mod misread;
mod records;
mod refusals;
mod samples;
mod slips;
mod titles;
mod writers;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yukon_core::{Card, Foundations, Layout, Pile, Rank, Record, Suit};
use yukon_typed::Error;

use writers::{Board, FORMS, SPELLINGS};

trait Typed {
    fn record(&self) -> Result<Record, Error>;

    fn table(&self) -> Result<Layout, Error> {
        Ok(self.record()?.start().layout())
    }

    /// The line and the cause of a refusal, in short.
    #[track_caller]
    fn complaint(&self) -> String {
        let Error { line, cause } = self.record().map(|it| it.to_string()).unwrap_err();
        let cause = match cause {
            yukon_typed::Cause::Plain(fault) => format!("{fault:?}"),
            cause => format!("{cause:?}"),
        };
        line.map_or(String::new(), |line| format!("{line}: ")) + &cause.replace('"', "")
    }
}

impl Typed for str {
    fn record(&self) -> Result<Record, Error> {
        Ok(yukon_typed::read(self, &|_| None)?.record)
    }
}

/// Any arrangement: foundations, empty columns and long ones.
fn boards() -> impl Strategy<Value = Layout> {
    let deck = Just(Vec::from_iter(Card::all())).prop_shuffle();
    let heights = prop_oneof![Just([0; 4]), [0..6u8, 0..6u8, 0..6u8, 0..6u8]];
    let shape = proptest::array::uniform7((0..6usize, 0..7usize));
    (deck, heights, shape).prop_map(|(mut deck, heights, shape)| {
        let tops = Suit::ALL.into_iter().zip(heights);
        let home =
            Foundations::up_to(tops.filter_map(|(suit, it)| Some(Card::new(Rank::new(it)?, suit))));
        deck.retain(|&card| !home.holds(card));
        let mut shares = shape.map(|(share, _)| share);
        shares[3] += 1;
        let piles = std::array::from_fn(|index| {
            let length = deck.len() * shares[index] / shares[index..].iter().sum::<usize>().max(1);
            let mut face_down = deck.split_off(deck.len() - length);
            let face_up = face_down.split_off(shape[index].1.min(length.saturating_sub(1)));
            Pile { face_down, face_up }
        });
        Layout::new(piles, home).unwrap().start().layout()
    })
}

fn deals() -> impl Strategy<Value = Layout> {
    (1..100_000u32).prop_map(|number| yukon_core::Deal::kpat(number).unwrap().layout())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_form_of_a_board_is_read_as_that_board(
        layout in prop_oneof![boards(), boards(), deals()],
        spelling in 0..SPELLINGS.len(),
    ) {
        let board = Board { layout, spelling: SPELLINGS[spelling] };
        for form in FORMS {
            let text = board.written(form);
            let meant = Ok(board.plain(form.names_face_down).parse().unwrap());
            match text.table() {
                Err(error) if form.may_be_unclear(&board, &error) => {}
                read => prop_assert!(read == meant, "{:?}\n{}", read.map(|it| it.to_string()), text),
            }
        }
    }

    #[test]
    fn a_slip_in_any_form_never_panics(
        layout in boards(),
        spelling in 0..SPELLINGS.len(),
        slips in proptest::collection::vec((any::<prop::sample::Index>(), "[ -~\n\t♥╭╮×🂠🂡🃞]{0,2}"), 1..6),
    ) {
        let board = Board { layout, spelling: SPELLINGS[spelling] };
        let texts = FORMS.iter().map(|form| board.written(form));
        for text in texts.chain([samples::SCREEN.to_owned()]) {
            let mut signs = Vec::from_iter(text.chars());
            for (place, slip) in &slips {
                let index = place.index(signs.len());
                signs.splice(index..=index, slip.chars());
            }
            if let Ok(record) = String::from_iter(signs).record() {
                prop_assert_eq!(record.to_string().record().map(|it| it.to_string()), Ok(record.to_string()));
            }
        }
    }
}
