//! How a player asks for a puzzle.

use yukon_core::Rules;
use yukon_puzzles::Number;

/// What a deal's name asks for, if it speaks of a puzzle. With no rules, the player's are meant.
pub enum PuzzleRequest {
    Numbered(Number),
    Next(Option<Rules>),
    Mistake(Option<Rules>),
    Mistyped,
}

impl PuzzleRequest {
    pub fn of(name: &str) -> Option<PuzzleRequest> {
        let name = name.to_ascii_lowercase();
        let (rules, rest) = Rules::split_prefix(&name);
        Some(match rest.trim().strip_prefix("puzzle")?.trim_start_matches([':', ' ']) {
            "" | "next" => PuzzleRequest::Next(rules),
            "mine" => PuzzleRequest::Mistake(rules),
            _ => Number::read(&name).map_or(PuzzleRequest::Mistyped, PuzzleRequest::Numbered),
        })
    }
}
