//! Fits a game's network by self-play.

use std::rc::Rc;

use yukon_coach::alternating::sketch::Sketch;
use yukon_coach::in_suit::board::Board;
use yukon_coach::random::Random;
use yukon_coach::row::Vector;
use yukon_coach::weights::{decode, encode};
use yukon_core::{Deal, Rules};

use crate::gradient::Trainable;
use crate::learner::{Learner, random_weights};
use crate::self_play::SelfPlay;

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

/// The weights' file after so many games. Training goes on from the file `start`, with other games,
/// unless that is empty. The same start and number of games give the same file.
pub fn train(rules: Rules, games: u32, start: &[u8]) -> Result<Vec<u8>, &'static str> {
    match rules {
        Rules::Yukon => fit::<Sketch>(rules, games, start),
        Rules::Russian | Rules::Alaska => fit::<Board>(rules, games, start),
    }
}

fn fit<M: Trainable>(rules: Rules, games: u32, start: &[u8]) -> Result<Vec<u8>, &'static str> {
    let seed = start.iter().map(|&byte| u32::from(byte)).fold(1, u32::wrapping_add);
    let mut player = SelfPlay::<M> { random: Random::new(seed), planner: Default::default() };
    let mut learner = Learner::<M>::new(match M::Row::rows(&decode(start)) {
        _ if start.is_empty() => random_weights::<M>(&mut player.random),
        weights if weights.len() == M::ROWS => weights.to_vec(),
        _ => return Err("the file does not hold this network's weights"),
    });
    let mut pool = Vec::new();
    let (mut wins, period) = (0.0, (games / 10).max(1));
    for game in 0..games {
        let deal = Deal::kpat((FIRST_DEAL + seed).saturating_add(game)).ok_or("too many games")?;
        let start = deal.under(rules).layout().start();
        let (chance, lessons) = player.game(Vector::lanes(&learner.settled), start.table());
        pool.extend(lessons.into_iter().map(Rc::new).flat_map(|lesson| [lesson.clone(), lesson]));
        if pool.len() > POOL.min(BATCH + 2 * game as usize) {
            let left = 1.0 - game as f32 / games as f32;
            let rate = RATE * (game as f32 / WARMING).min(left / COOLING).min(1.0);
            let batch = (0..BATCH).map(|_| pool.swap_remove(player.random.below(pool.len())));
            learner.study(batch, rate);
        }
        wins += f64::from(chance);
        if (game + 1) % period == 0 {
            let share = 100.0 * std::mem::take(&mut wins) / f64::from(period);
            println!("{:>9} games: won {share:.1}% of the last {period}", game + 1);
        }
    }
    Ok(encode(Vector::lanes(&learner.settled)))
}
