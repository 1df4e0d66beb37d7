//! Past games and figures, as people read them.

use yukon_library::Lesson;
use yukon_library::date::Day;
use yukon_library::ledger::Entry;

use super::messages::{PastGame, Progress, Statistics, Trend};
use crate::messages::{Action, Command, Figure};
use crate::say;
use crate::skill::Record;
use crate::words::{Words, clock_face};

pub(crate) fn past_game(words: &Words, entry: &Entry, utc_offset: Option<i32>) -> PastGame {
    let (game, facts) = (&entry.game, &entry.game.facts);
    let (state, result_id) = match (facts.won, facts.loss()) {
        (Some(_), _) if entry.is_helped => (Progress::Won, "stats-won-with-help"),
        (Some(_), _) => (Progress::Won, "result-won"),
        (None, Some(_)) => (Progress::Lost, "result-lost"),
        (None, None) => (Progress::Unfinished, "result-unfinished"),
    };
    let mut details = vec![
        say!(words, result_id),
        say!(words, "move-count", count = game.moves),
        clock_face(facts.elapsed_ms),
    ];
    details.extend(facts.level.map(|level| words.level(level)));
    details.extend(facts.accuracy().map(|it| say!(words, "accuracy", accuracy = it.round())));
    details.extend(entry.is_replay.then(|| say!(words, "badge-replay")));
    let id = || Some(game.id.clone());
    let offers = [
        (state != Progress::Won, Action::Continue, Command::open(&game.id)),
        (true, Action::Review, Command::Review { game: id() }),
        (state == Progress::Unfinished, Action::GiveUp, Command::GiveUp { game: id() }),
    ];
    let offers = offers.into_iter().filter(|(applies, ..)| *applies);
    let (deal, moment) = (game.deal.as_deref().map(yukon_core::excerpt), game.moment());
    let day = utc_offset.map_or(Day::at(moment.order.at), |offset| moment.local_day(offset));
    PastGame {
        id: game.id.clone(),
        rules: game.rules,
        title: words.titled(game.rules, words.short_title(deal.as_deref(), game.daily)),
        deal,
        daily: game.daily.map(|day| day.to_string()),
        date: day.to_string(),
        when: words.date(day),
        state,
        moves: game.moves,
        elapsed_ms: facts.elapsed_ms,
        helped: entry.is_helped,
        level: facts.level,
        replay: entry.is_replay,
        details: details.join(" · "),
        offers: offers.map(|(_, action, command)| words.offer(action, command)).collect(),
    }
}

/// The statistics with their wording.
pub(crate) fn statistics(
    words: &Words,
    mut stats: Statistics,
    has_set_best_time: bool,
) -> Statistics {
    for period in &mut stats.timeline {
        period.when = Day::parse(&period.from).map(|day| words.date(day)).unwrap_or_default();
        let won = period.won_without_help + period.won_with_help;
        let (date, played, helped) = (&period.when, won + period.lost, period.won_with_help);
        period.text = say!(
            words,
            "stats-in-period",
            date = date,
            won = won,
            played = played,
            helped = helped
        );
        if let Some(accuracy) = period.accuracy {
            period.text += &format!(" {}.", say!(words, "accuracy", accuracy = accuracy));
        }
    }
    let (won, played, streak) = (stats.won, stats.played, stats.streak);
    let tally = say!(words, "stats-tally", won = won, played = played, streak = streak);
    let record = has_set_best_time.then(|| say!(words, "stats-new-best-time"));
    stats.after_win = words.sentences([tally].into_iter().chain(record));
    stats.headline = match played {
        0 => say!(words, "stats-empty"),
        _ => say!(words, "stats-headline", won = won, played = played),
    };
    stats.trend_text = stats.trend.map(|Trend { games, won, won_before }| {
        say!(words, "stats-trend", games = games, won = won, before = won_before)
    });
    Statistics { figures: figures(words, &stats), ..stats }
}

/// Puts the player's skill at the head, once it is known. `drill` is the latest that they took up.
pub(crate) fn with_skill(
    words: &Words,
    mut stats: Statistics,
    record: &Record,
    drill: Option<(u64, Lesson)>,
) -> Statistics {
    let (headline, more) = record.in_words(words).unwrap_or_else(|| {
        let to_go = say!(words, "skill-to-come", count = record.games_to_go());
        (
            stats.headline.clone(),
            words.sentences(stats.trend_text.take().into_iter().chain([to_go])),
        )
    });
    let (skill, focus) = (record.skill(), record.focus(words));
    let drill_text = drill.and_then(|drill| record.progress(words, drill));
    Statistics { headline, trend_text: Some(more), skill, focus, drill_text, ..stats }
}

fn figures(words: &Words, stats: &Statistics) -> Vec<Figure> {
    let count = |count: u32| Some(count.to_string());
    let elsewhere = stats.played_in_kpat.saturating_add(stats.played_in_pysol);
    let rate = win_rate(stats.won, stats.played).map(|rate| say!(words, "percent", share = rate));
    let at_level = |index: usize| {
        let tally = stats.by_level.get(index).filter(|tally| tally.played > 0)?;
        Some(say!(words, "won-of-played", won = tally.won, played = tally.played))
    };
    let values = [
        ("played", count(stats.played)),
        ("won", count(stats.won)),
        ("win-rate", rate),
        ("unfinished", count(stats.unfinished)),
        ("won-without-help", count(stats.won_without_help)),
        ("won-with-help", count(stats.won_with_help)),
        ("won-without-undo", count(stats.won_without_undo)),
        ("streak", count(stats.streak)),
        ("best-streak", count(stats.best_streak)),
        ("best-time", stats.best_time_ms.map(clock_face)),
        ("best-time-without-help", stats.best_time_without_help_ms.map(clock_face)),
        ("fewest-moves", stats.fewest_moves.and_then(count)),
        ("fewest-moves-without-help", stats.fewest_moves_without_help.and_then(count)),
        ("accuracy", stats.accuracy.and_then(count)),
        ("won-easy", at_level(0)),
        ("won-medium", at_level(1)),
        ("won-hard", at_level(2)),
        ("played-elsewhere", count(elsewhere).filter(|_| elsewhere > 0)),
    ];
    let figure = |(name, value): (&'static str, Option<String>)| {
        Some(Figure { name, value: value?, label: say!(words, &format!("stats-{name}")) })
    };
    values.into_iter().filter_map(figure).collect()
}

/// A whole percentage that is 0 only with no win, and 100 only with no loss.
fn win_rate(won: u32, played: u32) -> Option<u64> {
    let nearest = (200 * u64::from(won) + u64::from(played)).checked_div(2 * u64::from(played))?;
    Some(nearest.clamp(u64::from(won > 0), 100 - u64::from(won < played)))
}
