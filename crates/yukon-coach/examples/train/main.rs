//! Fits the coach's network by self-play: `train GAMES FILE`. The same number of games gives the
//! same file.

#[path = "../../src/engine/mod.rs"]
#[allow(dead_code)]
mod engine;
mod gradient;

use std::error::Error;

use engine::dice::Dice;
use engine::network::Network;
use engine::planner::Planner;
use engine::playout::play_out;
use engine::row::Row;
use engine::sketch::Sketch;
use gradient::Learner;
use yukon_core::{Deal, Position};

/// Training plays KPat's deals from this one on, far from any that results are reported on.
const FIRST_DEAL: u32 = 100_000_000;
/// How much of a later surprise is passed back to the turn-up before: the λ of TD(λ).
const HINDSIGHT: f32 = 0.5;
/// One plan in this many is picked at random, so that poor plans are learnt too.
const EXPLORATION: usize = 10;
const MEMORY: usize = 100_000;
const BATCH: usize = 128;
const RATE: f32 = 0.003;

/// A plan that was played, with its estimate and that of the best plan on offer.
struct Choice {
    sketch: Sketch,
    estimate: f32,
    best: f32,
}

struct SelfPlay {
    dice: Dice,
    network: Network,
    planner: Planner,
}

impl SelfPlay {
    /// Whether a game was won, and the estimate that each of its plans should have had.
    fn lessons(&mut self, weights: &[Row], start: &Position) -> (bool, Vec<(Sketch, f32)>) {
        let mut choices = Vec::new();
        let won = play_out(start, &mut self.planner, |sketch, plans| {
            let end = |plan: usize| Sketch { state: plans[plan].state, ..*sketch };
            let estimate = |plan| self.network.estimate(weights, &end(plan));
            let estimates: Vec<f32> = (0..plans.len()).map(estimate).collect();
            let best = estimates.iter().copied().fold(0.0, f32::max);
            let plan = match self.dice.below(EXPLORATION) {
                0 => self.dice.below(plans.len()),
                _ => estimates.iter().position(|&estimate| estimate == best).unwrap_or(0),
            };
            choices.push(Choice { sketch: end(plan), estimate: estimates[plan], best });
            plan
        });
        let mut target = f32::from(u8::from(won));
        let lessons = choices.iter().rev().map(|choice| {
            let lesson = (choice.sketch, target);
            target = choice.best + HINDSIGHT * (target - choice.estimate);
            lesson
        });
        (won, lessons.collect())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [games, file] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: train GAMES FILE".into());
    };
    let games: u32 = games.parse()?;
    let mut dice = Dice::new(1);
    let mut learner = Learner::new(&mut dice);
    let mut player = SelfPlay { dice, network: Network::default(), planner: Planner::default() };
    let mut memory = Vec::new();
    let (mut learnt, mut wins, period) = (0usize, 0, (games / 10).max(1));
    for game in 0..games {
        let deal = Deal::kpat(FIRST_DEAL.saturating_add(game)).ok_or("too many games")?;
        let (won, lessons) = player.lessons(&learner.weights, &deal.layout().start());
        let rate = RATE * (game as f32 / 2000.0).min(1.0 - game as f32 / games as f32);
        for lesson in lessons {
            // Lessons wait in a pool and leave it at random, so that a batch mixes many games.
            memory.push(lesson);
            if memory.len() <= MEMORY.min(game as usize) {
                continue;
            }
            let (sketch, target) = memory.swap_remove(player.dice.below(memory.len()));
            let estimate = player.network.estimate(&learner.weights, &sketch);
            learner.blame(&player.network, estimate - target);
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
