//! Fair deals. One can take seconds to find, so the next of each level is found in the background
//! and kept in the library's reserve.

use std::sync::{Arc, Weak};

use yukon_coach::Difficulty;
use yukon_core::{Deal, Rules};
use yukon_library::Level;
use yukon_library::game::Game;

use super::fair_search::FairSearch;
use super::rating::level_of;
use crate::context::Context;
use crate::messages::{Command, FollowUp};
use crate::work::{Soon, Work};

const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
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
    let wanted = Vec::from_iter(levels.iter().copied().map(level_of));
    if let Some((deal, level)) = cx.library.take_reserved(rules, &wanted) {
        return Soon::Now(game_of(deal, level).into());
    }
    let ticket = Arc::new(());
    (cx.fair_deals.awaited, cx.fair_deals.preparing) = (Arc::downgrade(&ticket), Arc::new(()));
    Soon::After(Awaited {
        search: FairSearch::new(rules, levels[0], cx.random.next()),
        _ticket: ticket,
    })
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
        Some(Preparation { search: FairSearch::new(rules, level, cx.random.next()), ticket })
    }

    pub fn keep(self, cx: &mut Context, found: Option<Deal>) {
        if let Some(deal) = found {
            cx.library.reserve(deal, level_of(self.search.wanted()));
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

/// What the reserve needs most. It holds every level, so that choosing another costs no wait.
fn lacking(cx: &mut Context) -> Option<(Rules, Difficulty)> {
    if !cx.settings.deals_fairly() || cx.fair_deals.awaited.strong_count() > 0 {
        return None;
    }
    let rules = cx.next_rules();
    let reserved = cx.library.reserved_levels(rules);
    let mut levels = chosen_level(cx).into_iter().chain(LEVELS);
    levels.find(|&level| !reserved.contains(&level_of(level))).map(|level| (rules, level))
}
