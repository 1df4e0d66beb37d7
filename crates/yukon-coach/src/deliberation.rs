//! The course of one hint: the plain cases, the solver if all is known, the best plan,
//! then a search of everything.

use yukon_core::{Move, Position, Table};
use yukon_solver::Verdict;

use crate::advice::explain;
use crate::audit::Audit;
use crate::chance::Chance;
use crate::endgame::Endgame;
use crate::engine::sketch::{Action, Sketch};
use crate::engine::sweep::{Finding, Sweep};
use crate::lookahead::{Candidate, Lookahead, Mind};
use crate::relatives::{self, Counsel};
use crate::route::Route;
use crate::{Advice, Reason};

/// A slice of a search of everything visits this many sketches, or this many real tables.
const SWEEP_STATES: usize = 2_000;
const AUDIT_TABLES: usize = 100;
/// How many such slices a hint gets.
const SLICES: usize = 300;

/// The coach's hint for what a player sees.
///
/// Following hints never repeats a position, and ends with the game won or stuck.
pub fn advise(table: &Table) -> Advice {
    HintSearch::new(table).finish()
}

/// The moves of a game played by hints alone, each plan to its end. The game ends won or stuck, or
/// else where a card that the position does not know would turn up.
pub fn follow_hints(start: &Position) -> Vec<Move> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    let mut mind = Mind::default();
    loop {
        let table = position.table();
        // A safe move needs no thought, since its chance is not asked for.
        let plain = table.formality().or_else(|| Some(vec![table.safe_home_move()?]));
        let plan = plain.unwrap_or_else(|| {
            let mut deliberation = HintSearch::with(table, std::mem::take(&mut mind));
            let advice = deliberation.finish();
            mind = deliberation.mind;
            advice.plan
        });
        if plan.is_empty() {
            return moves;
        }
        for step in plan {
            match position.play(step) {
                Ok(_) => moves.push(step),
                Err(_) => return moves,
            }
        }
    }
}

/// [`advise`] in slices, for a host that must not block.
///
/// ```
/// # let position = "1".parse::<yukon_core::Deal>()?.layout().start();
/// let mut deliberation = yukon_coach::HintSearch::new(position.table());
/// let advice = loop {
///     if let Some(advice) = deliberation.advance() {
///         break advice;
///     }
/// };
/// assert_eq!(advice, yukon_coach::advise(position.table()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct HintSearch {
    table: Table,
    sketch: Sketch,
    avoided: Vec<Move>,
    barred: Vec<Action>,
    /// Whether the solver has proved the game lost.
    is_lost: bool,
    /// The best value of a plan for which no moves were found. Play often comes upon them.
    missed: f32,
    mind: Mind,
    stage: Stage,
    /// Plans still to try in the real game, the best last.
    plans: Vec<Candidate>,
    /// The searches to try when those run out, the first last.
    fallbacks: Vec<Fallback>,
    slices: usize,
}

#[derive(Clone, Copy, Debug)]
enum Fallback {
    Sweep,
    Audit,
}

#[derive(Clone, Debug)]
enum Stage {
    Glancing,
    /// The table is not Yukon's.
    Consulting(Box<Counsel>),
    Solving(Endgame),
    Ranking(Lookahead),
    /// Finding the moves for a plan of this value.
    Routing(Route, f32),
    Sweeping(Sweep),
    Auditing(Audit),
    Done(Advice),
}

impl HintSearch {
    /// Prepares to think about a table.
    pub fn new(table: &Table) -> HintSearch {
        HintSearch::with(table, Mind::default())
    }

    /// Prepares to find the best advice that does without these moves, as after taking one back.
    /// A card that may not go on one host may not go on its twin either, a hop away.
    ///
    /// Moves that lose nothing are still advised: hops, safe moves home, and those of a proved
    /// win. If no card can turn up without the moves, the reason is [`Reason::NoWayFound`], and
    /// the plan has one of them only if nothing else can be played.
    pub fn avoiding(table: &Table, moves: &[Move]) -> HintSearch {
        let barred = moves.iter().filter_map(|&step| Action::of(table, step)).collect();
        HintSearch { avoided: moves.to_vec(), barred, ..HintSearch::new(table) }
    }

    /// Thinks for a few milliseconds at most. Gives the advice once it is ready, and ever after.
    pub fn advance(&mut self) -> Option<Advice> {
        let next = match &mut self.stage {
            Stage::Done(advice) => return Some(advice.clone()),
            Stage::Glancing => Some(self.glance()),
            Stage::Consulting(counsel) => {
                counsel.advance().map(|(reason, plan, chance)| self.conclude(reason, plan, chance))
            }
            Stage::Solving(endgame) => endgame.advance().map(|verdict| self.accept(verdict)),
            Stage::Ranking(lookahead) => lookahead.advance(&mut self.mind).map(|plans| {
                self.plans.extend(plans.into_iter().rev());
                self.next_plan()
            }),
            Stage::Routing(route, value) => {
                let found = route.advance().then(|| (route.moves(), *value));
                found.map(|(moves, value)| self.adopt(moves, value))
            }
            Stage::Sweeping(sweep) => {
                let finding = sweep.advance(SWEEP_STATES);
                self.consider(finding)
            }
            Stage::Auditing(audit) => {
                let finding = audit.advance(AUDIT_TABLES);
                self.consider(finding)
            }
        };
        if let Some(next) = next {
            self.stage = next;
        }
        None
    }

