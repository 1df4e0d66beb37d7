//! Times every hint in games played by hints alone, and ratings and gradings of the
//! same deals. An argument, `russian` or `alaska`, chooses that game's winnable deals.

use std::time::{Duration, Instant};

use yukon_coach::{DifficultyRating, Grading, HintSearch, Reason};
use yukon_core::{Deal, Move, Position, Rules};
use yukon_solver::{Limits, Verdict, solve};

const FIRST_DEAL: u32 = 1_000_001;
const DEALS: usize = 60;

#[derive(Default)]
struct Times {
    wholes: Vec<Duration>,
    slices: Vec<Duration>,
}

impl Times {
    fn run<J, T>(&mut self, begin: impl Fn() -> J, advance: impl Fn(&mut J) -> Option<T>) -> T {
        let start = Instant::now();
        let mut job = begin();
        loop {
            let slice = Instant::now();
            let result = advance(&mut job);
            self.slices.push(slice.elapsed());
            if let Some(result) = result {
                self.wholes.push(start.elapsed());
                return result;
            }
        }
    }

    fn report(mut self, name: &str) {
        print_row(name, &mut self.wholes);
        print_row("  slices", &mut self.slices);
    }
}

fn print_row(name: &str, times: &mut [Duration]) {
    if times.is_empty() {
        return;
    }
    times.sort();
    let [median, tail, worst] =
        [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3);
    println!("{name:<11} {:>7} {median:>9.2} {tail:>9.2} {worst:>9.2}", times.len());
}

/// The first 100 moves of the solver's win, if it has so many. They seldom follow a hint, and the
/// game is never lost, so they are among the slowest to grade.
fn long_game(start: &Position) -> Option<Vec<Move>> {
    match solve(start, Limits::default()) {
        Verdict::Winnable(line) => line.get(..100).map(<[Move]>::to_vec),
        _ => None,
    }
}

fn main() {
    let [mut hints, mut ratings, mut gradings]: [Times; 3] = Default::default();
    let rules: Rules = std::env::args().find_map(|name| name.parse().ok()).unwrap_or_default();
    let deals =
        (FIRST_DEAL..).filter_map(Deal::kpat).map(|deal| deal.under(rules).layout().start());
    let is_kept = |start: &Position| {
        rules == Rules::Yukon || solve(start, Limits::in_play()) != Verdict::Unwinnable
    };
    for mut position in deals.filter(is_kept).take(DEALS) {
        ratings.run(|| DifficultyRating::new(&position), DifficultyRating::advance);
        if let Some(moves) = long_game(&position) {
            gradings.run(|| Grading::new(&position, &moves), Grading::advance);
        }
        loop {
            let advice = hints.run(|| HintSearch::new(position.table()), HintSearch::advance);
            // The rest of a won game would flatter the median.
            match advice.step.filter(|_| advice.reason != Reason::Wins) {
                Some(step) => position.play(step).expect("a hint is legal"),
                None => break,
            };
        }
    }
    println!("{:<11} {:>7} {:>9} {:>9} {:>9}", "ms", "count", "median", "99%", "worst");
    hints.report("hints");
    ratings.report("ratings");
    gradings.report("gradings");
}
