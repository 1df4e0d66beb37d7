//! Turns one stuck state into a pattern of many lost states.
//!
//! A *deadlock* is a set of things to be done, each of which waits for another in the set. None
//! can be the first, and a win needs them all. It is caused by the facts that take up room: a
//! guest fills a host, and a host that went home is missing. Every state with those facts, and
//! with nothing of the set done, is lost, whatever else has happened in it.

use crate::bits::{DECK, lowest};
use crate::crux;
use crate::pattern::{Ban, Facts, Pattern};
use crate::relaxation::Relaxation;
use crate::start::Start;
use crate::state::State;
use crate::suspects::{FULL_SUSPICION, Suspects};

/// A pattern of lost states that holds `stuck`, in which every step lacks room or is banned.
/// `path` led to it. The bans that played no part are removed.
///
/// The latest facts are excused first, so that the search goes back as far as it can. Given
/// suspects, it keeps the blame on them and on cards gone home, so that dead ends are alike and
/// combine well.
pub fn explain(
    start: &Start,
    path: &[State],
    stuck: &State,
    bans: &mut Vec<Ban>,
    suspects: Option<&Suspects>,
) -> Pattern {
    let steps = std::iter::once(stuck).chain(path.iter().rev()).zip(path.iter().rev());
    let facts =
        steps.flat_map(|(later, earlier)| Facts::of(later).without(Facts::of(earlier)).parts());
    let facts = facts.filter(|fact| !fact.is_empty());
    let deadlock = match suspects {
        None => blame(start, stuck, bans, facts),
        Some(suspects) => blame(
            start,
            stuck,
            bans,
            least_suspect_first(facts, Facts::harmless(stuck, start), suspects),
        ),
    };
    bans.retain(|ban| ban.pattern.covers(deadlock));
    let done = deadlock.done.without(Facts::of(path.first().unwrap_or(stuck)));
    // A ban need not blame the facts that are left out here.
    Pattern { done: done.without(done.implied(start)), ..crux::find(start, deadlock, bans) }
}

/// Excuses each fact in turn that a deadlock can do without.
fn blame(
    start: &Start,
    stuck: &State,
    bans: &[Ban],
    facts: impl Iterator<Item = Facts>,
) -> Pattern {
    let mut blamed = Facts::of(stuck);
    let mut relaxation = Relaxation::new([stuck.gone, stuck.home, stuck.cleared], bans, blamed);
    facts.for_each(|fact| {
        if let Some(wider) = relaxation.widened(start, bans, blamed.without(fact)) {
            (relaxation, blamed) = (wider, blamed.without(fact));
        }
    });
    Pattern { done: blamed, in_place: DECK & !relaxation.gone, not_home: DECK & !relaxation.home }
}

fn least_suspect_first(
    facts: impl Iterator<Item = Facts>,
    harmless: Facts,
    suspects: &Suspects,
) -> impl Iterator<Item = Facts> {
    let weight = |fact: Facts| match fact {
        _ if fact.without(harmless).is_empty() => -1000,
        Facts { home: 1.., .. } => 400,
        Facts { seatings: 1.., .. } => 0,
        _ => 100 * suspects.suspicion(lowest(fact.gone)) / FULL_SUSPICION,
    };
    let mut weighed: Vec<_> =
        facts.zip(0..).map(|(fact, age)| (age + weight(fact), fact)).collect();
    weighed.sort_by_key(|&(weight, _)| weight);
    weighed.into_iter().map(|(_, fact)| fact)
}
