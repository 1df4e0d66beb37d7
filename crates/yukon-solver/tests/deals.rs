//! Verdicts and lines for numbered deals.

use yukon_core::{Deal, Position};
use yukon_solver::{Limits, Verdict, solve};

fn deal(number: &str) -> Position {
    number.parse::<Deal>().unwrap().layout().start()
}

#[test]
fn verdicts_agree_with_a_separate_solver_within_32_megabytes() {
    let limits = Limits { memory: 32 << 20, ..Limits::default() };
    let rows = include_str!("data/verdicts.txt").lines().filter(|row| !row.starts_with('#'));
    let mut count = 0;
    for (number, expected) in rows.map(|row| row.split_once(' ').unwrap()) {
        let verdict = match solve(&deal(number), limits) {
            Verdict::Winnable(_) => "winnable",
            Verdict::Unwinnable => "unwinnable",
            Verdict::Unknown => "unknown",
        };
        assert_eq!(verdict, expected, "deal {number}");
        count += 1;
    }
    assert_eq!(count, 3000);
}
