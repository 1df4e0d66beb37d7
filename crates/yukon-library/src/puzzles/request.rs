//! How a player asks for a puzzle.

use yukon_core::Rules;
use yukon_puzzles::Number;

use crate::{Exercise, Lesson};

/// What a deal's name asks for, if it speaks of a puzzle. With no rules, the player's are meant.
pub enum PuzzleRequest {
    Numbered(Number),
    Next(Option<Rules>),
    Mistake(Option<Rules>),
    Mistyped,
    /// With the lesson as it was typed. Left out, it is the first that is not done.
    Learn(Option<Rules>, String),
    /// One of a lesson's positions, or of its drills.
    Exercise(Exercise),
    Drill(Lesson),
}

impl PuzzleRequest {
    pub fn of(name: &str) -> Option<PuzzleRequest> {
        let name = name.to_ascii_lowercase();
        let (rules, rest) = Rules::split_prefix(&name);
        let after = |word| Some(rest.trim().strip_prefix(word)?.trim_start_matches([':', ' ']));
        if let Some(lesson) = after("learn") {
            let exercise =
                format!("{}-{}", rules.unwrap_or_default().key(), lesson.replace(':', "-"));
            let learn = || PuzzleRequest::Learn(rules, lesson.to_owned());
            return Some(Exercise::read(&exercise).map_or_else(learn, PuzzleRequest::Exercise));
        }
        if let Some(habit) = after("drill") {
            let habit = Lesson::named(Rules::Yukon, habit).filter(|it| it.is_a_habit());
            return Some(habit.map_or(PuzzleRequest::Mistyped, PuzzleRequest::Drill));
        }
        Some(match after("puzzle")? {
            "" | "next" => PuzzleRequest::Next(rules),
            "mine" => PuzzleRequest::Mistake(rules),
            _ => Number::read(&name).map_or(PuzzleRequest::Mistyped, PuzzleRequest::Numbered),
        })
    }
}
