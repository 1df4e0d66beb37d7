//! Grades the games of simulated players, from the strongest to the weakest: `accuracy RANGE`.
//! Apart from the coach they are the strategy guide's players, who know nothing of its network.

#[path = "../src/engine/mod.rs"]
#[allow(dead_code)]
mod engine;
#[path = "../src/route.rs"]
#[allow(dead_code)]
mod route;

use std::error::Error;

use engine::dice::Dice;
use engine::guide::{GUIDE, Points};
use engine::planner::Planner;
use engine::playout::{QUICK, casual_choice};
use engine::sketch::Sketch;
use route::Route;
use yukon_coach::{Grading, advise};
use yukon_core::{DealRange, Move, Position, Table};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Player {
    Coach,
    FollowsTheGuide,
    IgnoresDepth,
    PlaysCasually,
    LooksOneMoveAhead,
}

const PLAYERS: [Player; 5] = [
    Player::Coach,
    Player::FollowsTheGuide,
    Player::IgnoresDepth,
    Player::PlaysCasually,
    Player::LooksOneMoveAhead,
];

/// The player's next few moves, unless the game is over. With no plan, it moves at random.
fn next_moves(player: Player, table: &Table, dice: &mut Dice) -> Option<Vec<Move>> {
    if let Some(safe) = table.safe_home_move() {
        return Some(vec![safe]);
    }
    if player == Player::Coach || table.unseen().is_empty() {
        return Some(advise(table).plan);
    }
    let (mut sketch, mut planner) = (Sketch::of(table), Planner::default());
    // The guide's figures were measured on the lax model.
    sketch.frame.is_lax = true;
    let lines = planner.lines(&sketch, QUICK);
    let mut plans = planner.plans(&sketch, QUICK).to_vec();
    if player == Player::LooksOneMoveAhead {
        plans.retain(|plan| plan.length == 1);
    }
    while !plans.is_empty() {
        let end = match player {
            Player::IgnoresDepth => Points { depth: 0, ..GUIDE }.choice(&sketch, &plans),
            Player::PlaysCasually => casual_choice(&plans, dice),
            _ => GUIDE.choice(&sketch, &plans),
        };
        let line = lines.iter().find(|line| sketch.after(line).state == end)?;
        let mut route = Route::new(table, line);
        while !route.advance() {}
        match route.moves() {
            None => plans.retain(|plan| plan.state != end),
            moves => return moves,
        }
    }
    let mut forward = table.legal_moves();
    forward.retain(|&step| !table.is_hop(step));
    let random = forward.get(dice.below(forward.len())).map(|&step| vec![step]);
    random.or_else(|| Route::any_progress(table, &[]))
}

/// Whether the player won, and with what accuracy.
fn play(player: Player, start: &Position, dice: &mut Dice) -> (bool, Option<f32>) {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while let Some(next) = next_moves(player, position.table(), dice).filter(|m| !m.is_empty()) {
        for step in next {
            position.play(step).expect("every player's moves are legal");
            moves.push(step);
        }
    }
    let mut grading = Grading::new(start, &moves);
    let grades = std::iter::repeat_with(|| grading.advance()).flatten().next();
    (position.table().is_won(), grades.and_then(|grades| grades.accuracy))
}

fn main() -> Result<(), Box<dyn Error>> {
    let range: DealRange = std::env::args().nth(1).ok_or("usage: accuracy RANGE")?.parse()?;
    println!("{:<18} {:>6}  mean accuracy, with its 95% interval", "player", "wins");
    for player in PLAYERS {
        let mut dice = Dice::new(1);
        let games: Vec<_> =
            range.iter().map(|deal| play(player, &deal.layout().start(), &mut dice)).collect();
        let wins = 100.0 * games.iter().filter(|(won, _)| *won).count() as f32 / games.len() as f32;
        let scores: Vec<f32> = games.iter().filter_map(|&(_, accuracy)| accuracy).collect();
        let count = scores.len() as f32;
        let mean = scores.iter().sum::<f32>() / count;
        let spread = scores.iter().map(|score| (score - mean).powi(2)).sum::<f32>().sqrt();
        let (name, margin) = (format!("{player:?}"), 1.96 * spread / count);
        println!("{name:<18} {wins:>5.1}%  {mean:5.1} ± {margin:.1}");
    }
    Ok(())
}
