//! Adding up the games.

use yukon_core::Rules;
use yukon_library::date::Day;
use yukon_library::ledger::{CarriedOver, Entry, Program};
use yukon_library::{GameId, Level};

use super::messages::{LevelTally, Period, Statistics, Trend};
use crate::context::Now;

const MOST_PERIODS: i32 = 30;
/// The shortest and the longest run of games that a trend compares.
const TREND_GAMES: (usize, usize) = (3, 10);

/// One game's figures without their wording. `entries` are sorted oldest first.
pub(crate) fn tally(
    rules: Rules,
    entries: &[Entry],
    totals: &[(Program, CarriedOver)],
    now: Now,
) -> Statistics {
    let totals_of = |wanted: Program| {
        let found =
            totals.iter().find(|(program, _)| *program == wanted && wanted.rules() == rules);
        found.map_or_else(CarriedOver::default, |&(_, totals)| totals)
    };
    let (kpat, pysol) = (totals_of(Program::Kpat), totals_of(Program::Pysol(rules)));
    let games_of = |rules: Rules| {
        entries.iter().filter(move |entry| entry.game.rules == rules && entry.game.facts.counts())
    };
    let is_played = |&&other: &&Rules| {
        games_of(other).next().is_some()
            || totals.iter().any(|(program, totals)| program.rules() == other && totals.played > 0)
    };
    let counted = || games_of(rules);
    let finished = Vec::from_iter(counted().filter(|entry| !entry.game.facts.is_unfinished()));
    let wins = || finished.iter().filter(|entry| entry.game.facts.won.is_some());
    let records = || wins().filter(|entry| entry.may_set_records);
    let unaided = || records().filter(|entry| !entry.is_helped);
    let time = |entry: &&Entry| entry.game.facts.elapsed_ms;
    let moves = |entry: &&Entry| entry.game.moves as u32;
    let was_lost_first = |entry: &&Entry| entry.game.facts.first_result() != entry.game.facts.won;
    let streaks = || finished.split(was_lost_first).map(|run| run.len() as u32);
    let won = wins().count() as u32;
    let won_with_help = wins().filter(|entry| entry.is_helped).count() as u32;
    let (period_days, timeline) = timeline(&finished, now);
    Statistics {
        played: kpat.played.saturating_add(pysol.played).saturating_add(finished.len() as u32),
        won: kpat.won.saturating_add(pysol.won).saturating_add(won),
        unfinished: (counted().count() - finished.len()) as u32,
        won_without_help: won - won_with_help,
        won_with_help,
        streak: streaks().next_back().unwrap_or(0),
        best_streak: streaks().chain([kpat.best_streak, pysol.best_streak]).max().unwrap_or(0),
        best_time_ms: records().map(time).min(),
        best_time_without_help_ms: unaided().map(time).min(),
        fewest_moves: records().map(moves).chain(kpat.fewest_moves).chain(pysol.fewest_moves).min(),
        fewest_moves_without_help: unaided().map(moves).min(),
        won_without_undo: wins()
            .filter(|it| !it.game.facts.undone && !it.game.facts.inherited)
            .count() as u32,
        accuracy: mean_accuracy(finished.iter().copied()),
        by_level: [Level::Easy, Level::Medium, Level::Hard]
            .map(|level| at_level(&finished, level))
            .into(),
        played_in_kpat: kpat.played,
        played_in_pysol: pysol.played,
        period_days: period_days as u32,
        timeline,
        trend: trend(&finished),
        rules,
        games_played: Rules::ALL.iter().filter(is_played).copied().collect(),
        ..Statistics::default()
    }
}

/// Whether this game alone holds the best time under these rules, of two or more.
pub(crate) fn holds_best_time(rules: Rules, entries: &[Entry], id: &GameId) -> bool {
    let is_record = |entry: &&Entry| {
        entry.game.rules == rules
            && entry.may_set_records
            && entry.game.facts.counts()
            && entry.game.facts.won.is_some()
    };
    let best = |is_it: bool| {
        let games =
            entries.iter().filter(is_record).filter(|entry| (entry.game.id == *id) == is_it);
        games.map(|entry| entry.game.facts.elapsed_ms).min()
    };
    best(true).zip(best(false)).is_some_and(|(ours, others)| ours < others)
}

fn trend(finished: &[&Entry]) -> Option<Trend> {
    let (fewest, most) = TREND_GAMES;
    let games = Some((finished.len() / 2).min(most)).filter(|&games| games >= fewest)?;
    let wins = |run: &[&Entry]| run.iter().filter(|entry| entry.game.facts.won.is_some()).count();
    let mut runs = finished.rchunks(games).map(wins);
    Some(Trend { games, won: runs.next()?, won_before: runs.next()? })
}

fn at_level(finished: &[&Entry], level: Level) -> LevelTally {
    let games =
        || finished.iter().map(|entry| &entry.game.facts).filter(|it| it.level == Some(level));
    let won = games().filter(|facts| facts.won.is_some()).count() as u32;
    LevelTally { level, played: games().count() as u32, won }
}

fn mean_accuracy<'a>(entries: impl Iterator<Item = &'a Entry>) -> Option<u32> {
    let accuracies = entries.filter_map(|entry| entry.game.facts.accuracy());
    let (sum, count) = accuracies.fold((0.0, 0.0), |(sum, count), one| (sum + one, count + 1.0));
    (count > 0.0).then(|| f64::round(sum / count) as u32)
}

fn timeline(finished: &[&Entry], now: Now) -> (i32, Vec<Period>) {
    // A game that a wrong clock put in the future must not stretch the chart for years.
    let tomorrow = Day::at(now.ms).0 + 1;
    let day_of = |entry: &&Entry| {
        let moment = entry.game.moment();
        let day =
            now.utc_offset.map_or(Day::at(moment.order.at), |offset| moment.local_day(offset)).0;
        if day > tomorrow && now.ms > 0 { tomorrow - 1 } else { day }
    };
    let days_played = || finished.iter().map(day_of);
    let (Some(first), Some(last)) = (days_played().min(), days_played().max()) else {
        return (1, Vec::new());
    };
    let span = last - first;
    let natural = [1, 7, 30, 91, 365].into_iter().find(|days| span / days < MOST_PERIODS);
    let days = natural.unwrap_or(span / MOST_PERIODS + 1);
    let mut periods = vec![Vec::new(); (span / days + 1) as usize];
    for entry in finished {
        periods[((day_of(entry) - first) / days) as usize].push(*entry);
    }
    let starts = (0..).map(|index| Day(first + index * days));
    (days, starts.zip(periods).map(|(from, games)| period(from, &games)).collect())
}

fn period(from: Day, games: &[&Entry]) -> Period {
    let wins = || games.iter().filter(|entry| entry.game.facts.won.is_some());
    let (won, won_with_help) =
        (wins().count() as u32, wins().filter(|it| it.is_helped).count() as u32);
    Period {
        from: from.to_string(),
        won_without_help: won - won_with_help,
        won_with_help,
        lost: games.len() as u32 - won,
        accuracy: mean_accuracy(games.iter().copied()),
        ..Period::default()
    }
}
