//! The player's progress in puzzles, in words.

use yukon_core::Rules;
use yukon_library::puzzles::{Logbook, Outcome, length_for, ratings};
use yukon_puzzles::{LENGTHS, Number};

use super::messages::PuzzleProgress;
use crate::messages::{Action, Command, Figure, Offer};
use crate::say;
use crate::words::Words;

const CHARTED: usize = 50;
const RECENT: usize = 10;

pub(crate) fn puzzle_progress(
    words: &Words,
    log: &Logbook,
    rules: Rules,
    now: u64,
) -> PuzzleProgress {
    let results = log.results(rules);
    let mut ratings = ratings(&results);
    let (rating, best) = (ratings[results.len()], ratings.iter().max().copied());
    let recent = &results[results.len().saturating_sub(RECENT)..];
    let text = match recent.len() {
        0 => say!(words, "puzzles-intro"),
        count => {
            let (before, length) = (ratings[results.len() - count], length_for(rating));
            let change = format!("{:+}", rating - before);
            say!(words, "puzzles-lately", count = count, change = change, length = length)
        }
    };
    let (mistakes, due) = (log.mistakes(rules), log.mistakes_due(rules, now).len());
    let mended = mistakes.iter().filter(|&&which| log.is_mended(which)).count();
    let if_tried = |rating: Option<i32>| rating.filter(|_| !results.is_empty());
    let values = [
        ("rating", if_tried(Some(rating)).map(|it| it.to_string())),
        ("best-rating", if_tried(best).map(|it| it.to_string())),
        ("solved", solved_of(words, &results)),
        ("solved-lately", solved_of(words, recent).filter(|_| results.len() > RECENT)),
        ("mistakes-due", (!mistakes.is_empty()).then(|| due.to_string())),
        ("mistakes-mended", share(words, mended, mistakes.len())),
    ];
    let figure = |(name, value): (&'static str, Option<String>)| {
        Some(Figure { name, value: value?, label: say!(words, &format!("puzzles-{name}")) })
    };
    let by_length = LENGTHS.filter_map(|length| {
        let mut results = results.clone();
        results.retain(|(number, _)| number.length() == length);
        let label = say!(words, "move-count", count = length);
        Some(Figure { name: "solved-of-length", value: solved_of(words, &results)?, label })
    });
    let figures = values.into_iter().filter_map(figure).chain(by_length).collect();
    let next = Offer { main: true, ..words.offer(Action::NextPuzzle, Command::next_puzzle(rules)) };
    let own = (due > 0).then(|| words.offer(Action::OwnMistake, Command::next_mistake(rules)));
    ratings.drain(..results.len().saturating_sub(CHARTED));
    let offers = [next].into_iter().chain(own).collect();
    PuzzleProgress { rules, text, figures, ratings, offers }
}

fn solved_of(words: &Words, results: &[(Number, Outcome)]) -> Option<String> {
    let solved = results.iter().filter(|(_, outcome)| *outcome == Outcome::Solved);
    share(words, solved.count(), results.len())
}

fn share(words: &Words, some: usize, all: usize) -> Option<String> {
    (all > 0).then(|| say!(words, "won-of-played", won = some, played = all))
}
