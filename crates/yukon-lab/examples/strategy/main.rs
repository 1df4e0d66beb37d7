//! Measures the advice in the strategy guide: `strategy RANGE`. A player who follows all of it
//! plays the same deals as players who each break one rule. None sees a face-down card. In Russian
//! and Alaska they play only the deals that can be won.

mod suit_players;
mod yukon_players;

use std::error::Error;
use std::fmt::Debug;

use suit_players::Lapse;
use yukon_coach::random::Random;
use yukon_core::{DealRange, Position, Rules};
use yukon_lab::mean::Mean;
use yukon_solver::{Limits, Verdict, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let range: DealRange = std::env::args().nth(1).ok_or("usage: strategy RANGE")?.parse()?;
    let starts = range.iter().map(|deal| deal.layout().start());
    match range.iter().next().ok_or("no deals")?.rules() {
        Rules::Yukon => compare(&yukon_players::HABITS, starts, yukon_players::wins),
        Rules::Russian | Rules::Alaska => {
            let starts =
                starts.filter(|start| solve(start, Limits::in_play()) != Verdict::Unwinnable);
            compare(&Lapse::ALL, starts, |lapse, start, _| lapse.wins(start));
        }
    }
    Ok(())
}

/// Prints each player's wins, and how they differ from the first player's.
fn compare<Player: Copy + Debug>(
    players: &[Player],
    starts: impl Iterator<Item = Position>,
    wins: fn(Player, &Position, &mut Random) -> bool,
) {
    let mut randoms = vec![Random::new(1); players.len()];
    let mut rows = vec![[Mean::default(); 2]; players.len()];
    for start in starts {
        let games = players.iter().zip(&mut randoms);
        let results =
            Vec::from_iter(games.map(|(&it, random)| f64::from(wins(it, &start, random))));
        for ([wins, change], &result) in rows.iter_mut().zip(&results) {
            wins.add(result);
            change.add(result - results[0]);
        }
    }
    println!("player                    wins, %         change");
    for (player, [wins, change]) in players.iter().zip(rows) {
        println!("{:<22} {wins} {change}", format!("{player:?}"));
    }
}
