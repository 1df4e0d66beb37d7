//! The search: play until stuck, learn why, take back the cause.

use yukon_core::Position;

use crate::bits::{DECK, Index, KINGS, each, has, hosts_of, twin};
use crate::dead_ends::DeadEnds;
use crate::pattern::{Ban, Facts, Pattern};
use crate::start::Start;
use crate::state::{State, Step, seating};
use crate::{Limits, Verdict, deadlock, footing, line, order, shortcut};

#[cfg(test)]
mod tests;

/// A search that can be stopped and resumed. Its verdict and line do not depend on where it stops.
///
/// ```
/// use yukon_core::Deal;
/// use yukon_solver::{Limits, Search, Verdict};
///
/// let position = "20".parse::<Deal>()?.layout().start();
/// let mut search = Search::new(&position, Limits::default());
/// let verdict = loop {
///     if let Some(verdict) = search.advance(5_000) {
///         break verdict;
///     }
///     // A front end would look for a key here.
/// };
/// assert_eq!(verdict, Verdict::Unwinnable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    position: Position,
    start: Start,
    state: State,
    /// The states that led to `state`, from the start on.
    path: Vec<State>,
    /// The steps found to be barred in `state`.
    bans: Vec<Ban>,
    /// Room for all the bans that bear on a deadlock.
    reasons: Vec<Ban>,
    dead_ends: DeadEnds,
    nodes: u64,
    most_nodes: u64,
    verdict: Option<Verdict>,
}

impl Search {
    /// Prepares to search a position.
    pub fn new(position: &Position, limits: Limits) -> Search {
        let start = Start::new(position);
        Search {
            position: position.clone(),
            state: State::first(&start),
            start,
            path: Vec::with_capacity(2 * 52 + 1),
            bans: Vec::new(),
            reasons: Vec::new(),
            dead_ends: DeadEnds::new(limits.memory),
            nodes: 0,
            most_nodes: limits.nodes,
            verdict: (!position.unknown().is_empty()).then_some(Verdict::Unknown),
        }
    }

    /// Thinks for about this many nodes, and gives the verdict once there is one.
    pub fn advance(&mut self, nodes: u64) -> Option<Verdict> {
        let pause = self.nodes.saturating_add(nodes);
        while self.verdict.is_none() {
            if self.state.home == DECK {
                self.path.push(self.state);
                shortcut::drop_needless_steps(&self.start, &mut self.path);
                let line = line::write(self.position.clone(), &self.start, &self.path);
                debug_assert!(line.is_some(), "the rules refuse the win of\n{}", self.position);
                self.verdict = Some(line.map_or(Verdict::Unknown, Verdict::Winnable));
            } else if self.nodes >= self.most_nodes {
                self.verdict = Some(Verdict::Unknown);
            } else if self.nodes >= pause {
                break;
            } else if !self.try_a_step() {
                self.verdict = self.retreat();
            }
        }
        self.verdict.clone()
    }

    /// The work done so far. A node is a step tried, or a like share of explaining a deadlock.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Plays or bans the most promising step. False if every step is banned.
    fn try_a_step(&mut self) -> bool {
        let mut leaving = self.state.may_leave(&self.start);
        let mut going_home = self.state.may_go_home();
        for ban in &self.bans {
            leaving &= !ban.leaving;
            going_home &= !ban.going_home;
        }
        let Some(step) = order::best_step(&self.start, &self.state, leaving, going_home) else {
            return false;
        };
        self.nodes += 1;
        match self.attempt(step) {
            Ok(next) => {
                self.path.push(std::mem::replace(&mut self.state, next));
                self.bans.retain(|ban| !ban.pattern.is_escaped(next.gone, next.home));
            }
            Err(pattern) => self.bans.push(Ban::new(step, pattern)),
        }
        true
    }

    /// The state after a step, or why it is banned. A card that joins its twin tries both hosts.
    fn attempt(&mut self, step: Step) -> Result<State, Pattern> {
        footing::check(&self.start, &self.state, step)?;
        match step {
            Step::Leave(card) if has(self.state.guests() & !KINGS, twin(card)) => self.join(card),
            _ => self.look_ahead(step).map_err(|dead_end| dead_end.before(step)),
        }
    }

    fn join(&mut self, card: Index) -> Result<State, Pattern> {
        let mut both_barred = Pattern::default();
        for host in each(hosts_of(card)) {
            let step = Step::Join(card, host);
            let barred = match footing::check(&self.start, &self.state, step) {
                Err(trap) => trap,
                Ok(()) => match self.look_ahead(step) {
                    Ok(next) => return Ok(next),
                    Err(dead_end) if dead_end.done.seatings & seating(card, host) == 0 => {
                        return Err(dead_end.before(step));
                    }
                    Err(dead_end) => dead_end.before(step),
                },
            };
            both_barred = both_barred.and(barred);
        }
        Err(both_barred)
    }

    /// The state after a step, or the dead end that it is in.
    fn look_ahead(&mut self, step: Step) -> Result<State, Pattern> {
        let next = self.state.after(&self.start, step);
        self.dead_ends.entered(&self.state, &next).map_or(Ok(next), Err)
    }

    /// Learns a dead end from a stuck state, and goes back to the last state outside it.
    fn retreat(&mut self) -> Option<Verdict> {
        self.reasons.clear();
        self.reasons.extend(self.bans.iter().copied().chain(self.dead_ends.bans(&self.state)));
        // This weight keeps the time of a node much the same in easy and hard searches.
        self.nodes += 12 + self.reasons.len() as u64;
        let dead_end = deadlock::explain(&self.start, &self.path, &self.state, &mut self.reasons);
        while dead_end.done.without(Facts::of(&self.state)).is_empty() {
            match self.path.pop() {
                Some(earlier) => self.state = earlier,
                None => return Some(Verdict::Unwinnable),
            }
        }
        let facts = Facts::of(&self.state);
        self.bans.retain(|ban| ban.pattern.done.without(facts).is_empty());
        (!self.dead_ends.add(dead_end, &self.state)).then_some(Verdict::Unknown)
    }
}
