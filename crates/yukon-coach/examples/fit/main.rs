//! Fits the weights of the relatives' coach by self-play: `fit GAME GAMES FILE`, where `GAME` is
//! `russian` or `alaska`. The same number of games gives the same file.

#[path = "../../src/engine"]
#[allow(dead_code)]
mod engine {
    pub mod cards;
    pub mod dice;
}
mod least_squares;
#[path = "../../src/relatives/model/mod.rs"]
#[allow(dead_code)]
mod model;

use std::error::Error;

use engine::dice::Dice;
use least_squares::LeastSquares;
use model::board::Board;
use model::evaluation::{UNIT, Weights, earliness, logistic};
use model::features::{FACTS, facts};
use model::planner::{Plan, Planner};
use model::playout::Pack;
use model::reach::Reach;
use yukon_core::{Deal, Position, Rules};
use yukon_solver::{Limits, Verdict, solve};

/// Games start from KPat's deals from this one on, far from any that results are reported on.
const FIRST_DEAL: u32 = 100_000_000;
/// Each round's share of the games, in hundredths. The weights change after each.
const ROUNDS: [u32; 10] = [1, 1, 2, 3, 5, 8, 15, 20, 20, 25];
/// What a round keeps of the evidence of those before it, whose player was weaker.
const MEMORY: f64 = 0.7;
/// In how many of a game's choices another plan is played out too, at most.
const FORKS: usize = 6;
/// The weight of an error in the gap between two plans, which is what decides a hint, and in a
/// chance itself.
const GAP_WEIGHT: f64 = 5.0;
const CHANCE_WEIGHT: f64 = 0.05;
const PROOF: Limits = Limits { nodes: 2_000, memory: 32 << 20 };

struct Student {
    weights: Weights,
    evidence: LeastSquares,
    planner: Planner,
    dice: Dice,
}

/// What the weights make of a board, and how its score depends on each of them.
struct Estimate {
    chance: f64,
    score: f64,
    slopes: Vec<f64>,
}

impl Student {
    /// Learns from a game and says whether it was won, unless the deal is proved unwinnable.
    fn study(&mut self, start: &Position) -> Option<bool> {
        let (board, pack) = (Board::of(start.table()), Pack::of(start));
        let mut choices = Vec::new();
        if Reach::is_lost(&board) {
            return None;
        }
        let is_won = pack.play_out(board, &mut self.planner, |plans| {
            let best = self.weights.best(plans).0;
            let others = plans.iter().filter(|plan| plan.end.key() != best.key());
            choices.push((best, Vec::from_iter(others.copied())));
            best
        });
        if !is_won && solve(start, PROOF) == Verdict::Unwinnable {
            return None;
        }
        self.dice.shuffle(&mut choices);
        for (index, (best, others)) in choices.iter().enumerate() {
            let Some(best) = self.estimate(best) else { continue };
            let spread = best.spread().max(0.02);
            let target = best.score + (f64::from(is_won) - best.chance) / spread;
            self.evidence.add(&best.slopes, target, CHANCE_WEIGHT * spread);
            if index < FORKS && !others.is_empty() {
                self.compare(&pack, (&best, is_won), others);
            }
        }
        Some(is_won)
    }

    /// Plays out one of the other plans on the same cards, so that luck cancels out.
    fn compare(&mut self, pack: &Pack, (best, best_won): (&Estimate, bool), others: &[Plan]) {
        let end = others[self.dice.below(others.len())].end;
        let Some(other) = self.estimate(&end) else { return };
        let won = pack.play_out(end, &mut self.planner, |plans| self.weights.best(plans).0);
        let slopes = best.slopes.iter().zip(&other.slopes);
        let slopes = Vec::from_iter(slopes.map(|(a, b)| a * best.spread() - b * other.spread()));
        let error = f64::from(best_won) - f64::from(won) - (best.chance - other.chance);
        let target = best.score * best.spread() - other.score * other.spread() + error;
        let noise = (2.0 * (best.spread() + other.spread())).max(0.1);
        self.evidence.add(&slopes, target, GAP_WEIGHT / noise);
    }

    fn estimate(&self, board: &Board) -> Option<Estimate> {
        let (facts, early) = (facts(board)?, f64::from(earliness(board)));
        let shares = [early, 1.0 - early].into_iter();
        let slopes = shares.flat_map(|share| facts.map(|fact| share * f64::from(fact) / 4.0));
        let score = self.weights.score(board);
        Some(Estimate {
            chance: logistic(score).into(),
            score: score.into(),
            slopes: slopes.collect(),
        })
    }

    fn revise(&mut self) {
        let weights = self.weights.0.as_flattened_mut();
        for (weight, fitted) in weights.iter_mut().zip(self.evidence.solve()) {
            *weight = (fitted * f64::from(UNIT) / 4.0).round() as i16;
        }
        self.evidence.fade(MEMORY);
    }
}

impl Estimate {
    /// How fast the chance changes with the score.
    fn spread(&self) -> f64 {
        self.chance * (1.0 - self.chance)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [rules, games, path] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: fit GAME GAMES FILE".into());
    };
    let (rules, games): (Rules, u32) = (rules.parse()?, games.parse()?);
    let mut student = Student {
        weights: Weights([[0; FACTS]; 2]),
        evidence: LeastSquares::new(2 * FACTS),
        planner: Planner::default(),
        dice: Dice::new(1),
    };
    let starts = (FIRST_DEAL..).filter_map(Deal::kpat);
    let mut starts = starts.map(|deal| deal.under(rules).layout().start());
    for share in ROUNDS {
        let count = (games / 100 * share).max(1);
        let results = starts.by_ref().filter_map(|start| student.study(&start));
        let wins = results.take(count as usize).filter(|&is_won| is_won).count();
        println!("{count:>7} games, {:.1}% won", 100.0 * wins as f64 / f64::from(count));
        student.revise();
    }
    let bytes = student.weights.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
    Ok(std::fs::write(path, Vec::from_iter(bytes))?)
}
