//! The player's rating, which each first attempt moves as a game against the puzzle would.

use yukon_puzzles::{LENGTHS, Number};

use super::Outcome;

/// The rating of the shortest puzzles, and what each further move adds.
const EASIEST: i32 = 800;
const PER_MOVE: i32 = 150;
const FIRST: i32 = 850;
/// A bad run must not take long to climb back from.
const LOWEST: i32 = 650;
/// A puzzle that is rated like the player gives or takes half of this.
const STAKE: i32 = 80;

/// The rating before the first result, and after each.
pub fn ratings(results: &[(Number, Outcome)]) -> Vec<i32> {
    let mut rating = FIRST;
    let after = results.iter().map(|&(number, outcome)| {
        let difficulty = EASIEST + PER_MOVE * (number.length() - LENGTHS.start()) as i32;
        let expected = (STAKE / 2 + (rating - difficulty) / 10).clamp(0, STAKE);
        let score = match outcome {
            Outcome::Solved => STAKE,
            Outcome::Helped => STAKE / 2,
            Outcome::Missed => 0,
        };
        rating = LOWEST.max(rating + score - expected);
        rating
    });
    [FIRST].into_iter().chain(after).collect()
}

/// The length of the hardest puzzles that are rated no higher than the player.
pub fn length_for(rating: i32) -> usize {
    let further_moves = usize::try_from((rating - EASIEST) / PER_MOVE).unwrap_or(0);
    (LENGTHS.start() + further_moves).min(*LENGTHS.end())
}
