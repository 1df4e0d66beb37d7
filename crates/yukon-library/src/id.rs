//! What a game is called, which also says what kind of game it is.

use std::fmt;

use serde::{Deserialize, Serialize};
use yukon_puzzles::Number;

use crate::lesson::Exercise;

/// It is written as text: `1798200000000-123456`, `practice` or `puzzle-yukon-17`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(from = "String", into = "String")]
pub enum GameId {
    /// A game in the library. Its name starts with the time of the deal.
    Stored(String),
    /// A game for practice, which no history or statistic knows of.
    Practice,
    /// An attempt at a puzzle, of which only the outcome is kept.
    Puzzle(PuzzleId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PuzzleId {
    Numbered(Number),
    /// One of the player's own mistakes, by the digest of its board.
    Mistake(u64),
    Exercise(Exercise),
}

impl GameId {
    pub fn new(dealt_at: u64, number: u64) -> GameId {
        GameId::Stored(format!("{dealt_at}-{number:06}"))
    }

    /// The game whose position a stamp names.
    pub fn in_stamp(stamp: &str) -> GameId {
        stamp.split(':').next().unwrap_or_default().into()
    }

    pub fn is_stored(&self) -> bool {
        matches!(self, GameId::Stored(_))
    }

    pub fn puzzle(&self) -> Option<PuzzleId> {
        if let GameId::Puzzle(id) = self { Some(*id) } else { None }
    }

    /// The name of its file, without `.json`. Any text can be given as an id, so it is checked.
    pub(crate) fn stem(&self) -> Option<&str> {
        let GameId::Stored(name) = self else { return None };
        let is_plain = name.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        (is_plain && (1..=64).contains(&name.len())).then_some(name)
    }

    pub(crate) fn of_stem(stem: &str) -> Option<GameId> {
        Some(GameId::from(stem)).filter(|id| id.stem().is_some())
    }

    pub(crate) fn dealt_at(&self) -> u64 {
        self.stem().and_then(|stem| stem.split('-').next()?.parse().ok()).unwrap_or(0)
    }
}

impl PuzzleId {
    pub fn number(self) -> Option<Number> {
        if let PuzzleId::Numbered(number) = self { Some(number) } else { None }
    }

    pub fn exercise(self) -> Option<Exercise> {
        if let PuzzleId::Exercise(exercise) = self { Some(exercise) } else { None }
    }

    fn read(text: &str) -> Option<PuzzleId> {
        match text.strip_prefix("puzzle-")?.split_once('-')? {
            ("mine", digest) => u64::from_str_radix(digest, 16).ok().map(PuzzleId::Mistake),
            ("learn", exercise) => Exercise::read(exercise).map(PuzzleId::Exercise),
            (rules, count) => {
                Number::new(rules.parse().ok()?, count.parse().ok()?).map(PuzzleId::Numbered)
            }
        }
    }
}

/// That of a game that has yet to be begun.
impl Default for GameId {
    fn default() -> GameId {
        GameId::Stored(String::new())
    }
}

impl From<&str> for GameId {
    fn from(text: &str) -> GameId {
        text.to_owned().into()
    }
}

impl From<String> for GameId {
    fn from(text: String) -> GameId {
        match PuzzleId::read(&text) {
            Some(puzzle) => GameId::Puzzle(puzzle),
            None if text == "practice" => GameId::Practice,
            None => GameId::Stored(text),
        }
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.to_string()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameId::Stored(name) => f.write_str(name),
            GameId::Practice => f.write_str("practice"),
            GameId::Puzzle(PuzzleId::Mistake(digest)) => write!(f, "puzzle-mine-{digest:x}"),
            GameId::Puzzle(PuzzleId::Exercise(exercise)) => write!(f, "puzzle-learn-{exercise}"),
            GameId::Puzzle(PuzzleId::Numbered(number)) => {
                write!(f, "puzzle-{}-{}", number.rules().key(), number.count())
            }
        }
    }
}
