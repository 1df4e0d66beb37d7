//! Fair deals. One can take seconds to find, so the library keeps a few of each level in reserve. The
//! first are [`starters`], and each that is dealt is replaced by a search in the background.

use std::sync::{Arc, Weak};

use yukon_coach::{Difficulty, FairSearch};
use yukon_core::{Deal, Rules};
use yukon_library::game::Game;
use yukon_library::{Level, Random};

use super::rating::level_of;
use super::starters;
use crate::context::Context;
use crate::messages::{Command, FollowUp};
use crate::work::{Soon, Work};

const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
/// The reserve holds so many of each game and level, for a player who deals several times in a row.
const RESERVED: usize = 8;
/// The cards that were just dealt come to rest first.
const PREPARE_AFTER_MS: u64 = 500;

/// The search for a deal that the player is waiting for.
pub(crate) struct Awaited {
    search: FairSearch,
    _ticket: Arc<()>,
}

/// The search for a deal for the reserve. It gives way to any later search.
pub(crate) struct Preparation {
    search: FairSearch,
    ticket: Weak<()>,
}

/// The next fair deal, from the reserve if that has one.
pub(super) fn next(cx: &mut Context) -> Soon<Box<Game>, Awaited> {
    let (rules, levels) = (cx.settings.rules, levels_to_deal(cx));
    cx.fair_deals.asked_for += 1;
    let taken = change_reserve(cx, |deals| {
        let first_of = |&level| deals.iter().position(|kept| is_of(kept, rules, level));
        levels.iter().find_map(first_of).map(|place| deals.remove(place))
    });
    if let Some((deal, level)) = taken {
        return Soon::Now(game_of(deal, level).into());
    }
    let ticket = Arc::new(());
    (cx.fair_deals.awaited, cx.fair_deals.preparing) = (Arc::downgrade(&ticket), Arc::new(()));
    Soon::After(Awaited { search: search(cx, rules, levels[0]), _ticket: ticket })
}

pub(crate) fn follow_up(cx: &mut Context) -> Option<FollowUp> {
    let (rules, level) = lacking(cx)?;
    let key = format!("prepare {} {level:?} {}", rules.key(), cx.fair_deals.asked_for);
    Some(FollowUp { key, command: Command::Prepare, after_ms: PREPARE_AFTER_MS })
}

impl Preparation {
    /// There is none if the reserve is full.
    pub fn new(cx: &mut Context) -> Option<Preparation> {
        let (rules, level) = lacking(cx)?;
        cx.fair_deals.preparing = Arc::new(());
        let ticket = Arc::downgrade(&cx.fair_deals.preparing);
        Some(Preparation { search: search(cx, rules, level), ticket })
    }

    pub fn keep(self, cx: &mut Context, found: Option<Deal>) {
        if let Some(deal) = found {
            change_reserve(cx, |deals| {
                deals.push((deal, level_of(self.search.wanted())));
                Some(())
            });
        }
    }
}

impl Work for Preparation {
    type Found = Option<Deal>;

    fn advance(&mut self) -> Option<Option<Deal>> {
        if self.ticket.strong_count() == 0 { Some(None) } else { self.search.advance().map(Some) }
    }
}

impl Work for Awaited {
    type Found = Game;

    fn advance(&mut self) -> Option<Game> {
        Some(game_of(self.search.advance()?, level_of(self.search.wanted())))
    }
}

fn search(cx: &mut Context, rules: Rules, level: Difficulty) -> FairSearch {
    let mut random = Random(cx.random.next());
    FairSearch::new(level, move || random.deal().under(rules))
}

fn change_reserve<T>(
    cx: &mut Context,
    change: impl FnOnce(&mut Vec<(Deal, Level)>) -> Option<T>,
) -> Option<T> {
    let first = || starters::draw(RESERVED, &mut cx.random);
    cx.library.change_reserve(&starters::fingerprint(), first, change)
}

fn is_of(kept: &(Deal, Level), rules: Rules, level: Difficulty) -> bool {
    kept.0.rules() == rules && kept.1 == level_of(level)
}

fn game_of(deal: Deal, level: Level) -> Game {
    let mut game = Game::dealt(deal, None);
    game.facts.level = Some(level);
    game
}

fn chosen_level(cx: &Context) -> Option<Difficulty> {
    LEVELS.into_iter().find(|&level| level_of(level) == cx.settings.difficulty)
}

/// The level that the next deal should have, and then any others that will do.
fn levels_to_deal(cx: &mut Context) -> Vec<Difficulty> {
    match chosen_level(cx) {
        Some(level) => vec![level],
        None if cx.library.bookmark().current.is_none() => vec![Difficulty::Easy],
        None => {
            let mut levels = LEVELS.to_vec();
            levels.rotate_left((cx.random.next() % LEVELS.len() as u64) as usize);
            levels
        }
    }
}

/// What the reserve has fewest of. It lacks nothing until the first deal is taken from it.
fn lacking(cx: &mut Context) -> Option<(Rules, Difficulty)> {
    if !cx.settings.deals_fairly() || cx.fair_deals.awaited.strong_count() > 0 {
        return None;
    }
    let (rules, deals) = (cx.next_rules(), cx.library.reserve(&starters::fingerprint())?);
    let count = |&level: &Difficulty| deals.iter().filter(|kept| is_of(kept, rules, level)).count();
    let level = LEVELS.into_iter().min_by_key(count).filter(|level| count(level) < RESERVED)?;
    Some((rules, level))
}
