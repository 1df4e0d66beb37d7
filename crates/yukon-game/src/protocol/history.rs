//! Past games and what they add up to.

use serde::Serialize;

/// Totals over finished games: those won, and those left after a move. They include any
/// statistics brought from KPat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statistics {
    pub played: u32,
    pub won: u32,
    pub won_without_help: u32,
    pub won_with_help: u32,
    /// Wins in a row, up to the latest finished game.
    pub streak: u32,
    pub best_streak: u32,
    /// Over numbered deals played from their first move, without `solution`.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub best_time_ms: Option<u64>,
    /// Over the same games as the best time.
    pub fewest_moves: Option<u32>,
    /// How many of `played` come from KPat, which keeps no dates and no marks of help.
    pub played_in_kpat: u32,
    /// The length of each period in `timeline`, which has at most 30.
    pub period_days: u32,
    pub timeline: Vec<Period>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Period {
    /// Its first day, as `2026-12-25`, in UTC.
    pub from: String,
    pub won_without_help: u32,
    pub won_with_help: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastGame {
    pub id: String,
    pub deal: Option<String>,
    pub daily: Option<String>,
    /// The day it was won or last played, in UTC.
    pub date: String,
    pub result: GameResult,
    pub moves: usize,
    #[cfg_attr(test, ts(type = "number"))]
    pub elapsed_ms: u64,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Won,
    Lost,
    /// The current game, which is not counted yet.
    Playing,
}
