//! Grades the games of simulated players, from the strongest to the weakest: `accuracy RANGE`.
//! Apart from the coach they are the strategy guide's players, who know nothing of its network.

use std::error::Error;

use yukon_coach::alternating::guide::{GUIDE, Points};
use yukon_coach::alternating::route::Route;
use yukon_coach::alternating::sketch::Sketch;
use yukon_coach::alternating::sketch_planner::{Planner, QUICK};
use yukon_coach::model::casual_choice;
use yukon_coach::random::Random;
use yukon_coach::{Grading, advise};
use yukon_core::{DealRange, Move, Position, Rules, Table};
use yukon_lab::mean::Mean;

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
fn next_moves(player: Player, table: &Table, random: &mut Random) -> Option<Vec<Move>> {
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
            Player::PlaysCasually => casual_choice(&plans, |it| it.length.into(), random).state,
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
    let any = forward.get(random.below(forward.len())).map(|&step| vec![step]);
    any.or_else(|| Route::any_progress(table, &[]))
}

/// Whether the player won, and with what accuracy.
fn play(player: Player, start: &Position, random: &mut Random) -> (bool, Option<f32>) {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while let Some(next) = next_moves(player, position.table(), random).filter(|m| !m.is_empty()) {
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
    if range.iter().take(1).any(|deal| deal.rules() != Rules::Yukon) {
        return Err("these players know only Yukon".into());
    }
    println!("player                 wins, %        accuracy");
    for player in PLAYERS {
        let (mut random, [mut wins, mut scores]) = (Random::new(1), [Mean::default(); 2]);
        for deal in range.iter() {
            let (is_won, accuracy) = play(player, &deal.layout().start(), &mut random);
            wins.add(is_won);
            accuracy.into_iter().for_each(|accuracy| scores.add(accuracy / 100.0));
        }
        println!("{:<18} {wins} {scores}", format!("{player:?}"));
    }
    Ok(())
}
