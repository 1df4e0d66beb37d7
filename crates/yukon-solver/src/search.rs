//! The search: play until stuck, learn why, take back the cause.

use yukon_core::Position;

use crate::bits::{Cards, DECK, Index, KINGS, bit, has, highest, lowest, twin, twins};
use crate::dead_ends::DeadEnds;
use crate::pattern::{Ban, Facts, Pattern};
use crate::start::Start;
use crate::state::{State, Step, seating};
use crate::{Limits, Verdict, deadlock, footing, line};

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
            state: start.state,
            start,
            path: Vec::with_capacity(2 * 52),
            bans: Vec::new(),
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
                let line = line::write(&self.position, &self.start, &self.path, &self.state);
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
        if leaving | going_home == 0 {
            return false;
        }
        self.nodes += 1;
        let home = self.state.home;
        let safe: Cards = going_home & ((home & twins(home)) << 4 | 15);
        let outcome = if safe != 0 || leaving == 0 {
            let card = lowest(if safe != 0 { safe } else { going_home });
            let ban = |pattern| Ban { leaving: 0, going_home: bit(card), pattern };
            self.try_home(card).map_err(ban)
        } else {
            let card = highest(leaving);
            let ban = |pattern| Ban { leaving: bit(card), going_home: 0, pattern };
            self.try_leaving(card).map_err(ban)
        };
        match outcome {
            Ok(next) => {
                self.path.push(std::mem::replace(&mut self.state, next));
                self.bans.retain(|ban| !ban.pattern.is_escaped(next.gone, next.home));
            }
            Err(ban) => self.bans.push(ban),
        }
        true
    }

    fn try_home(&mut self, card: Index) -> Result<State, Pattern> {
        let step = Step::Home(card);
        footing::check(&self.start, &self.state, step)?;
        self.look_ahead(step).map_err(|dead_end| dead_end.before(step))
    }

    fn try_leaving(&mut self, card: Index) -> Result<State, Pattern> {
        let step = Step::Leave(card);
        footing::check(&self.start, &self.state, step)?;
        if has(KINGS, card) || !has(self.state.guests(), twin(card)) {
            return self.look_ahead(step).map_err(|dead_end| dead_end.before(step));
        }
        let mut both_barred = Pattern::default();
        for host in [card + 4, twin(card + 4)] {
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
        let (dead_end, work) = deadlock::explain(&self.start, &self.path, &self.state, &self.bans);
        self.nodes += work / 16;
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
