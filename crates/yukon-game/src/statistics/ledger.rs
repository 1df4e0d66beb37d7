//! Every game in order, with what other tries of the same cards mean for it.

use std::collections::HashMap;
use std::sync::Arc;

use super::summary::Summary;
use crate::game::earliest;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub game: Arc<Summary>,
    /// The same cards were tried before.
    pub is_replay: bool,
    /// It had help, or another try had some before this one ended.
    pub is_helped: bool,
    pub may_set_records: bool,
}

/// The earliest of each thing among the tries of one set of cards.
#[derive(Default)]
struct Firsts<'a> {
    tried: Option<(u64, &'a str)>,
    help: Option<u64>,
    solution: Option<u64>,
}

/// The games, oldest first.
pub(crate) fn ledger(mut games: Vec<Arc<Summary>>) -> Vec<Entry> {
    games.sort_by_cached_key(|game| (game.moment(), game.id.clone()));
    let mut firsts = HashMap::<u64, Firsts>::with_capacity(games.len());
    for game in &games {
        let first = firsts.entry(game.cards).or_default();
        first.tried = earliest(first.tried, tried(game));
        first.help = earliest(first.help, game.first_help());
        first.solution = earliest(first.solution, game.solution_shown());
    }
    games.iter().map(|game| entry(game, &firsts[&game.cards])).collect()
}

fn tried(game: &Summary) -> Option<(u64, &str)> {
    Some((game.first_tried()?, &game.id))
}

fn entry(game: &Arc<Summary>, first: &Firsts) -> Entry {
    let facts = &game.facts;
    // The first release knew nothing of replays, and its wins keep the standing that it gave them.
    let stands_alone = facts
        .won
        .zip(facts.first_release)
        .is_some_and(|(won, then)| won.at <= then.played_at && won.order == won.at);
    let ended = facts.won.or(facts.loss()).map_or(u64::MAX, |result| result.order);
    let came_before =
        |order: Option<u64>| !stands_alone && order.is_some_and(|order| order <= ended);
    let is_replay = !stands_alone && first.tried.is_some() && first.tried != tried(game);
    let saw_solution = game.solution_shown().is_some() || came_before(first.solution);
    Entry {
        game: game.clone(),
        is_replay,
        is_helped: game.first_help().is_some() || came_before(first.help),
        may_set_records: game.deal.is_some() && !facts.inherited && !is_replay && !saw_solution,
    }
}
