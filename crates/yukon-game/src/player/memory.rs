//! What a window remembers besides its game. None of it is stored.

use std::collections::BTreeMap;

use yukon_coach::{Advice, Grades};
use yukon_core::Move;

use crate::daily::Daily;
use crate::game::Game;
use crate::protocol::{Verdict, Why};
use crate::puzzles::{Answers, Outcome, Which};
use crate::thought::{Explanation, HintStage, Loss};

#[derive(Default)]
pub(super) struct Memory {
    /// Keeps this window's follow-ups apart from those of one that it replaces.
    pub window: u64,
    /// Counts the replies, so that a follow-up that repeats has a new key each time.
    pub replies: u64,
    pub help: AtPosition<Given>,
    /// What the coach says unasked at a real table. Any help that is asked for lies over it.
    pub coaching: AtPosition<Advice>,
    /// What to do with the real cards, where the last turn does not tell.
    pub real_moves: AtPosition<Option<String>>,
    pub sign: AtPosition<Verdict>,
    pub arrival: AtPosition<Arrival>,
    /// By the game's id.
    pub studied: BTreeMap<String, Studied>,
    /// The game that was last dealt at random, which has no earlier try to look for.
    pub dealt_at_random: Option<String>,
    /// Whether the `rules` setting has changed since the game came to the table.
    pub chose_rules: bool,
    /// The daily that was last visited, if any try of it is won.
    pub won_daily: Option<Daily>,
    pub reviewed: Option<Reviewed>,
    /// The games of which the player has been told that a review is help.
    pub warned_of_peek: Vec<String>,
    pub puzzling: Puzzling,
    /// The latest hint, and its game's id.
    pub announced: Option<(String, Advice)>,
    /// The games that had ended and had no accuracy, at the latest reply.
    pub ungraded: Vec<String>,
}

/// Something that stands for as long as one position does.
pub(super) struct AtPosition<T>(Option<(String, T)>);

/// The help that the player last asked for.
pub(super) enum Given {
    Hint(Advice, HintStage),
    Verdict(Verdict),
    Showing(Showing),
    /// Not yet help, but the warning that a review would be.
    WouldPeek,
    /// A reason, and the part of it that is shown: 0 for the whole in short.
    Why(Box<Explanation>, usize),
}

pub(super) struct Showing {
    pub line: Vec<Move>,
    /// How many of the line's moves have been played.
    pub played: usize,
    pub is_paused: bool,
    /// How often it was paused, so that going on is a new follow-up.
    pub pauses: usize,
}

/// How the game came to the table.
#[derive(Default)]
pub(super) struct Arrival {
    /// What the player visited, if they had the game already and it was resumed.
    pub visited: Option<Game>,
    /// The game in progress that it replaced.
    pub left: Option<String>,
    /// Whether that one was given up.
    pub is_loss: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Studied {
    /// Whether every card was known then.
    pub knew_every_card: bool,
    pub start: Verdict,
    /// It is unknown while only the start has been looked at.
    pub is_replay: Option<bool>,
}

pub(super) struct Reviewed {
    /// The game at the end of the line that was reviewed.
    pub game: Game,
    /// If that is a line that was taken back: the game's own stamp then.
    pub beside: Option<String>,
    pub loss: Option<Loss>,
    /// What would have kept the win, once that is known.
    pub remedy: Vec<Move>,
    pub why: Option<Why>,
    pub grades: Option<Grades>,
}

/// What a window remembers of puzzles.
#[derive(Default)]
pub(super) struct Puzzling {
    /// The game that was on the table before them.
    pub left: Option<String>,
    /// Those that were set here, which "next" does not set again before they have a result.
    pub passed_over: Vec<Which>,
    pub answers: Option<Answers>,
    pub attempt: Attempt,
}

/// What has happened since the puzzle was put on the table.
#[derive(Default)]
pub(super) struct Attempt {
    /// The first wrong move, the solution, or solving it decides this.
    pub outcome: Option<Outcome>,
    /// The rating before and after, if the attempt counted toward it.
    pub rated: Option<[i32; 2]>,
    pub nudge: AtPosition<Nudge>,
}

/// How much a nudge gives away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nudge {
    Column,
    Card,
    Move,
}

impl Memory {
    pub fn new(window: u64) -> Memory {
        Memory { window, ..Memory::default() }
    }

    /// What is known of the game's start, unless more of its cards have been named since.
    pub fn study_of(&self, game: &Game) -> Option<Studied> {
        let knows_every_card = game.position().unknown().is_empty();
        self.studied
            .get(&game.id)
            .copied()
            .filter(|study| study.knew_every_card == knows_every_card)
    }
}

impl<T> AtPosition<T> {
    pub fn get(&self, game: &Game) -> Option<&T> {
        self.0.as_ref().filter(|(stamp, _)| *stamp == game.stamp()).map(|(_, value)| value)
    }

    pub fn set(&mut self, game: &Game, value: T) {
        self.0 = Some((game.stamp(), value));
    }

    /// Forgets it, and gives it if it stood at this position.
    pub fn take(&mut self, game: &Game) -> Option<T> {
        self.0.take().filter(|(stamp, _)| *stamp == game.stamp()).map(|(_, value)| value)
    }
}

impl<T> Default for AtPosition<T> {
    fn default() -> AtPosition<T> {
        AtPosition(None)
    }
}
