//! The search: play until stuck, learn why, take back the cause.

use yukon_core::Position;

use crate::bits::{Cards, DECK, Index, KINGS, has, hosts_of, lowest, twin};
use crate::dead_ends::DeadEnds;
use crate::leniency::Leniency;
use crate::pattern::{Ban, Facts, Pattern};
use crate::proof::Notes;
use crate::room::Room;
use crate::start::Start;
use crate::state::{MOST_STEPS, State, Step, seating};
use crate::suits::Exhaustion;
use crate::suspects::{FULL_SUSPICION, Suspects};
use crate::{Limits, Verdict, deadlock, footing, line, loosening, order, shortcut, suits};

mod lenient;
mod misses;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_in_suit;

/// After this many dead ends a search is hard, and takes more pains over each.
const EASY_DEAD_ENDS: usize = 20;
/// A hard search starts over after this many dead ends, with all that it has learnt.
const ROUND: usize = 16;
/// After this many dead ends a search turns to lenient games.
const STRICT_DEAD_ENDS: usize = 1_000;
/// Holding a step against this many dead ends takes as long as the step itself.
const DEAD_ENDS_PER_NODE: usize = 4096;
/// Looking up the moves of a whole position takes as long as this many steps.
const NODES_PER_POSITION: usize = 4;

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
    suspects: Suspects,
    /// Kept while the search is of lenient games.
    leniency: Option<Box<Leniency>>,
    /// Kept only for a proof.
    notes: Option<Notes>,
    /// How often steps have won and no line was found for them.
    misses: u32,
    exhaustion: Option<Exhaustion>,
    nodes: u64,
    limits: Limits,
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
            path: Vec::with_capacity(MOST_STEPS + 1),
            bans: Vec::new(),
            reasons: Vec::new(),
            dead_ends: DeadEnds::new(limits.memory),
            suspects: Suspects::new(),
            leniency: None,
            notes: None,
            misses: 0,
            exhaustion: None,
            nodes: 0,
            limits,
            verdict: (!position.unknown().is_empty()).then_some(Verdict::Unknown),
        }
    }

    /// Thinks for about this many nodes, and gives the verdict once there is one.
    pub fn advance(&mut self, nodes: u64) -> Option<Verdict> {
        let pause = self.nodes.saturating_add(nodes);
        while self.verdict.is_none() {
            if self.state.home == DECK {
                self.verdict = self.finish();
            } else if self.nodes >= self.limits.nodes {
                self.verdict = Some(Verdict::Unknown);
            } else if self.nodes >= pause {
                break;
            } else if let Some(exhaustion) = &mut self.exhaustion {
                self.verdict = exhaustion.advance(&self.position, &self.start);
                self.spend(NODES_PER_POSITION);
            } else if !self.try_a_step() {
                self.verdict = self.retreat();
            }
        }
        self.verdict.clone()
    }

    /// The work done so far. A node is a step tried, or a like share of consulting dead ends and
    /// explaining deadlocks, so it takes much the same time however long the search has run.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches to the end, and gives the evidence too.
    pub(crate) fn prove(mut self) -> (Verdict, Option<String>) {
        self.notes = Some(Notes::default());
        let verdict = self.advance(u64::MAX).unwrap_or(Verdict::Unknown);
        let tour = self.exhaustion.as_ref().map_or(&[][..], Exhaustion::tour);
        let proof = self.notes.and_then(|notes| notes.write(&self.position, &verdict, tour));
        (verdict, proof)
    }

    /// Turns winning steps into a line.
    fn finish(&mut self) -> Option<Verdict> {
        self.path.push(self.state);
        if self.leniency.is_some() {
            self.tighten();
            return None;
        }
        if self.start.builds_in_suit() {
            return self.find_hops();
        }
        shortcut::drop_needless_steps(&self.start, &mut self.path);
        let line = line::write(self.position.clone(), &self.start, &self.path);
        debug_assert!(line.is_some(), "the rules refuse the win of\n{}", self.position);
        Some(line.map_or(Verdict::Unknown, Verdict::Winnable))
    }

    /// Counts work, which takes twice as long where cards build in suit.
    fn spend(&mut self, nodes: usize) {
        self.nodes += (nodes as u64) << u8::from(self.start.builds_in_suit());
    }

    fn is_hard(&self) -> bool {
        self.dead_ends.learnt() >= EASY_DEAD_ENDS || self.leniency.is_some()
    }

    /// What suspicion adds to a step's promise. Playing the suspects first ends a proof sooner,
    /// and playing them last finds a win sooner, so one round in four does that.
    fn worth_of_suspects(&self) -> i32 {
        match self.dead_ends.learnt() / ROUND % 4 {
            _ if !self.is_hard() => 0,
            1 => -200,
            _ => 300,
        }
    }

    /// Plays or bans the most promising step. False if every step is banned.
    fn try_a_step(&mut self) -> bool {
        let Room { mut leaving, mut going_home } = self.state.open_steps(&self.start);
        for ban in &self.bans {
            leaving &= !ban.leaving;
            going_home &= !ban.going_home;
        }
        if self.state.free != 0 {
            // A win that cheats only when it must shows best which cards matter.
            let honest = State { free: 0, ..self.state }.open_steps(&self.start);
            if leaving & honest.leaving | going_home & honest.going_home != 0 {
                (leaving, going_home) = (leaving & honest.leaving, going_home & honest.going_home);
            }
        }
        let worth = self.worth_of_suspects();
        let bias = |card| worth * self.suspects.suspicion(card) / FULL_SUSPICION;
        let step = match self.start.builds_in_suit() {
            true => suits::best_step(&self.start, &self.state, leaving, going_home, |card| {
                bias(card) + self.whim(card)
            }),
            false => order::best_step(&self.start, &self.state, leaving, going_home, bias),
        };
        let Some(step) = step else { return false };
        self.spend(1 + self.dead_ends.kept() / DEAD_ENDS_PER_NODE);
        match self.attempt(step) {
            Ok(next) => {
                self.path.push(std::mem::replace(&mut self.state, next));
                self.bans.retain(|ban| !ban.pattern.is_escaped(next.gone, next.home));
            }
            Err(ban) => self.bans.push(ban),
        }
        true
    }

    /// The state after a step, or why it is banned. A card that joins its twin tries both hosts.
    fn attempt(&mut self, step: Step) -> Result<State, Ban> {
        footing::check(&self.start, &self.state, step).map_err(|trap| Ban::new(step, trap))?;
        match step {
            _ if self.start.builds_in_suit() => self.look_ahead(step),
            Step::Leave(card) if has(self.state.guests() & !KINGS, twin(card)) => self.join(card),
            _ => self.look_ahead(step),
        }
    }

    fn join(&mut self, card: Index) -> Result<State, Ban> {
        let first = lowest(hosts_of(card));
        let mut barred = [Ban::default(); 2];
        for (host, ban) in [first, twin(first)].into_iter().zip(&mut barred) {
            let step = Step::Join(card, host);
            *ban = match footing::check(&self.start, &self.state, step) {
                Err(trap) => Ban::new(step, trap),
                Ok(()) => match self.look_ahead(step) {
                    Ok(next) => return Ok(next),
                    Err(ban) => {
                        let dead_end = self.dead_ends.get(ban.dead_ends[0]);
                        if dead_end.done.seatings & seating(card, host) == 0 {
                            return Err(ban);
                        }
                        ban
                    }
                },
            };
        }
        Err(barred[0].and(barred[1]))
    }

    /// The state after a step, unless it is in a dead end.
    fn look_ahead(&mut self, step: Step) -> Result<State, Ban> {
        let next = self.state.after(&self.start, step);
        match self.dead_ends.entered(self.path.len(), &self.state, &next) {
            Some((number, dead_end)) => Err(Ban::into_dead_end(step, number, dead_end)),
            None => Ok(next),
        }
    }

    /// Learns a dead end from a stuck state, and goes back to a state outside it.
    fn retreat(&mut self) -> Option<Verdict> {
        let dead_end = self.learn();
        if dead_end.done.is_empty() {
            return Some(Verdict::Unwinnable);
        }
        let notes = self.notes.as_ref().map_or(0, Notes::bytes);
        let is_very_hard = self.dead_ends.learnt() + 1 >= STRICT_DEAD_ENDS;
        if !self.dead_ends.has_room(notes + usize::from(is_very_hard) * Leniency::BYTES) {
            return Some(Verdict::Unknown);
        }
        let starts_over = self.is_hard() && self.dead_ends.learnt().is_multiple_of(ROUND);
        while (starts_over || dead_end.done.without(Facts::of(&self.state)).is_empty())
            && let Some(earlier) = self.path.pop()
        {
            self.state = earlier;
        }
        let facts = Facts::of(&self.state);
        self.bans.retain(|ban| ban.pattern.done.without(facts).is_empty());
        self.dead_ends.add(dead_end, &self.path, &self.state);
        if let Some(free) = self.leniency.as_mut().and_then(|leniency| leniency.after_dead_end()) {
            self.start_over(free);
        } else if self.dead_ends.learnt() == STRICT_DEAD_ENDS && self.leniency.is_none() {
            self.turn_lenient();
        } else if self.dead_ends.is_crowded() {
            self.dead_ends.forget_half();
            self.start_over(self.state.free);
        }
        None
    }

    /// Goes back to the start, of the game in which these cards are free.
    fn start_over(&mut self, free: Cards) {
        self.state = State { free, ..State::first(&self.start) };
        self.path.clear();
        self.bans.clear();
        self.dead_ends.set_aside(Facts::harmless(&self.state, &self.start));
    }

    /// A lost pattern that holds the stuck state.
    fn learn(&mut self) -> Pattern {
        let is_hard = self.is_hard();
        self.reasons.clone_from(&self.bans);
        self.dead_ends.list_bans(self.path.len(), &self.state, &mut self.reasons);
        // This weight keeps the time of a node much the same in easy and hard searches.
        self.spend(12 + self.reasons.len());
        let Search { start, path, state, reasons, dead_ends, notes, .. } = self;
        let mut dead_end =
            deadlock::explain(start, path, state, reasons, is_hard.then_some(&self.suspects));
        if let Some(notes) = notes {
            notes.deadlock(start, dead_end, reasons);
        }
        let banned = reasons.iter().fold(0, |cards, ban| cards | ban.leaving);
        if is_hard && !dead_end.done.is_empty() {
            if dead_ends.learnt() > STRICT_DEAD_ENDS {
                dead_ends.note_use(reasons);
            }
            // Dead ends that the stuck state has escaped bear on the earlier states of this one.
            reasons.retain(|ban| ban.dead_ends[0] == 0 || ban.dead_ends[1] != 0);
            let first = Facts::of(path.first().unwrap_or(state));
            dead_ends
                .list_bans_after(dead_end.done | dead_end.done.implied(start) | first, reasons);
            let harmless = Facts::harmless(state, start);
            dead_end =
                loosening::loosen(start, dead_end, harmless, reasons, |lacking, looser, bans| {
                    if let Some(notes) = notes {
                        notes.deadlock(start, lacking, bans);
                        notes.union(looser);
                    }
                });
        }
        if let Some(notes) = notes {
            notes.dead_end();
        }
        self.suspects.note(dead_end.done.gone | banned);
        dead_end
    }
}
