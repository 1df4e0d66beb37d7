//! Fits the coach's network by self-play: `train GAMES FILE`. If the file exists, training goes on
//! from its weights, with other games. The same start and number of games give the same file.

#[path = "../../src/engine/mod.rs"]
#[allow(dead_code)]
mod engine;
mod gradient;
mod learner;
mod optimiser;
mod self_play;

use std::error::Error;
use std::rc::Rc;

use engine::dice::Dice;
use engine::network::decode;
use engine::valuer::Valuer;
use learner::{Learner, random_weights};
use self_play::SelfPlay;
use yukon_core::Deal;

/// Training starts from KPat's deals from this one on, far from any that results are reported on.
const FIRST_DEAL: u32 = 100_000_000;
/// Each lesson waits twice in a pool of this size and leaves it at random, so that a batch mixes
/// many games.
const POOL: usize = 40_000;
const BATCH: usize = 256;
const RATE: f32 = 0.0012;
/// The rate rises over so many games, and falls to nothing over this share of them all.
const WARMING: f32 = 500.0;
const COOLING: f32 = 0.7;

fn main() -> Result<(), Box<dyn Error>> {
    let [games, file] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: train GAMES FILE".into());
    };
    let games: u32 = games.parse()?;
    let start = if std::fs::exists(file)? { std::fs::read(file)? } else { Vec::new() };
    let seed = start.iter().map(|&byte| u32::from(byte)).fold(1, u32::wrapping_add);
    let mut player = SelfPlay { dice: Dice::new(seed), valuer: Valuer::default() };
    let mut learner = Learner::new(match decode(&start) {
        _ if start.is_empty() => random_weights(&mut player.dice),
        weights if weights.len() == gradient::ROWS => weights,
        _ => return Err(format!("{file} does not hold this network's weights").into()),
    });
    let mut pool = Vec::new();
    let (mut wins, period) = (0.0, (games / 10).max(1));
    for game in 0..games {
        let deal = Deal::kpat((FIRST_DEAL + seed).saturating_add(game)).ok_or("too many games")?;
        let (chance, lessons) = player.game(&learner.settled, deal.layout().start().table());
        pool.extend(lessons.into_iter().map(Rc::new).flat_map(|lesson| [lesson.clone(), lesson]));
        if pool.len() > POOL.min(BATCH + 2 * game as usize) {
            let left = 1.0 - game as f32 / games as f32;
            let rate = RATE * (game as f32 / WARMING).min(left / COOLING).min(1.0);
            learner
                .study((0..BATCH).map(|_| pool.swap_remove(player.dice.below(pool.len()))), rate);
        }
        wins += f64::from(chance);
        if (game + 1) % period == 0 {
            let share = 100.0 * std::mem::take(&mut wins) / f64::from(period);
            println!("{:>9} games: won {share:.1}% of the last {period}", game + 1);
        }
    }
    Ok(std::fs::write(file, learner.encode())?)
}
