//! Past games and settings as text, for the subcommands and both terminal games.

use serde_json::Value;
use yukon_core::Rules;
use yukon_session::protocol::{
    Challenge, Command, Comparison, Course, CourseLesson, PastGame, Period, PuzzleProgress,
    Statistics,
};
use yukon_session::{Settings, Words, say};

/// Settings that only remember what the page has told the player.
const UNLISTED: [&str; 2] = ["lesson_seen", "storage_note_seen"];

pub fn games_in(period: &Period) -> u32 {
    period.won_without_help + period.won_with_help + period.lost
}

/// How the player does, and what they might work on.
pub fn standing(stats: &Statistics) -> Vec<String> {
    let focus = stats.focus.as_ref().map(|focus| &focus.text);
    let sentences =
        [Some(&stats.headline), stats.trend_text.as_ref(), focus, stats.drill_text.as_ref()];
    sentences.into_iter().flatten().cloned().collect()
}

/// Each lesson, with what it teaches.
pub fn course(course: &Course) -> Vec<String> {
    let line = |(lesson, number): (&CourseLesson, usize)| {
        let progress = lesson.progress.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
        format!("{number}. {}{progress}: {}", lesson.offer.label, lesson.text)
    };
    [course.text.clone()].into_iter().chain(course.lessons.iter().zip(1..).map(line)).collect()
}

/// A game on one line, with nothing in it that a screen reader would spell out.
pub fn past_game(game: &PastGame) -> String {
    format!("{}  {}: {}", game.when, game.title, details(game))
}

pub fn details(game: &PastGame) -> String {
    game.details.replace(" · ", ", ")
}

/// How the latest puzzles have gone, and the figures.
pub fn puzzle_progress(progress: &PuzzleProgress) -> Vec<String> {
    let figures = progress.figures.iter().map(|it| format!("{}: {}", it.label, it.value));
    [progress.text.clone()].into_iter().chain(figures).collect()
}

/// Each setting as `name value`, which is how one is typed, with what it means.
pub fn settings(words: &Words, settings: &Settings) -> Vec<String> {
    let line = |(name, value): (String, Value)| {
        let value = Settings::typed(&value);
        let meaning = match name.as_str() {
            "fair" => say!(words, "fair-means"),
            _ => say!(words, &format!("setting-{name}")),
        };
        format!("{:<20} {meaning}", format!("{name} {value}"))
    };
    settings
        .to_map()
        .into_iter()
        .filter(|(name, _)| !UNLISTED.contains(&name.as_str()))
        .map(line)
        .collect()
}

/// The command for a setting typed as [`settings`] lists it.
pub fn change_setting(name: &str, value: &str) -> Command {
    let name = name.trim().to_lowercase().replace('-', "_");
    Command::Settings { change: [(name, value.into())].into_iter().collect() }
}

/// The games that have statistics, apart from the one that these are for.
pub fn other_games(stats: &Statistics) -> impl Iterator<Item = Rules> {
    stats.games_played.iter().copied().filter(|&rules| rules != stats.rules)
}

/// A move or an earlier try in a review's list, with what it cost.
pub fn review_row(row: &yukon_session::protocol::ReviewRow) -> String {
    match &row.cost {
        Some(cost) => format!("{} ({cost})", row.text),
        None => row.text.clone(),
    }
}

/// On one line, so that it can be pasted anywhere in one piece.
pub fn challenge(Challenge { text, link, .. }: &Challenge) -> String {
    format!("{text} {link}")
}

pub fn comparison(Comparison { summary, rows, .. }: &Comparison) -> Vec<String> {
    let figures = rows.split_first().into_iter().flat_map(|([_, you, friend], rows)| {
        rows.iter().map(move |[label, ours, theirs]| {
            format!("{label}. {you}: {ours}. {friend}: {theirs}.")
        })
    });
    summary.iter().cloned().chain(figures).collect()
}
