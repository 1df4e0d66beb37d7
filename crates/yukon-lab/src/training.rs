//! Fits a game's network by self-play.

use std::sync::Arc;

use rayon::prelude::*;
use yukon_coach::alternating::sketch::Sketch;
use yukon_coach::in_suit::board::Board;
use yukon_coach::random::Random;
use yukon_coach::weights::{decode, encode};
use yukon_core::{Deal, Rules};

use crate::learner::{Learner, random_weights};
use crate::self_play::SelfPlay;
use crate::trainable::Trainable;

/// Training starts from KPat's deals from this one on, far from any that results are reported on.
const FIRST_DEAL: u32 = 100_000_000;
/// Each lesson waits three times in a pool of this size and leaves it at random, so that a batch mixes
/// many games.
const POOL: usize = 40_000;
const BATCH: usize = 128;
/// So many games are played side by side, on the same weights.
const TABLES: u32 = 20;
const RATE: f32 = 0.0012;
/// The rate rises over so many games, and falls to nothing over this share of them all.
const WARMING: f32 = 500.0;
const COOLING: f32 = 0.7;

/// The weights' file after so many games. Training goes on from the file `start`, with other games,
/// unless that is empty. The same start and number of games give the same file.
/// After each tenth, `report` is given the games so far, the percentage won of late, and the file.
pub fn train(
    rules: Rules,
    games: u32,
    start: &[u8],
    report: impl FnMut(u32, f32, &[u8]),
) -> Result<Vec<u8>, &'static str> {
    match rules {
        Rules::Yukon => fit::<Sketch>(rules, games, start, report),
        Rules::Russian | Rules::Alaska => fit::<Board>(rules, games, start, report),
    }
}

fn fit<M: Trainable>(
    rules: Rules,
    games: u32,
    start: &[u8],
    mut report: impl FnMut(u32, f32, &[u8]),
) -> Result<Vec<u8>, &'static str> {
    let seed = start.iter().map(|&byte| u32::from(byte)).fold(1, u32::wrapping_add);
    let mut random = Random::new(seed);
    let mut learner = Learner::new::<M>(match decode(start) {
        _ if start.is_empty() => random_weights::<M>(&mut random),
        weights if weights.len() == M::ROWS => weights,
        _ => return Err("the file does not hold this network's weights"),
    });
    let (mut pool, mut chances) = (Vec::new(), Vec::new());
    for first in (0..games).step_by(TABLES as usize) {
        let (weights, played) = (&learner.settled, games.min(first + TABLES));
        let play = |game| {
            let number = (FIRST_DEAL + seed).saturating_add(game);
            let start = Deal::kpat(number)?.under(rules).layout().start();
            let mut player =
                SelfPlay::<M> { random: Random::new(number), planner: Default::default() };
            Some(player.game(weights, start.table()))
        };
        let results: Option<Vec<_>> = (first..played).into_par_iter().map(play).collect();
        for (chance, lessons) in results.ok_or("too many games")? {
            chances.push(chance);
            pool.extend(lessons.into_iter().flat_map(|it| std::iter::repeat_n(Arc::new(it), 3)));
        }
        let left = 1.0 - first as f32 / games as f32;
        let rate = RATE * (played as f32 / WARMING).min(left / COOLING).min(1.0);
        while pool.len() > POOL.min(BATCH + 4 * played as usize) {
            let batch = (0..BATCH).map(|_| pool.swap_remove(random.below(pool.len())));
            learner.study::<M>(&Vec::from_iter(batch), rate);
        }
        if chances.len() >= games as usize / 10 {
            let percent = 100.0 * chances.iter().sum::<f32>() / chances.len() as f32;
            report(played, percent, &encode(&learner.settled));
            chances.clear();
        }
    }
    Ok(encode(&learner.settled))
}
