//! Past games and what they add up to.

use serde::Serialize;
use yukon_core::Rules;
use yukon_library::{GameId, Level};

use crate::messages::{Figure, Offer};
use crate::skill::messages::{Focus, Skill};

/// Totals over finished games: those won, and those given up. They include any statistics
/// brought from other programs.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statistics {
    /// Games won or given up.
    pub played: u32,
    /// Games won.
    pub won: u32,
    /// Wins here without a hint or the solver, in that game or an earlier try of its cards.
    pub won_without_help: u32,
    /// The other wins here.
    pub won_with_help: u32,
    /// Wins in a row up to the latest result. Only a game's first result is part of a streak.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
    /// Over first tries of numbered deals, played from their first move without `solution`.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub best_time_ms: Option<u64>,
    /// Over the same games as the best time.
    pub fewest_moves: Option<u32>,
    /// How many of `played` come from KPat, which keeps no dates and no marks of help.
    pub played_in_kpat: u32,
    /// The length of each period in `timeline`, which has at most 30.
    pub period_days: u32,
    /// The results over time.
    pub timeline: Vec<Period>,
    /// How many games are begun, and neither won nor given up.
    pub unfinished: u32,
    /// The best time among wins without any help.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub best_time_without_help_ms: Option<u64>,
    /// The fewest moves among wins without any help.
    pub fewest_moves_without_help: Option<u32>,
    /// How many of `played` come from PySolFC.
    pub played_in_pysol: u32,
    /// Wins from the first move in which nothing was taken back.
    pub won_without_undo: u32,
    /// The mean accuracy of the finished games that have been graded, from 0 to 100.
    pub accuracy: Option<u32>,
    /// The results of the deals whose level has been worked out, easiest first.
    pub by_level: Vec<LevelTally>,
    /// How the player does, in one sentence.
    pub headline: String,
    /// The wins among the latest games, and among as many before them.
    pub trend: Option<Trend>,
    /// The margin and the trend of the player's skill in words or, until that is known, those wins.
    pub trend_text: Option<String>,
    /// In Yukon, from ten graded games on.
    pub skill: Option<Skill>,
    /// What to work on, if that is clear.
    pub focus: Option<Focus>,
    /// Whether the habit that was drilled last has improved, once that can be told.
    pub drill_text: Option<String>,
    /// The figures that have something to show, worded and in order.
    pub figures: Vec<Figure>,
    /// What to say on winning: the tally, and any record that the game in play has set.
    pub after_win: String,
    /// The game that these figures are for: `yukon`, `russian` or `alaska`.
    pub rules: Rules,
    /// Every game that has figures, named in the same way.
    pub games_played: Vec<Rules>,
}

/// The latest results beside those before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trend {
    /// How many games each of the two runs has.
    pub games: usize,
    /// Wins in the latest run.
    pub won: usize,
    /// Wins in the run before it.
    pub won_before: usize,
}

/// The results at one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelTally {
    /// The level.
    pub level: Level,
    /// Games won or given up.
    pub played: u32,
    /// Games won.
    pub won: u32,
}

/// The results of some days.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Period {
    /// Its first day, as `2026-12-25`. Days are those of UTC unless a `utc_offset` was given.
    pub from: String,
    /// Wins without any help.
    pub won_without_help: u32,
    /// Wins with some.
    pub won_with_help: u32,
    /// Games given up and not won since.
    pub lost: u32,
    /// The mean accuracy of its graded games, from 0 to 100.
    pub accuracy: Option<u32>,
    /// Its first day in words.
    pub when: String,
    /// The whole period in a sentence.
    pub text: String,
}

/// A game in which the player has moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastGame {
    /// What other commands call it.
    pub id: GameId,
    /// The deal's number, or null for a board.
    pub deal: Option<String>,
    /// The date whose daily deal it is.
    pub daily: Option<String>,
    /// The day of its first result, or else the day it was last played, where the player then was.
    /// It is UTC's unless a `utc_offset` was given.
    pub date: String,
    /// The moves of its win, or else those in effect.
    pub moves: usize,
    /// Its playing time.
    #[cfg_attr(test, ts(type = "number"))]
    pub elapsed_ms: u64,
    /// Whether it had help, or an earlier try of its cards did.
    pub helped: bool,
    /// How it stands.
    pub state: Progress,
    /// What to call it: `Deal 172`.
    pub title: String,
    /// That date in words.
    pub when: String,
    /// The deal's level, if it has been worked out.
    pub level: Option<Level>,
    /// Whether the same cards were tried before. A replay sets no record.
    pub replay: bool,
    /// Its result, moves, time and marks in words.
    pub details: String,
    /// What can be done with it.
    pub offers: Vec<Offer>,
    /// Which game it is: `yukon`, `russian` or `alaska`.
    pub rules: Rules,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    /// It was won, at once or after being given up.
    Won,
    /// It was given up.
    Lost,
    /// It is neither.
    Unfinished,
}
