//! Every game in order, with what other tries of the same cards mean for it.

mod elsewhere;
mod summary;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::GameId;
use crate::game::{Order, earliest};
pub use elsewhere::{CarriedOver, Program};
pub use summary::Summary;

#[derive(Clone, Debug)]
pub struct Entry {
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
    tried: Option<(Order, &'a GameId)>,
    help: Option<Order>,
    solution: Option<Order>,
}

/// The games, oldest first.
pub(crate) fn ledger(mut games: Vec<Arc<Summary>>) -> Vec<Entry> {
    count_each_game_once(&mut games);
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

/// One game may be stored under several ids: a real table that was put right, or a file that came
/// alone. The first win stands for it, or else a loss, or else the one that was played last.
fn count_each_game_once(games: &mut [Arc<Summary>]) {
    let shared = games.iter().filter_map(|game| {
        game.facts.origin.clone().or_else(|| game.has_stand_in_id().then(|| game.id.clone()))
    });
    let shared = HashSet::<GameId>::from_iter(shared);
    if shared.is_empty() {
        return;
    }
    let name_of = |game: &Summary| {
        let names = [game.facts.origin.clone().unwrap_or(game.id.clone()), game.stand_in_id()];
        names.into_iter().find(|name| shared.contains(name))
    };
    games.sort_by_cached_key(|game| {
        let facts = &game.facts;
        let result = (facts.won.is_none(), facts.won, facts.loss().is_none());
        (!facts.counts(), result, facts.superseded, Reverse(facts.played), game.id.clone())
    });
    let mut counted = HashSet::new();
    for game in games {
        if name_of(game).is_some_and(|name| !counted.insert(name)) {
            let facts = &mut Arc::make_mut(game).facts;
            // It is no earlier try of the one that counts.
            (facts.begun, facts.inherited, facts.uncounted) = (None, false, true);
        }
    }
}

fn tried(game: &Summary) -> Option<(Order, &GameId)> {
    Some((game.first_tried()?, &game.id))
}

fn entry(game: &Arc<Summary>, first: &Firsts) -> Entry {
    let facts = &game.facts;
    // The first release knew nothing of replays, and its wins keep the standing that it gave them.
    let stands_alone = facts.won.zip(facts.first_release).is_some_and(|(won, then)| {
        won.order.at <= then.played_at && won.order.rank == won.order.at
    });
    let ended = facts.won.or(facts.loss()).map_or(Order::LAST, |result| result.order);
    let came_before =
        |order: Option<Order>| !stands_alone && order.is_some_and(|order| order <= ended);
    let is_replay = !stands_alone && first.tried.is_some() && first.tried != tried(game);
    let saw_solution = facts.saw_solution() || came_before(first.solution);
    Entry {
        game: game.clone(),
        is_replay,
        is_helped: facts.is_helped() || came_before(first.help),
        may_set_records: game.deal.is_some() && !facts.inherited && !is_replay && !saw_solution,
    }
}
