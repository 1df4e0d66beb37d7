//! Measures the coach of Russian Solitaire or Alaska: `relatives RANGE`, as in `relatives
//! alaska:1..1000`. It prints its wins at each level beside those of a player who takes the shortest
//! way to each turn-up, how well the hints' chances foretold them, and what each habit is worth.

#[path = "../../src/engine"]
#[allow(dead_code)]
mod engine {
    pub mod cards;
    pub mod dice;
}
mod habits;
#[path = "../../src/relatives/model/mod.rs"]
#[allow(dead_code)]
mod model;

use std::collections::BTreeMap;
use std::error::Error;

use habits::Lapse;
use model::board::Board;
use model::sweep::{Aim, Finding, Sweep};
use yukon_coach::{Difficulty, Reason, advise};
use yukon_core::{DealRange, Position, Rules};
use yukon_solver::{Limits, Verdict, solve};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The shortest way is sought among as many boards as the coach's own search of everything.
const MOST_BOARDS: usize = 60_000;

/// A mean, of numbers that are each from another deal.
#[derive(Clone, Copy, Default)]
struct Mean {
    count: u32,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    fn percent(&self) -> f64 {
        100.0 * self.sum / f64::from(self.count.max(1))
    }

    /// The percentage with its 95% interval.
    fn interval(&self) -> String {
        let count = f64::from(self.count.max(1));
        let variance = self.squares / count - (self.sum / count).powi(2);
        format!("{:>6.2} ± {:.2}", self.percent(), 196.0 * (variance / count).sqrt())
    }
}

/// Whether hints win. The chance of each new plan that was not certain goes into `chances`.
fn coach(mut position: Position, chances: &mut Vec<f32>, unsure: &mut u32) -> Outcome<bool> {
    loop {
        if let Some(safe) = position.table().safe_home_move() {
            position.play(safe)?;
            continue;
        }
        let advice = advise(position.table());
        *unsure += u32::from(advice.reason == Reason::NoWayFound);
        match advice.chance() {
            0.0 => return Ok(false),
            1.0 => return Ok(true),
            chance => chances.push(chance),
        }
        for step in advice.plan {
            position.play(step)?;
        }
    }
}

/// Whether the shortest way to each turn-up wins. Like the coach, it sends safe cards home, and
/// plays perfectly once every card is known.
fn shortest(mut position: Position) -> Outcome<bool> {
    while position.table().unseen().len() > 1 {
        if let Some(safe) = position.table().safe_home_move() {
            position.play(safe)?;
            continue;
        }
        let mut sweep = Sweep::new(&Board::of(position.table()), Aim::TurnUp, &[]);
        let steps = loop {
            match sweep.advance(100) {
                Finding::Way(steps) => break steps,
                Finding::Unfinished if sweep.size() < MOST_BOARDS => {}
                _ => return Ok(false),
            }
        };
        for step in steps {
            position.play(step.as_move())?;
        }
    }
    Ok(matches!(solve(&position, Limits::in_play()), Verdict::Winnable(_)))
}

fn main() -> Outcome<()> {
    let range: DealRange = std::env::args().nth(1).ok_or("usage: relatives RANGE")?.parse()?;
    let mut rows: BTreeMap<String, [Mean; 3]> = BTreeMap::new();
    let (mut tenths, mut unsure) = ([[Mean::default(); 2]; 10], 0);
    let mut lapses = [[Mean::default(); 2]; Lapse::ALL.len()];
    for deal in range.iter() {
        let (start, mut chances) = (deal.layout().start(), Vec::new());
        let (mut names, mut wins) = (vec!["all".to_string()], [false; 2]);
        if solve(&start, Limits::in_play()) != Verdict::Unwinnable {
            names.extend(["winnable".to_string(), format!("{:?}", Difficulty::of(&start))]);
            let results = Lapse::ALL.map(|lapse| f64::from(lapse.wins(&start)));
            for ([wins, cost], result) in lapses.iter_mut().zip(results) {
                wins.add(result);
                cost.add(results[0] - result);
            }
            wins = [coach(start.clone(), &mut chances, &mut unsure)?, shortest(start)?];
        } else if deal.rules() != Rules::Russian {
            // Only Russian's chances suppose a deal that can be won.
            coach(start, &mut chances, &mut unsure)?;
        }
        let [coach, shortest] = wins.map(f64::from);
        for name in names {
            let means = rows.entry(name).or_default().iter_mut();
            means.zip([coach, shortest, coach - shortest]).for_each(|(mean, it)| mean.add(it));
        }
        for chance in chances {
            let [foretold, won] = &mut tenths[((chance * 10.0) as usize).min(9)];
            foretold.add(chance.into());
            won.add(coach);
        }
    }
    println!("deals      count      coach, %   shortest, %    difference");
    for (name, means) in rows {
        println!("{name:<8} {:>7} {}", means[0].count, means.map(|it| it.interval()).join(" "));
    }
    println!("\nchance       hints  foretold     won    gap");
    for (low, [foretold, won]) in (0..).step_by(10).zip(tenths) {
        let (high, hints, foretold, won) = (low + 10, won.count, foretold.percent(), won.percent());
        let gap = won - foretold;
        println!("{low:>2} to {high:>3}% {hints:>7} {foretold:>8.1}% {won:>6.1}% {gap:>+6.1}");
    }
    println!("\nlapse                  wins of winnable, %   cost");
    for (lapse, [wins, cost]) in Lapse::ALL.into_iter().zip(lapses) {
        println!("{:<27} {} {}", format!("{lapse:?}"), wins.interval(), cost.interval());
    }
    println!("\n{unsure} hints found no way forward, and could not rule one out");
    Ok(())
}
