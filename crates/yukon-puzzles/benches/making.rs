//! Makes each game's first puzzles on one thread: `cargo bench -p yukon-puzzles -- 5000`.

use std::time::{Duration, Instant};

use yukon_core::Rules;
use yukon_puzzles::{LENGTHS, Number, PuzzleSearch};

struct Run {
    time: Duration,
    longest_slice: Duration,
    deals: u32,
}

fn main() {
    let count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(5000);
    println!("game     moves    median     worst     slice  most deals");
    for &rules in Rules::ALL {
        for length in LENGTHS {
            let numbers = Number::of_length(rules, length).take_while(|it| it.count() <= count);
            let mut runs = Vec::from_iter(numbers.map(run));
            runs.sort_by_key(|run| run.time);
            let Some(worst) = runs.last() else { continue };
            println!(
                "{:<8} {length:>5} {:>9.1?} {:>9.1?} {:>9.1?} {:>11}",
                rules.name(),
                runs[runs.len() / 2].time,
                worst.time,
                runs.iter().map(|run| run.longest_slice).max().unwrap_or_default(),
                runs.iter().map(|run| run.deals).max().unwrap_or_default(),
            );
        }
    }
}

fn run(number: Number) -> Run {
    let (start, mut making, mut longest_slice) =
        (Instant::now(), PuzzleSearch::new(number), Duration::ZERO);
    loop {
        let slice = Instant::now();
        let is_found = making.advance().is_some();
        longest_slice = longest_slice.max(slice.elapsed());
        if is_found {
            return Run { time: start.elapsed(), longest_slice, deals: making.deals_tried() };
        }
    }
}
