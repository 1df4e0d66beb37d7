//! Asks "why?" just after the coach's losing move, on each deal of a range that it throws away:
//! `reasons RANGE [--starts] [--read]`. With `--starts` it asks about the deals that can never be
//! won instead. It reports how short and quick the reasons are, and with `--read` prints them all.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

use yukon_coach::advise;
use yukon_core::{Deal, DealRange, Record};
use yukon_session::protocol::{Command, NewGame, Why, WhyKind};
use yukon_session::{MemoryStorage, Session};
use yukon_solver::{Limits, Verdict, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let usage = "usage: reasons RANGE [--starts] [--read]";
    let range: DealRange = std::env::args().nth(1).ok_or(usage)?.parse()?;
    let [starts, reads] = ["--starts", "--read"].map(|flag| std::env::args().any(|it| it == flag));
    let find_loss = if starts { lost_as_dealt } else { until_lost };
    let (mut tally, mut times) = (BTreeMap::<&str, usize>::new(), Vec::new());
    for record in range.iter().filter_map(find_loss) {
        let (why, time) = ask_why(&record).ok_or("no reason")?;
        if reads {
            println!("{record}{}{}", record.position(), why.text);
            why.cases.iter().chain(&why.links).for_each(|part| println!("  {}", part.text));
            println!();
        }
        let is_proof = matches!(why.kind, Some(WhyKind::Circle | WhyKind::Cases));
        let rows = [
            ("a circle", why.kind == Some(WhyKind::Circle)),
            ("a few cases", why.kind == Some(WhyKind::Cases)),
            ("a circle or cases", is_proof),
            ("many cases", !is_proof),
        ];
        rows.into_iter()
            .for_each(|(row, holds)| *tally.entry(row).or_default() += usize::from(holds));
        times.push(time);
    }
    times.sort();
    let worst = times.last().ok_or("none of these deals is lost in that way")?;
    println!("{} losses: median {:.1?}, worst {worst:.1?}", times.len(), times[times.len() / 2]);
    for (row, count) in tally {
        println!("{count:>5} {:>5.1}%  {row}", 100.0 * count as f64 / times.len() as f64);
    }
    Ok(())
}

/// The coach's game up to its losing move, if it has one.
fn until_lost(deal: Deal) -> Option<Record> {
    let mut record = Record::new(deal);
    loop {
        match solve(record.position(), Limits::in_play()) {
            Verdict::Winnable(_) => record.push(advise(record.position().table()).step?).ok()?,
            Verdict::Unwinnable if !record.moves().is_empty() => return Some(record),
            _ => return None,
        };
    }
}

fn lost_as_dealt(deal: Deal) -> Option<Record> {
    let record = Record::new(deal);
    (solve(record.position(), Limits::in_play()) == Verdict::Unwinnable).then_some(record)
}

/// The reason, and the best of three times for the whole request.
fn ask_why(record: &Record) -> Option<(Why, Duration)> {
    let mut session = Session::new(Box::new(MemoryStorage::default()), "en", 1);
    let mut ask = |command| {
        let started = Instant::now();
        let answer = session.handle(command, 0);
        Some((session.wait_for(answer, 0).why()?.clone(), started.elapsed()))
    };
    ask(Command::New(NewGame { text: Some(record.to_string()), ..NewGame::default() }));
    (0..3).filter_map(|_| ask(Command::Why { game: None, at: None })).min_by_key(|&(_, time)| time)
}
