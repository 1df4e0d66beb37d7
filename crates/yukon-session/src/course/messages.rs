//! The course, and the player's progress in it.

use serde::Serialize;
use yukon_core::Rules;
use yukon_library::Lesson;

use crate::messages::Offer;

/// One game's lessons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Course {
    /// The game: `yukon`, `russian` or `alaska`.
    pub rules: Rules,
    /// How far the player has got.
    pub text: String,
    /// In order.
    pub lessons: Vec<CourseLesson>,
}

/// A lesson in that list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseLesson {
    /// The same in every language.
    pub name: Lesson,
    /// What it teaches.
    pub text: String,
    /// How many positions it has.
    pub positions: usize,
    /// How many of them are done.
    pub done: usize,
    /// That in words, if any are.
    pub progress: Option<String>,
    /// Starts it. Its label is the lesson's title, and the lesson to do next is `main`.
    pub offer: Offer,
}
