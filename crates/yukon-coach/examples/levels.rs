//! Shows how often the coach wins at each level of difficulty: `levels RANGE`. The coach has no
//! part in the measure of difficulty.

use std::collections::BTreeMap;
use std::error::Error;

use yukon_coach::{Difficulty, follow_hints};
use yukon_core::DealRange;
use yukon_solver::{Limits, Verdict, solve};

#[derive(Default)]
struct Tally {
    deals: u32,
    /// The deals that the coach won or the solver can win.
    winnable: u32,
    won: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let range: DealRange = std::env::args().nth(1).ok_or("usage: levels RANGE")?.parse()?;
    let mut levels: BTreeMap<Option<Difficulty>, Tally> = BTreeMap::new();
    for deal in range.iter() {
        let start = deal.layout().start();
        let mut end = start.clone();
        for step in follow_hints(&start) {
            end.play(step)?;
        }
        let won = end.table().is_won();
        let winnable = won || matches!(solve(&start, Limits::default()), Verdict::Winnable(_));
        for level in [None, Some(Difficulty::of(&start))] {
            let tally = levels.entry(level).or_default();
            tally.deals += 1;
            tally.winnable += u32::from(winnable);
            tally.won += u32::from(won);
        }
    }
    println!("level   deals  winnable   won  of deals  of winnable");
    for (level, Tally { deals, winnable, won }) in levels {
        let name = level.map_or("All".to_owned(), |level| format!("{level:?}"));
        let [of_deals, of_winnable] =
            [deals, winnable].map(|whole| 100.0 * f64::from(won) / f64::from(whole.max(1)));
        println!(
            "{name:<6} {deals:>6} {winnable:>9} {won:>5} {of_deals:>8.1}% {of_winnable:>11.1}%"
        );
    }
    Ok(())
}
