//! Trains the coach's network further, by self-play: `train FIRST..LAST FILE`. It starts from the
//! weights that the coach has now, and writes the file every 10,000 deals and at the end. The same
//! weights and deals give the same file.

#[path = "../../src/engine/mod.rs"]
#[allow(dead_code)]
mod engine;
mod gradient;
mod self_play;

use std::error::Error;

use engine::dice::Dice;
use engine::network::{Network, TRAINED};
use engine::valuer::{Prospect, Valuer};
use gradient::Learner;
use self_play::{Lesson, SelfPlay};
use yukon_core::DealRange;

const PERIOD: usize = 10_000;
/// Lessons wait in a pool of this size and leave it at random, so that a batch mixes many games.
const POOL: usize = 20_000;
const BATCH: usize = 128;
const RATE: f32 = 0.0025;
/// The extra weight on an error in the gap between two plans, which is what decides a hint.
const CONTRAST: f32 = 4.0;

fn main() -> Result<(), Box<dyn Error>> {
    let [deals, file] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: train FIRST..LAST FILE".into());
    };
    let deals: DealRange = deals.parse()?;
    let mut player = SelfPlay { dice: Dice::new(1), valuer: Valuer::default() };
    let mut learner = Learner::new(TRAINED.clone());
    let mut networks = [Network::default(), Network::default()];
    let mut pool = Vec::new();
    let (mut learnt, mut wins) = (0, 0);
    for (game, deal) in deals.iter().enumerate() {
        let (won, lessons) = player.game(&learner.average, deal.layout().start().table());
        pool.extend(lessons);
        let rate = RATE * (game as f32 / 2_000.0).min(1.0) / (1.0 + game as f32 / 40_000.0).sqrt();
        while pool.len() > POOL.min(4 * game) {
            let lesson = pool.swap_remove(player.dice.below(pool.len()));
            learn(&mut learner, &mut networks, &lesson);
            learnt += 1;
            if learnt % BATCH == 0 {
                learner.step(rate);
            }
        }
        wins += usize::from(won);
        if (game + 1) % PERIOD == 0 {
            std::fs::write(file, learner.encode())?;
            println!("{} games: won {} of the last {PERIOD}", game + 1, std::mem::take(&mut wins));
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
