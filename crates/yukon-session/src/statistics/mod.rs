//! Statistics and the list of past games. Both are worked out from the stored games each time, so
//! that nothing can be counted twice.

pub(crate) mod messages;
mod tally;
mod wording;

use yukon_core::Rules;
use yukon_library::ledger::{Entry, Program};
use yukon_library::{GameId, Reading};

use crate::context::{Context, PAGE_LENGTH};
use crate::skill::{Record, unmeasured};
use messages::{PastGame, Statistics};

/// Which games a list has.
#[derive(Clone, Copy)]
pub(crate) enum Listed {
    All,
    Of(Rules),
    Unfinished,
    /// The unfinished games, and then those that were given up.
    Unwon,
}

/// It also finds the games that the player's skill is waiting for.
pub(crate) fn read_statistics(
    cx: &mut Context,
    rules: Rules,
) -> Reading<(Statistics, Vec<GameId>)> {
    let totals = Vec::from_iter(Program::all().map(|it| (it, cx.library.totals_from(it))));
    let (words, now, in_play) =
        (cx.words.clone(), cx.now, cx.in_play.game().map(|it| it.id.clone()));
    let drill = cx.library.logbook().latest_drill();
    cx.library.read_all(move |entries| {
        let has_set_best_time =
            in_play.as_ref().is_some_and(|id| tally::holds_best_time(rules, &entries, id));
        let stats = wording::statistics(
            &words,
            tally::tally(rules, &entries, &totals, now),
            has_set_best_time,
        );
        match rules {
            Rules::Yukon => (
                wording::with_skill(&words, stats, &Record::of(&entries), drill),
                unmeasured(&entries),
            ),
            Rules::Russian | Rules::Alaska => (stats, Vec::new()),
        }
    })
}

/// A page of the games that count, newest first.
pub(crate) fn read_history(
    cx: &mut Context,
    listed: Listed,
    skip: Option<usize>,
    limit: Option<usize>,
) -> Reading<Vec<PastGame>> {
    let (words, utc_offset) = (cx.words.clone(), cx.now.utc_offset);
    let is_listed = move |Entry { game, .. }: &&Entry| match listed {
        Listed::All => game.facts.counts(),
        Listed::Of(rules) => game.facts.counts() && game.rules == rules,
        Listed::Unfinished | Listed::Unwon => game.facts.is_unfinished(),
    };
    cx.library.read_all(move |entries| {
        let follows = |it: &&Entry| {
            matches!(listed, Listed::Unwon) && it.game.facts.counts() && it.game.facts.is_lost()
        };
        let newest_first = || entries.iter().rev();
        let games = newest_first().filter(is_listed).chain(newest_first().filter(follows));
        let page = games.skip(skip.unwrap_or(0)).take(limit.unwrap_or(PAGE_LENGTH));
        page.map(|entry| wording::past_game(&words, entry, utc_offset)).collect()
    })
}
