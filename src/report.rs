//! Statistics, past games, settings and reviews as text, for the subcommands and both terminal games.

use serde_json::Value;
use yukon_game::protocol::{Command, GameResult, PastGame, Period, Statistics};
use yukon_game::{Settings, Words, clock_face, say};

/// Each figure's name and value.
pub fn statistics(words: &Words, stats: &Statistics) -> Vec<(String, String)> {
    let share =
        (u64::from(stats.won) * 200).checked_div(stats.played.into()).map(|half| half.div_ceil(2));
    let won = share.map_or("0".to_owned(), |percent| format!("{} ({percent}%)", stats.won));
    let rows = [
        ("stats-played", Some(stats.played.to_string())),
        ("stats-won", Some(won)),
        ("stats-won-without-help", Some(stats.won_without_help.to_string())),
        ("stats-won-with-help", Some(stats.won_with_help.to_string())),
        ("stats-streak", Some(stats.streak.to_string())),
        ("stats-best-streak", Some(stats.best_streak.to_string())),
        ("stats-best-time", stats.best_time_ms.map(clock_face)),
        ("stats-fewest-moves", stats.fewest_moves.map(|moves| moves.to_string())),
        (
            "stats-played-in-kpat",
            (stats.played_in_kpat > 0).then(|| stats.played_in_kpat.to_string()),
        ),
    ];
    rows.into_iter().filter_map(|(id, value)| Some((say!(words, id), value?))).collect()
}

pub fn games_in(period: &Period) -> u32 {
    period.won_without_help + period.won_with_help + period.lost
}

pub fn period(words: &Words, period: &Period) -> String {
    let (won, helped) = (period.won_without_help + period.won_with_help, period.won_with_help);
    say!(
        words,
        "stats-in-period",
        date = &period.from,
        won = won,
        played = games_in(period),
        helped = helped
    )
}

pub fn past_game(words: &Words, game: &PastGame) -> String {
    let result = match (game.result, game.helped) {
        (GameResult::Won, true) => say!(words, "stats-won-with-help"),
        (GameResult::Won, false) => say!(words, "result-won"),
        (GameResult::Lost, _) => say!(words, "result-lost"),
        (GameResult::Playing, _) => say!(words, "result-playing"),
    };
    let (title, time) = (words.title(game.deal.as_deref(), None), clock_face(game.elapsed_ms));
    say!(
        words,
        "past-game",
        date = &game.date,
        title = title,
        result = result,
        count = game.moves,
        time = time
    )
}

/// Each setting as `name value`, which is how one is typed, with what it means.
pub fn settings(words: &Words, settings: &Settings) -> Vec<String> {
    let line = |(name, value): (String, Value)| {
        let value = Settings::typed(&value);
        format!("{:<20} {}", format!("{name} {value}"), say!(words, &format!("setting-{name}")))
    };
    settings.to_map().into_iter().filter(|(name, _)| name != "lesson_seen").map(line).collect()
}

/// The command for a setting typed as [`settings`] lists it.
pub fn change_setting(name: &str, value: &str) -> Command {
    let name = name.to_lowercase().replace('-', "_");
    let value = match value.to_lowercase().as_str() {
        "on" | "true" => Value::Bool(true),
        "off" | "false" => Value::Bool(false),
        "auto" if name == "language" => Value::Null,
        other => other.into(),
    };
    Command::Settings { change: [(name, value)].into_iter().collect() }
}
