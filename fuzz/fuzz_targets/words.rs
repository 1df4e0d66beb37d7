//! Cards, moves, deals and ranges.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use yukon_core::{Card, Deal, DealRange, Fault, Move, TypedMove};

fn round_trip<T: FromStr<Err = Fault> + Display + Debug + PartialEq>(text: &str) -> Option<T> {
    let value = text.parse::<T>().map_err(yukon_fuzz::check_message).ok()?;
    assert_eq!(value.to_string().parse().as_ref(), Ok(&value));
    Some(value)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Card>(text);
    round_trip::<Move>(text);
    round_trip::<TypedMove>(text);
    if let Some(deal) = round_trip::<Deal>(text) {
        assert_eq!(deal.layout().to_string().parse(), Ok(deal.layout()));
    }
    if let Some(range) = round_trip::<DealRange>(text) {
        assert_eq!(range.iter().take(3).count() as u128, range.count().min(3));
    }
});
