//! Solves a range of deals on one thread: `cargo bench -p yukon-solver -- 1..1000`.
//!
//! The node count is a fingerprint of the search: a pure speed-up leaves it alone. The range is
//! solved three times over and each deal's best time counts, so that other programs disturb less.
//! With `--plain`, a plain search is run once on the same deals.

mod plain;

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
    /// The time that dealing the cards took.
    dealing: Duration,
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
        for best in &mut runs {
            let again = run(best.deal);
            (best.time, best.dealing) =
                (best.time.min(again.time), best.dealing.min(again.dealing));
        }
    }
    let waits = waits_for_wins(&runs);
    runs.sort_by_key(|run| run.time);
    report(&runs);
    if let (Some(worst), median) = (waits.last(), waits.len() / 2) {
        println!("to a win {:.2?} median, {worst:.2?} worst", waits[median]);
    }
    if std::env::args().any(|argument| argument == "--plain") {
        compare_with_plain_search(&runs);
    }
    ExitCode::SUCCESS
}

fn run(deal: Deal) -> Run {
    let began = Instant::now();
    let position = deal.layout().start();
    let dealing = began.elapsed();
    let began = Instant::now();
    let mut search = Search::new(&position, Limits::default());
    let (is_decided, moves) = match search.advance(u64::MAX) {
        Some(Verdict::Winnable(line)) => (true, Some(line.len())),
        verdict => (verdict == Some(Verdict::Unwinnable), None),
    };
    Run { deal, is_decided, moves, nodes: search.nodes(), time: began.elapsed(), dealing }
}

/// How long it takes to deal and solve from one winnable deal to the next, shortest first.
fn waits_for_wins(runs: &[Run]) -> Vec<Duration> {
    let streaks = runs.split_inclusive(|run| run.moves.is_some());
    let mut waits: Vec<_> =
        streaks.map(|runs| runs.iter().map(|run| run.dealing + run.time).sum()).collect();
    waits.sort();
    waits
}

fn compare_with_plain_search(runs: &[Run]) {
    let (mut decided, mut positions, began) = (0, 0, Instant::now());
    for run in runs {
        let (is_won, met) = plain::search(&run.deal.layout().start());
        let agrees = is_won.is_none_or(|is_won| is_won == run.moves.is_some());
        assert!(agrees || !run.is_decided, "the searches disagree on deal {}", run.deal);
        decided += usize::from(is_won.is_some());
        positions += met;
    }
    let (time, most) = (began.elapsed(), plain::MOST_POSITIONS);
    let ratio = time.div_duration_f64(runs.iter().map(|run| run.time).sum());
    println!("plain    decided {decided} within {most} positions each, {positions} in all");
    println!("plain    {time:.2?}, which is {ratio:.0} times as long");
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
