//! Statistics, derived from the stored games each time, so that none can be counted twice.

use serde::{Deserialize, Serialize};

use crate::date::Day;
use crate::protocol::{GameResult, PastGame, Period, Statistics};
use crate::saved_game::{Help, SavedGame};

const MOST_PERIODS: i32 = 30;

/// Totals from another program, which kept no games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CarriedOver {
    pub played: u32,
    pub won: u32,
    pub best_streak: u32,
    pub fewest_moves: Option<u32>,
}

/// One game's part in the statistics.
pub(crate) struct Entry {
    pub game: PastGame,
    ended_at: u64,
    may_set_records: bool,
}

impl Entry {
    pub fn of(id: String, saved: SavedGame, current: Option<&str>) -> Option<Entry> {
        let facts = &saved.facts;
        let result = match facts.win {
            _ if !facts.counts() => return None,
            Some(_) => GameResult::Won,
            None if current == Some(&id) => GameResult::Playing,
            None => GameResult::Lost,
        };
        let deal = saved.deal.as_deref().map(yukon_core::excerpt);
        Some(Entry {
            ended_at: facts.ended_at(),
            may_set_records: deal.is_some()
                && !facts.inherited
                && !facts.help.contains(&Help::Solution),
            game: PastGame {
                id,
                deal,
                daily: saved.daily.as_deref().and_then(Day::parse).map(|day| day.to_string()),
                date: Day::at(facts.ended_at()).to_string(),
                result,
                moves: saved.move_count(),
                elapsed_ms: facts.elapsed_ms,
                helped: !facts.help.is_empty(),
            },
        })
    }

    pub fn sort_oldest_first(entries: &mut [Entry]) {
        entries.sort_by_key(|entry| entry.ended_at);
    }
}

/// `entries` are sorted oldest first.
pub(crate) fn tally(entries: &[Entry], kpat: CarriedOver) -> Statistics {
    let finished: Vec<_> =
        entries.iter().filter(|entry| entry.game.result != GameResult::Playing).collect();
    let wins = || finished.iter().filter(|entry| entry.game.result == GameResult::Won);
    let records = || wins().filter(|entry| entry.may_set_records).map(|entry| &entry.game);
    let streaks = || {
        finished.split(|entry| entry.game.result == GameResult::Lost).map(|run| run.len() as u32)
    };
    let won = wins().count() as u32;
    let won_with_help = wins().filter(|entry| entry.game.helped).count() as u32;
    let (period_days, timeline) = timeline(&finished);
    Statistics {
        played: kpat.played.saturating_add(finished.len() as u32),
        won: kpat.won.saturating_add(won),
        won_without_help: won - won_with_help,
        won_with_help,
        streak: streaks().next_back().unwrap_or(0),
        best_streak: streaks().max().unwrap_or(0).max(kpat.best_streak),
        best_time_ms: records().map(|game| game.elapsed_ms).min(),
        fewest_moves: records().map(|game| game.moves as u32).chain(kpat.fewest_moves).min(),
        played_in_kpat: kpat.played,
        period_days: period_days as u32,
        timeline,
    }
}

fn timeline(finished: &[&Entry]) -> (i32, Vec<Period>) {
    let day_of = |entry: &Entry| Day::at(entry.ended_at).0;
    let (Some(first), Some(last)) = (finished.first(), finished.last()) else {
        return (1, Vec::new());
    };
    let (first, span) = (day_of(first), day_of(last) - day_of(first));
    let natural = [1, 7, 30, 91, 365].into_iter().find(|days| span / days < MOST_PERIODS);
    let days = natural.unwrap_or(span / MOST_PERIODS + 1);
    let period =
        |index| Period { from: Day(first + index * days).to_string(), ..Period::default() };
    let mut periods: Vec<_> = (0..=span / days).map(period).collect();
    for entry in finished {
        let period = &mut periods[((day_of(entry) - first) / days) as usize];
        match (entry.game.result, entry.game.helped) {
            (GameResult::Won, false) => period.won_without_help += 1,
            (GameResult::Won, true) => period.won_with_help += 1,
            _ => period.lost += 1,
        }
    }
    (days, periods)
}
