//! Fair deals. One can take seconds to find, so they are found in the background and kept in the
//! library's reserve. When that has none, the player gets one of the [`starters`].

use std::sync::{Arc, Weak};

use yukon_coach::{Difficulty, FairSearch};
use yukon_core::{Deal, Rules};
use yukon_library::game::Game;
use yukon_library::{Level, Random, Reserve};

use super::rating::level_of;
use super::starters;
use crate::context::Context;
use crate::messages::{Command, FollowUp};
use crate::work::{Soon, Work};

/// The reserve keeps a deal of a level for each starter that was needed, up to so many.
const MOST_RESERVED: usize = 4;
/// The cards that were just dealt come to rest first.
const PREPARE_AFTER_MS: u64 = 500;

/// The search for a deal that the player is waiting for, as every starter has been used.
pub(crate) struct Awaited {
    search: FairSearch,
    _ticket: Arc<()>,
}

/// The search for a deal for the reserve. It gives way to any later search.
pub(crate) struct Preparation {
    search: FairSearch,
    ticket: Weak<()>,
}

pub(super) fn next(cx: &mut Context) -> Soon<Box<Game>, Awaited> {
    let (rules, levels, coach) = (cx.settings.rules, levels_to_deal(cx), starters::fingerprint());
    let Context { library, random, fair_deals, .. } = cx;
    fair_deals.asked_for += 1;
    let kinds = || levels.iter().map(|&level| (rules, level_of(level)));
    let taken = library
        .change_reserve(&coach, |reserve| kinds().find_map(|kind| take(kind, reserve, random)))
        // If nothing can be stored, a starter that may come again is better than a wait.
        .or_else(|| starters::unused(kinds().next()?, &library.reserve(&coach), random));
    if let Some((deal, level)) = taken {
        return Soon::Now(game_of(deal, level).into());
    }
    let ticket = Arc::new(());
    (cx.fair_deals.awaited, cx.fair_deals.preparing) = (Arc::downgrade(&ticket), Arc::new(()));
    Soon::After(Awaited { search: search(cx, rules, levels[0]), _ticket: ticket })
}

pub(crate) fn follow_up(cx: &mut Context) -> Option<FollowUp> {
    let (rules, level, kept) = lacking(cx)?;
    let key = format!("prepare {} {level:?} {kept} {}", rules.key(), cx.fair_deals.asked_for);
    Some(FollowUp { key, command: Command::Prepare, after_ms: PREPARE_AFTER_MS })
}

impl Preparation {
    /// There is none if the reserve is full.
    pub fn new(cx: &mut Context) -> Option<Preparation> {
        let (rules, level, _) = lacking(cx)?;
        cx.fair_deals.preparing = Arc::new(());
        let ticket = Arc::downgrade(&cx.fair_deals.preparing);
        Some(Preparation { search: search(cx, rules, level), ticket })
    }

    pub fn keep(self, cx: &mut Context, found: Option<Deal>) {
        if let Some(deal) = found {
            cx.library.change_reserve(&starters::fingerprint(), |reserve| {
                reserve.deals.push((deal, level_of(self.search.wanted())));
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

fn take(kind: (Rules, Level), reserve: &mut Reserve, random: &mut Random) -> Option<(Deal, Level)> {
    match reserve.deals.iter().position(|&(deal, level)| (deal.rules(), level) == kind) {
        Some(place) => Some(reserve.deals.remove(place)),
        None => {
            starters::unused(kind, reserve, random).inspect(|&it| reserve.used_starters.push(it))
        }
    }
}

fn game_of(deal: Deal, level: Level) -> Game {
    let mut game = Game::dealt(deal, None);
    game.facts.level = Some(level);
    game
}

fn chosen_level(cx: &Context) -> Option<Difficulty> {
    Difficulty::ALL.into_iter().find(|&level| level_of(level) == cx.settings.difficulty)
}

/// The level that the next deal should have, and then any others that will do.
fn levels_to_deal(cx: &mut Context) -> Vec<Difficulty> {
    match chosen_level(cx) {
        Some(level) => vec![level],
        None if cx.library.bookmark().current.is_none() => vec![Difficulty::Easy],
        None => {
            let mut levels = Difficulty::ALL.to_vec();
            levels.rotate_left((cx.random.next() % Difficulty::ALL.len() as u64) as usize);
            levels
        }
    }
}

/// What to look for next, and how many of those are kept. No work goes into a level never played.
fn lacking(cx: &mut Context) -> Option<(Rules, Difficulty, usize)> {
    if !cx.settings.deals_fairly() || cx.fair_deals.awaited.strong_count() > 0 {
        return None;
    }
    let (rules, reserve) = (cx.next_rules(), cx.library.reserve(&starters::fingerprint()));
    let count = |deals: &[(Deal, Level)], level| {
        deals.iter().filter(|it| (it.0.rules(), it.1) == (rules, level_of(level))).count()
    };
    let wanted = |level| count(&reserve.used_starters, level).min(MOST_RESERVED);
    let kept = Difficulty::ALL.map(|level| (rules, level, count(&reserve.deals, level)));
    kept.into_iter().filter(|&(_, level, kept)| kept < wanted(level)).min_by_key(|it| it.2)
}
