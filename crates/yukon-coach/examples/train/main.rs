//! Fits the coach's network by self-play: `train GAMES FILE`. The same number of games gives the
//! same file.

#[path = "../../src/engine/mod.rs"]
#[allow(dead_code)]
mod engine;
mod gradient;
mod self_play;

use std::error::Error;

use engine::dice::Dice;
use engine::network::Network;
use engine::valuer::{Prospect, Valuer};
use gradient::Learner;
use self_play::{Lesson, SelfPlay};
use yukon_core::Deal;

/// Training starts from KPat's deals from this one on, far from any that results are reported on.
const FIRST_DEAL: u32 = 100_000_000;
/// Lessons wait in a pool of this size and leave it at random, so that a batch mixes many games.
const POOL: usize = 20_000;
const BATCH: usize = 128;
const RATE: f32 = 0.004;
/// The extra weight on an error in the gap between two plans, which is what decides a hint.
const CONTRAST: f32 = 4.0;

fn main() -> Result<(), Box<dyn Error>> {
    let [games, file] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: train GAMES FILE".into());
    };
    let games: u32 = games.parse()?;
    let mut player = SelfPlay { dice: Dice::new(1), valuer: Valuer::default() };
    let mut learner = Learner::new(&mut player.dice);
    let mut networks = [Network::default(), Network::default()];
    let mut pool = Vec::new();
    let (mut learnt, mut wins, period) = (0, 0, (games / 10).max(1));
    for game in 0..games {
        let deal = Deal::kpat(FIRST_DEAL.saturating_add(game)).ok_or("too many games")?;
        let (won, lessons) = player.game(&learner.weights, deal.layout().start().table());
        pool.extend(lessons);
        let rate = RATE * (game as f32 / 500.0).min(1.0 - game as f32 / games as f32);
        while pool.len() > POOL.min(game as usize) {
            let lesson = pool.swap_remove(player.dice.below(pool.len()));
            learn(&mut learner, &mut networks, &lesson);
            learnt += 1;
            if learnt % BATCH == 0 {
                learner.step(rate);
            }
        }
        wins += u32::from(won);
        if (game + 1) % period == 0 {
            let share = 100.0 * f64::from(std::mem::take(&mut wins)) / f64::from(period);
            println!("{:>9} games: won {share:.1}% of the last {period}", game + 1);
        }
    }
    Ok(std::fs::write(file, learner.encode())?)
}

fn learn(learner: &mut Learner, [first, second]: &mut [Network; 2], lesson: &Lesson) {
    let error = |network: &mut Network, target: &Prospect| {
        network.estimate(&learner.weights, &target.end) - target.chance
    };
    let played = error(first, &lesson.played);
    let Some(rival) = lesson.rival.as_ref().map(|rival| error(second, rival)) else {
        return learner.blame(first, played);
    };
    let contrast = CONTRAST * (played - rival);
    learner.blame(first, played + contrast);
    learner.blame(second, rival - contrast);
}
