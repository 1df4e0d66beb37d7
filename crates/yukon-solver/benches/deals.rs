//! Solves a range of deals on one thread: `cargo bench -p yukon-solver -- 1..1000`.
//!
//! The node count is a fingerprint of the search: a pure speed-up leaves it alone.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use yukon_core::DealRange;
use yukon_solver::{Limits, Search, Verdict};

fn main() -> ExitCode {
    let range = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    match range.as_deref().unwrap_or("1..1000").parse() {
        Ok(range) => {
            measure(range);
            ExitCode::SUCCESS
        }
        Err(fault) => {
            eprintln!("{fault}");
            ExitCode::FAILURE
        }
    }
}

fn measure(range: DealRange) {
    let (mut won, mut lost, mut unknown, mut moves) = (0, 0, 0, 0);
    let mut runs = Vec::new();
    for deal in range.iter() {
        let position = deal.layout().start();
        let began = Instant::now();
        let mut search = Search::new(&position, Limits::default());
        let verdict = search.advance(u64::MAX);
        runs.push((began.elapsed(), search.nodes(), deal));
        match verdict {
            Some(Verdict::Winnable(line)) => (won, moves) = (won + 1, moves + line.len()),
            Some(Verdict::Unwinnable) => lost += 1,
            _ => unknown += 1,
        }
    }
    runs.sort_by_key(|&(time, ..)| time);
    let total: Duration = runs.iter().map(|&(time, ..)| time).sum();
    let nodes: u64 = runs.iter().map(|&(_, nodes, _)| nodes).sum();
    let percentile = |share: usize| runs[(runs.len() * share).div_ceil(100) - 1];

    println!("decided  {} of {}: {won} won, {lost} lost", won + lost, won + lost + unknown);
    println!("moves    {:.1} a win", moves as f64 / f64::from(won.max(1)));
    println!("nodes    {nodes}");
    if let Some((_, nodes, deal)) = runs.iter().max_by_key(|&&(_, nodes, _)| nodes) {
        println!("hardest  {nodes} nodes (deal {deal})");
    }
    println!("total    {total:.2?}");
    println!("median   {:.2?}", percentile(50).0);
    println!("99%      {:.2?}", percentile(99).0);
    println!("worst    {:.2?} (deal {})", percentile(100).0, percentile(100).2);
}
