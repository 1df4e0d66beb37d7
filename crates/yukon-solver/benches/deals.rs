//! Solves a range of deals on one thread: `cargo bench -p yukon-solver -- 1..1000`.
//!
//! The node count is a fingerprint of the search: a pure speed-up leaves it alone. The range is
//! solved three times over and each deal's best time counts, so that other programs disturb less.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use yukon_core::{Deal, DealRange};
use yukon_solver::{Limits, Search, Verdict};

struct Run {
    deal: Deal,
    is_decided: bool,
    /// The length of the line, if the deal was won.
    moves: Option<usize>,
    nodes: u64,
    time: Duration,
}

fn main() -> ExitCode {
    let range = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let range: DealRange = match range.as_deref().unwrap_or("1..1000").parse() {
        Ok(range) => range,
        Err(fault) => {
            eprintln!("{fault}");
            return ExitCode::FAILURE;
        }
    };
    let mut runs: Vec<_> = range.iter().map(run).collect();
    for _ in 1..3 {
        runs.iter_mut().for_each(|best| best.time = best.time.min(run(best.deal).time));
    }
    runs.sort_by_key(|run| run.time);
    report(&runs);
    ExitCode::SUCCESS
}

fn run(deal: Deal) -> Run {
    let position = deal.layout().start();
    let began = Instant::now();
    let mut search = Search::new(&position, Limits::default());
    let (is_decided, moves) = match search.advance(u64::MAX) {
        Some(Verdict::Winnable(line)) => (true, Some(line.len())),
        verdict => (verdict == Some(Verdict::Unwinnable), None),
    };
    Run { deal, is_decided, moves, nodes: search.nodes(), time: began.elapsed() }
}

/// Prints the figures of runs that are sorted by time.
fn report(runs: &[Run]) {
    let decided = runs.iter().filter(|run| run.is_decided).count();
    let won = runs.iter().filter(|run| run.moves.is_some()).count();
    let moves: usize = runs.iter().filter_map(|run| run.moves).sum();
    let percentile = |share: usize| &runs[(runs.len() * share).div_ceil(100) - 1];

    println!("decided  {decided} of {}: {won} won, {} lost", runs.len(), decided - won);
    println!("moves    {:.1} a win", moves as f64 / won.max(1) as f64);
    println!("nodes    {}", runs.iter().map(|run| run.nodes).sum::<u64>());
    if let Some(hardest) = runs.iter().max_by_key(|run| run.nodes) {
        println!("hardest  {} nodes (deal {})", hardest.nodes, hardest.deal);
    }
    println!("total    {:.2?}", runs.iter().map(|run| run.time).sum::<Duration>());
    println!("median   {:.2?}", percentile(50).time);
    println!("99%      {:.2?}", percentile(99).time);
    println!("worst    {:.2?} (deal {})", percentile(100).time, percentile(100).deal);
}
