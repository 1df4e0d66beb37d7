//! The calendar of daily deals.

use serde::Serialize;
use yukon_core::Rules;

use crate::messages::{Figure, Offer};

/// A month of one game's dailies. Days are those of UTC unless a `utc_offset` was given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Calendar {
    /// Whose dailies these are: `yukon`, `russian` or `alaska`.
    pub rules: Rules,
    /// Today, as `2026-12-25`.
    pub today: String,
    /// Days in a row whose daily was won in time, up to today or yesterday.
    pub streak: u32,
    /// The most such days in a row.
    pub best_streak: u32,
    /// How many dailies of any month were won in time.
    pub won: u32,
    /// How many were won after their day.
    pub won_late: u32,
    /// How many months have every daily won, in time or late.
    pub trophies: u32,
    /// If this month is one of them, a sentence that says so.
    pub trophy: Option<String>,
    /// The month's days from the first, as far as today.
    pub days: Vec<CalendarDay>,
    /// Where in `days` the day is that was asked about.
    pub chosen: usize,
    /// How many days the month has, those to come included.
    pub length: usize,
    /// Where in `weekdays` the month starts.
    pub first_weekday: usize,
    /// The `at` of the day before this month.
    pub earlier: Option<String>,
    /// The `at` of the day after this month, if it has come.
    pub later: Option<String>,
    /// `Yukon dailies`.
    pub title: String,
    /// `December 2026`.
    pub month: String,
    /// The days of the week in short, from the one that starts the player's week.
    pub weekdays: Vec<String>,
    /// The streaks and the totals, worded and in order.
    pub figures: Vec<Figure>,
    /// When the next daily comes, in a sentence.
    pub next_daily: String,
    /// What to say on winning the chosen day's daily.
    pub after_win: String,
    /// If the day that was asked for has not come, a sentence that says so. Today is chosen instead.
    pub to_come: Option<String>,
}

/// One day's daily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CalendarDay {
    /// `2026-12-25`.
    pub date: String,
    /// How it stands.
    pub state: DayState,
    /// Whether any try of its cards had help before the win.
    pub helped: bool,
    /// Its name, for a link or a command: `daily:2026-12-25`.
    pub deal: String,
    /// Its date in words.
    pub when: String,
    /// How it stands, in words.
    pub details: String,
    /// The way to its game.
    pub offer: Offer,
    /// A win in a few lines that name no card. The front end adds a way to open `deal`.
    pub share: Vec<String>,
}

/// How a day's daily stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DayState {
    /// It was won before its day ended, where the player was.
    Won,
    /// It was won after that, which mends no streak.
    WonLate,
    /// It was begun, and is not won yet.
    Unfinished,
    /// Its day has passed, and it was not begun.
    Missed,
    /// It is today's, and was not begun.
    Open,
}
