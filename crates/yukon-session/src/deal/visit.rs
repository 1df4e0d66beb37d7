//! Choosing among the player's earlier tries of what they visit.

use std::sync::Arc;

use yukon_library::daily::Daily;
use yukon_library::game::{Game, cards_digest};
use yukon_library::ledger::{Entry, Summary};

use crate::context::{Context, Done};
use crate::messages::Status;
use crate::{challenge, say};

/// Resumes the latest game that has all of the visited one's moves, or else begins that.
pub(super) fn conclude(cx: &mut Context, mut visited: Game, tries: Vec<Entry>) -> Done {
    let daily = Daily::of(&visited).filter(|_| visited.tree().is_empty());
    if let Some(daily) = daily {
        visited.id = daily.first_try_id();
    }
    let mut tries = Vec::from_iter(tries.into_iter().map(|entry| entry.game));
    tries
        .sort_by_key(|game| (game.facts.begun.is_some(), !game.facts.is_lost(), game.facts.played));
    // The game on the table comes first, and may be newer than the reading of the others.
    tries.extend(cx.in_play.game().map(|game| Arc::new(Summary::of(game))));
    tries.retain(|game| {
        (visited.daily.is_none() || visited.daily == game.daily)
            && (visited.facts.uncounted || !game.facts.uncounted)
            // An opened file is not what a link to the bare deal means, until it is played.
            && (visited.facts.inherited || !game.facts.inherited || game.facts.begun.is_some())
    });
    let cards = cards_digest(visited.first_start());
    let is_won = |game: &Arc<Summary>| game.cards == cards && game.facts.won.is_some();
    let is_won_daily = daily.is_some() && tries.iter().any(is_won);
    // A try that has no move yet would look as if the daily had been dealt again.
    tries.retain(|game| !is_won_daily || game.facts.begun.is_some());

    let mut games = tries.iter().rev().filter_map(|game| cx.find_game(&game.id));
    let found = games.find(|game| game.has_lines_of(&visited));
    let has_moves = !visited.tree().is_empty();
    let Some(mut game) = found else {
        if has_moves {
            visited.open_at(&visited.clone());
        }
        return cx.begin(visited);
    };
    challenge::attach(cx, &mut game, &visited);
    let is_as_opened = has_moves && game.open_at(&visited);
    if has_moves {
        cx.save(&game);
    }
    let is_resumed = game.facts.begun.is_some() && !is_as_opened;
    let mut done = cx.arrive_at(game.clone(), is_resumed.then_some(visited));
    if let Some(mut arrival) = cx.arrival.take(&game) {
        arrival.is_won_daily = is_won_daily;
        cx.arrival.set(&game, arrival);
    }
    // Such a table's own prompt takes the place of the one that would say this.
    let table = game.table();
    if is_won_daily && (Status::of(table) != Status::Playing || table.formality().is_some()) {
        done.say = Some(say!(cx.words, "daily-won-before"));
    }
    done
}
