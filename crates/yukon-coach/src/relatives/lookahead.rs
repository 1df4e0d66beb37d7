//! Ranks the plans for the next turn-up, and says what a plan or a move is worth.

use yukon_core::{Move, Table};

use super::model::board::{Board, Step};
use super::model::evaluation::{Weights, logistic};
use super::model::planner::{Planner, THOROUGH};
use super::model::reach::Reach;
use crate::chance::Chance;

/// An estimate stays this far from 0 and from 1, which only a proof gives.
const DOUBT: f32 = 0.001;

/// A plan, and its log odds of winning.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub steps: Vec<Step>,
    pub score: f32,
}

impl Candidate {
    pub fn new(board: &Board, steps: Vec<Step>) -> Candidate {
        let end = steps.iter().fold(*board, |board, &step| board.after(step));
        Candidate { steps, score: Weights::of(board.rules).score(&end) }
    }
}

/// The plans that have none of the barred moves, the best first.
pub fn ranked(board: &Board, barred: &[Step]) -> Vec<Candidate> {
    let mut planner = Planner::default();
    planner.barred = barred.to_vec();
    planner.search(board, THOROUGH);
    let plans = planner.plans.iter().map(|plan| planner.steps(plan).to_vec());
    let mut candidates: Vec<_> = plans.map(|steps| Candidate::new(board, steps)).collect();
    candidates.sort_by(|one, other| {
        other.score.total_cmp(&one.score).then(one.steps.len().cmp(&other.steps.len()))
    });
    candidates
}

/// The chance on a board whose best plan has this score.
pub fn chance(board: &Board, score: f32) -> Chance {
    match Reach::is_lost(board) {
        true => Chance::LOST,
        false => Chance(logistic(score).clamp(DOUBT, 1.0 - DOUBT)),
    }
}

/// The chance after a legal move that turns up a card, before that card is seen.
pub fn gamble(table: &Table, step: Move) -> Chance {
    let (board, step) = (Board::of(table), Step::of(step));
    chance(&board.after(step), Candidate::new(&board, vec![step]).score)
}
