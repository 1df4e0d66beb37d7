//! Plays deals by hints alone: `strength RANGE FILE`. It prints the wins at each level of
//! difficulty, and how well the hints' chances foretold them. In Russian and Alaska they stand
//! beside those of a player who takes the shortest way to each turn-up.
//!
//! Each game is added to the file as it ends, and games that are there are not played again. So a
//! run can be stopped and resumed. Start a new file when the coach changes.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::fs::File;
use std::io::{Read, Write};

use yukon_coach::in_suit::board::{Board, moves};
use yukon_coach::model::{Finding, Model};
use yukon_coach::{Difficulty, advise, supposes_a_winnable_deal};
use yukon_core::{Deal, DealRange, Position, Rules};
use yukon_lab::mean::Mean;
use yukon_solver::{Limits, Verdict, solve};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Whether hints win. The chance of each new plan that was not certain is added to `chances`.
fn coach(mut position: Position, chances: &mut String) -> Outcome<bool> {
    loop {
        while let Some(safe) = position.table().safe_home_move() {
            position.play(safe)?;
        }
        let advice = advise(position.table());
        match advice.chance() {
            0.0 => return Ok(false),
            1.0 => return Ok(true),
            chance => *chances += &format!(" {chance:.4}"),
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
        let finding = std::iter::repeat_with(Board::search(position.table(), &[])).flatten().next();
        let Some(Finding::Way(steps)) = finding else { return Ok(false) };
        for step in moves(&steps) {
            position.play(step)?;
        }
    }
    Ok(matches!(solve(&position, Limits::in_play()), Verdict::Winnable(_)))
}

/// A game as a line: its level, whether it could be won, who won it, and the hints' chances.
fn play(deal: Deal) -> Outcome<String> {
    let (start, mut chances) = (deal.layout().start(), String::new());
    let is_winnable = solve(&start, Limits::default()) != Verdict::Unwinnable;
    let is_foretold = is_winnable || !supposes_a_winnable_deal(deal.rules());
    let coach = is_foretold && coach(start.clone(), &mut chances)?;
    let shortest = match deal.rules() {
        Rules::Yukon => "-".to_owned(),
        Rules::Russian | Rules::Alaska => (is_winnable && shortest(start.clone())?).to_string(),
    };
    let level = if is_winnable { Difficulty::of(&start) } else { Difficulty::Hard };
    Ok(format!("{level:?} {is_winnable} {coach} {shortest}{chances}"))
}

fn report(games: &[String]) -> Outcome<()> {
    let mut rows: BTreeMap<(&str, &str), [Mean; 3]> = BTreeMap::new();
    let mut tenths = [[Mean::default(); 2]; 10];
    for game in games {
        let words = Vec::from_iter(game.split(' '));
        let [level, is_winnable, coach, shortest, ref chances @ ..] = words[..] else {
            return Err(format!("not a game: {game}").into());
        };
        let won = f64::from(coach.parse::<bool>()?);
        let kinds = &["all", "winnable"][..=usize::from(is_winnable.parse::<bool>()?)];
        for row in kinds.iter().flat_map(|&kind| [(kind, "All"), (kind, level)]) {
            let [wins, rival_wins, lead] = rows.entry(row).or_default();
            wins.add(won);
            if let Ok(rival_won) = shortest.parse::<bool>() {
                rival_wins.add(rival_won);
                lead.add(won - f64::from(rival_won));
            }
        }
        for chance in chances {
            let chance: f64 = chance.parse()?;
            let [foretold, wins] = &mut tenths[((chance * 10.0) as usize).min(9)];
            foretold.add(chance);
            wins.add(won);
        }
    }
    println!("deals    level    count   coach, %       shortest, %    difference");
    for ((kind, level), means) in rows {
        let shares = means.iter().filter(|mean| mean.count > 0).map(|mean| format!(" {mean}"));
        println!("{kind:<8} {level:<6} {:>7}{}", means[0].count, String::from_iter(shares));
    }
    println!("\nchance       hints  foretold     won    gap");
    for (low, [foretold, won]) in (0..).step_by(10).zip(tenths) {
        let (high, hints, foretold, won) = (low + 10, won.count, foretold.percent(), won.percent());
        let gap = won - foretold;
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