    pub(crate) fn with(table: &Table, mind: Mind) -> HintSearch {
        HintSearch {
            table: table.clone(),
            sketch: Sketch::of(table),
            avoided: Vec::new(),
            barred: Vec::new(),
            is_lost: false,
            missed: 0.0,
            mind,
            stage: Stage::Glancing,
            plans: Vec::new(),
            fallbacks: vec![Fallback::Audit, Fallback::Sweep],
            slices: 0,
        }
    }

    pub(crate) fn take_mind(&mut self) -> Mind {
        std::mem::take(&mut self.mind)
    }

    fn finish(&mut self) -> Advice {
        loop {
            if let Some(advice) = self.advance() {
                return advice;
            }
        }
    }

    fn glance(&mut self) -> Stage {
        if self.table.is_won() {
            self.conclude(Reason::Won, Vec::new(), Chance::WON)
        } else if let Some(finish) = self.table.formality() {
            Stage::Done(Advice::new(&self.table, Reason::Wins, finish, Chance::WON))
        } else if relatives::covers(&self.table) {
            Stage::Consulting(Box::new(Counsel::new(&self.table, &self.avoided)))
        } else if Endgame::is_reached(&self.table) {
            Stage::Solving(Endgame::new(&self.table))
        } else {
            self.rank()
        }
    }

    fn accept(&mut self, verdict: Verdict) -> Stage {
        self.is_lost = verdict == Verdict::Unwinnable;
        if let Verdict::Winnable(plan) = verdict
            && let Some(reason) = self.reason(&plan)
        {
            self.conclude(reason, plan, Chance::WON)
        } else if self.is_lost && self.table.unseen().is_empty() {
            self.resign(Reason::NoWayForward)
        } else {
            self.rank()
        }
    }

    fn rank(&mut self) -> Stage {
        Stage::Ranking(Lookahead::new(&self.sketch, &self.barred, &mut self.mind))
    }

    fn next_plan(&mut self) -> Stage {
        if let Some(plan) = self.plans.pop() {
            return Stage::Routing(Route::new(&self.table, &plan.actions), plan.value);
        }
        match self.fallbacks.pop() {
            Some(Fallback::Sweep) => Stage::Sweeping(Sweep::new(&self.sketch, &self.barred)),
            Some(Fallback::Audit) if self.barred.is_empty() => {
                Stage::Auditing(Audit::new(&self.table))
            }
            _ => self.resign(Reason::NoWayFound),
        }
    }

    /// Advises a plan if the real game can follow it.
    fn adopt(&mut self, moves: Option<Vec<Move>>, value: f32) -> Stage {
        match moves.and_then(|moves| Some((self.reason(&moves)?, moves))) {
            Some((Reason::Wins, moves)) => self.conclude(Reason::Wins, moves, Chance::WON),
            Some((reason, moves)) => self.conclude(reason, moves, self.chance(value)),
            None => {
                self.missed = self.missed.max(value);
                self.next_plan()
            }
        }
    }

    fn consider(&mut self, finding: Finding) -> Option<Stage> {
        self.slices += 1;
        match finding {
            Finding::Way(actions) => {
                self.plans.push(self.mind.glance(&self.sketch, actions));
                Some(self.next_plan())
            }
            Finding::Exhausted => Some(self.resign(Reason::NoWayForward)),
            Finding::Unfinished if self.slices < SLICES => None,
            _ => Some(self.resign(Reason::NoWayFound)),
        }
    }

    fn resign(&self, reason: Reason) -> Stage {
        let progress = |barred| Route::any_progress(&self.table, barred);
        let chance =
            if reason == Reason::NoWayFound { self.chance(self.missed) } else { Chance::LOST };
        match progress(&self.barred).or_else(|| progress(&[])) {
            Some(plan) => self.conclude(reason, plan, chance),
            None => self.conclude(Reason::Stuck, Vec::new(), Chance::LOST),
        }
    }

    /// A safe move comes before any plan, and leaves the chance as it is.
    fn conclude(&self, reason: Reason, plan: Vec<Move>, chance: Chance) -> Stage {
        let safe = self.table.safe_home_move().map(|safe| (Reason::SafeHome, vec![safe]));
        let (reason, plan) = safe.unwrap_or((reason, plan));
        Stage::Done(Advice::new(&self.table, reason, plan, chance))
    }

    /// The reason for a plan that reaches the next turn-up or, if none is left, the win.
    fn reason(&self, plan: &[Move]) -> Option<Reason> {
        if self.table.unseen().is_empty() { Some(Reason::Wins) } else { explain(&self.table, plan) }
    }

    fn chance(&self, value: f32) -> Chance {
        if self.is_lost { Chance::LOST } else { Chance::estimated(&self.sketch, value) }
    }
}
