//! Plays deals by hints alone: `strength RANGE FILE`. It prints the wins at each level of
//! difficulty, and how well the hints' chances foretold them.
//!
//! Each game is added to the file as it ends, and games that are there are not played again. So a
//! run can be stopped and resumed. Start a new file when the coach changes.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::fs::File;
use std::io::{Read, Write};

use yukon_coach::{Difficulty, advise};
use yukon_core::{Deal, DealRange};
use yukon_solver::{Limits, Verdict, solve};

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Level {
    deals: u32,
    winnable: u32,
    won: u32,
}

#[derive(Clone, Copy, Default)]
struct Tenth {
    hints: u32,
    foretold: f64,
    won: u32,
}

/// A game as a line: its level, its result, and the chance of each new plan that was not certain.
fn play(deal: Deal) -> Outcome<String> {
    let start = deal.layout().start();
    let (mut position, mut chances) = (start.clone(), String::new());
    loop {
        let table = position.table();
        let plan = table.safe_home_move().map(|safe| vec![safe]).unwrap_or_else(|| {
            let advice = advise(table);
            match advice.chance() {
                0.0 => return Vec::new(),
                1.0 => {}
                chance => chances += &format!(" {chance:.4}"),
            }
            advice.plan
        });
        if plan.is_empty() {
            break;
        }
        for step in plan {
            position.play(step)?;
        }
    }
    let result = match position.table().is_won() {
        true => "won",
        false if matches!(solve(&start, Limits::default()), Verdict::Winnable(_)) => "lost",
        false => "unwinnable",
    };
    Ok(format!("{:?} {result}{chances}", Difficulty::of(&start)))
}

fn report(games: &[String]) -> Outcome<()> {
    let mut levels: BTreeMap<&str, Level> = BTreeMap::new();
    let mut tenths = [Tenth::default(); 10];
    for game in games {
        let [level, result, chances @ ..] = &game.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("not a game: {game}").into());
        };
        let won = u32::from(*result == "won");
        for name in ["All", level] {
            let level = levels.entry(name).or_default();
            level.deals += 1;
            level.winnable += u32::from(*result != "unwinnable");
            level.won += won;
        }
        for chance in chances {
            let chance: f64 = chance.parse()?;
            let tenth = &mut tenths[((chance * 10.0) as usize).min(9)];
            tenth.hints += 1;
            tenth.foretold += chance;
            tenth.won += won;
        }
    }
    let percent = |part: f64, whole: u32| 100.0 * part / f64::from(whole.max(1));
    println!("level   deals  winnable   won  of deals  of winnable");
    for (name, Level { deals, winnable, won }) in levels {
        let [of_deals, of_winnable] = [deals, winnable].map(|whole| percent(won.into(), whole));
        println!(
            "{name:<6} {deals:>6} {winnable:>9} {won:>5} {of_deals:>8.1}% {of_winnable:>11.1}%"
        );
    }
    println!("\nchance       hints  foretold     won    gap");
    for (low, Tenth { hints, foretold, won }) in (0..).step_by(10).zip(tenths) {
        let [foretold, won] = [foretold, won.into()].map(|part| percent(part, hints));
        let (high, gap) = (low + 10, won - foretold);
        println!("{low:>2} to {high:>3}% {hints:>7} {foretold:>8.1}% {won:>6.1}% {gap:>+6.1}");
    }
    Ok(())
}

fn main() -> Outcome<()> {
    let [range, path] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: strength RANGE FILE".into());
    };
    let range: DealRange = range.parse()?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let played: HashMap<_, _> = text.lines().filter_map(|line| line.split_once(' ')).collect();
    let mut games = Vec::new();
    for deal in range.iter() {
        games.push(match played.get(deal.to_string().as_str()) {
            Some(game) => game.to_string(),
            None => {
                let game = play(deal)?;
                file.write_all(format!("{deal} {game}\n").as_bytes())?;
                game
            }
        });
    }
    report(&games)
}
