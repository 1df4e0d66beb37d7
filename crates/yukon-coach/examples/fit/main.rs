//! Fits the network of the relatives' coach by self-play: `fit GAME GAMES FILE`, where `GAME` is
//! `russian` or `alaska`. The same number of games gives the same file.

#[path = "../../src/engine"]
#[allow(dead_code)]
mod engine {
    pub mod cards;
    pub mod dice;
}
mod games;
mod learner;
#[path = "../../src/relatives/model/mod.rs"]
#[allow(dead_code)]
mod model;

use std::error::Error;

use engine::dice::Dice;
use games::{Lesson, PROOF, Player};
use learner::Learner;
use model::network::Network;
use yukon_core::{Deal, Rules};
use yukon_solver::{Verdict, solve};

/// Games start from KPat's deals from this one on, far from any that results are reported on.
const FIRST_DEAL: u32 = 100_000_000;
/// Most Russian deals are soon lost and teach little, so only one in this many of those is played.
const LOST_RUSSIAN_DEALS: usize = 10;
/// Lessons wait in a pool of this size and leave it at random, so that a batch mixes many games.
const POOL: usize = 20_000;
const BATCH: usize = 64;
const RATE: f32 = 0.004;
/// The extra weight on an error in the gap between two plans, which is what decides a hint.
const CONTRAST: f32 = 4.0;

fn main() -> Result<(), Box<dyn Error>> {
    let [rules, games, path] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: fit GAME GAMES FILE".into());
    };
    let (rules, games): (Rules, usize) = (rules.parse()?, games.parse()?);
    let deals = (FIRST_DEAL..).filter_map(Deal::kpat);
    let starts = deals.map(|deal| deal.under(rules).layout().start()).enumerate();
    let starts = starts.filter(|(index, start)| {
        let is_kept = rules != Rules::Russian || index % LOST_RUSSIAN_DEALS == 0;
        is_kept || solve(start, PROOF) != Verdict::Unwinnable
    });
    let mut player =
        Player { dice: Dice::new(1), planner: Default::default(), network: Network::default() };
    let (mut learner, mut networks) = (Learner::new(&mut player.dice), Default::default());
    let (mut pool, mut learnt, mut dug_out, period) = (Vec::new(), 0, 0, (games / 10).max(1));
    for (game, (_, start)) in (1..=games).zip(starts) {
        dug_out += usize::from(player.game(&learner.weights, &start, &mut pool));
        let rate = RATE * (game as f32 / 500.0).min(1.0 - game as f32 / games as f32);
        while pool.len() > POOL.min(game) {
            let lesson = pool.swap_remove(player.dice.below(pool.len()));
            learn(&mut learner, &mut networks, &lesson);
            learnt += 1;
            if learnt % BATCH == 0 {
                learner.step(rate);
            }
        }
        if game % period == 0 {
            let share = 100.0 * std::mem::take(&mut dug_out) as f64 / period as f64;
            println!("{game:>9} games: every card turned up in {share:.1}% of the last {period}");
        }
    }
    Ok(std::fs::write(path, learner.encode())?)
}

fn learn(learner: &mut Learner, networks: &mut [Network; 2], lesson: &Lesson) {
    let estimates = networks.iter_mut().zip(lesson);
    let errors = estimates.map(|(it, (end, chance))| it.estimate(&learner.weights, end) - chance);
    let errors = Vec::from_iter(errors);
    for ((network, error), other) in networks.iter().zip(&errors).zip(errors.iter().rev()) {
        learner.blame(network, error + CONTRAST * (error - other));
    }
}
