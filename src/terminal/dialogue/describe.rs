//! The table and the reports in sentences, with no drawing that a screen reader would spell out.

use yukon_core::{Card, Move, Rank, Suit};
use yukon_game::protocol::{PastGame, Review, Statistics, View};
use yukon_game::{Words, say};

use crate::report;

/// How many stages of a game its review names, in place of a graph.
const STAGES: usize = 5;

pub fn board(words: &Words, view: &View) -> Vec<String> {
    let columns = (1..=view.columns.len()).map(|number| column(words, view, number));
    [home(words, view)].into_iter().chain(columns).collect()
}

pub fn home(words: &Words, view: &View) -> String {
    let top =
        |suit: Suit| Some(Card::new(Rank::new(*view.foundations.get(&suit.letter())?)?, suit));
    match words.cards(Suit::ALL.into_iter().filter_map(top)) {
        cards if cards.is_empty() => say!(words, "plain-nothing-home"),
        cards => say!(words, "plain-home", cards = cards),
    }
}

/// The column with this number, from 1.
pub fn column(words: &Words, view: &View, number: usize) -> String {
    let column = &view.columns[number - 1];
    match words.cards(column.cards.iter().filter_map(|name| name.parse().ok())) {
        cards if cards.is_empty() => say!(words, "plain-empty-column", column = number),
        cards => say!(words, "plain-column", column = number, count = column.hidden, cards = cards),
    }
}

pub fn moves(words: &Words, view: &View) -> Vec<String> {
    let moves = view.legal.iter().filter_map(|step| step.parse::<Move>().ok());
    let count = say!(words, "plain-move-count", count = view.legal.len());
    [count].into_iter().chain(moves.map(|step| format!("{}: {step}", words.step(step)))).collect()
}

pub fn review(words: &Words, review: &Review) -> Vec<String> {
    let last = review.steps.len() - 1;
    let mut numbers: Vec<_> =
        (1..=STAGES).map(|stage| last * stage / STAGES).filter(|&number| number > 0).collect();
    numbers.dedup();
    let stages = numbers.into_iter().map(|number| {
        let step = &review.steps[number];
        say!(words, "plain-review-stage", number = number, hidden = step.hidden, home = step.home)
    });
    let before_the_loss = review.losing_move.map_or(last, |number| number - 1);
    let commands = say!(words, "plain-review-commands", number = before_the_loss);
    review.summary.iter().cloned().chain(stages).chain([commands]).collect()
}

pub fn statistics(words: &Words, stats: &Statistics) -> Vec<String> {
    let figures = report::statistics(words, stats)
        .into_iter()
        .map(|(name, value)| format!("{name}: {value}"));
    let periods = stats.timeline.iter().filter(|period| report::games_in(period) > 0);
    figures.chain(periods.map(|period| report::period(words, period))).collect()
}

pub fn history(words: &Words, games: &[PastGame]) -> Vec<String> {
    let lines = games
        .iter()
        .zip(1..)
        .map(|(game, number)| format!("{number}. {}", report::past_game(words, game)));
    lines
        .chain([say!(
            words,
            if games.is_empty() { "stats-empty" } else { "plain-history-commands" }
        )])
        .collect()
}
