//! The course of one hint: the plain cases, then the best plan, then a search of everything.

use yukon_core::{Move, Position, Table};

use crate::advice::explain;
use crate::audit::Audit;
use crate::engine::sketch::{Action, Sketch};
use crate::engine::sweep::{Finding, Sweep};
use crate::lookahead::{Lookahead, Mind};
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
    Deliberation::new(table).finish()
}

/// The moves of a game played by hints alone. It ends won or stuck, or else where a card that
/// the position does not know would turn up.
pub fn follow_hints(start: &Position) -> Vec<Move> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    let mut mind = Mind::default();
    loop {
        if let Some(finish) = position.table().formality() {
            return [moves, finish].concat();
        }
        let mut deliberation = Deliberation::with(position.table(), mind);
        match deliberation.finish().step {
            Some(step) if position.play(step).is_ok() => moves.push(step),
            _ => return moves,
        }
        mind = deliberation.mind;
    }
}

/// [`advise`] in slices, for a host that must not block.
///
/// ```
/// # let position = "1".parse::<yukon_core::Deal>()?.layout().start();
/// let mut deliberation = yukon_coach::Deliberation::new(position.table());
/// let advice = loop {
///     if let Some(advice) = deliberation.advance() {
///         break advice;
///     }
/// };
/// assert_eq!(advice, yukon_coach::advise(position.table()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deliberation {
    table: Table,
    sketch: Sketch,
    mind: Mind,
    stage: Stage,
    /// Plans still to try in the real game, the best last.
    plans: Vec<Vec<Action>>,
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
    Ranking(Lookahead),
    Routing(Route),
    Sweeping(Sweep),
    Auditing(Audit),
    Done(Advice),
}

impl Deliberation {
    /// Prepares to think about a table.
    pub fn new(table: &Table) -> Deliberation {
        Deliberation::with(table, Mind::default())
    }

    /// Thinks for a few milliseconds at most. Gives the advice once it is ready, and ever after.
    pub fn advance(&mut self) -> Option<Advice> {
        let next = match &mut self.stage {
            Stage::Done(advice) => return Some(advice.clone()),
            Stage::Glancing => Some(self.glance()),
            Stage::Ranking(lookahead) => lookahead.advance(&mut self.mind).map(|plans| {
                self.plans.extend(plans.into_iter().rev());
                self.next_plan()
            }),
            Stage::Routing(route) => {
                let moves = route.advance().then(|| route.moves());
                moves.map(|moves| self.adopt(moves))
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

    fn with(table: &Table, mind: Mind) -> Deliberation {
        Deliberation {
            table: table.clone(),
            sketch: Sketch::of(table),
            mind,
            stage: Stage::Glancing,
            plans: Vec::new(),
            fallbacks: vec![Fallback::Audit, Fallback::Sweep],
            slices: 0,
        }
    }

    fn finish(&mut self) -> Advice {
        loop {
            if let Some(advice) = self.advance() {
                return advice;
            }
        }
    }

    fn glance(&mut self) -> Stage {
        let (reason, plan) = if self.table.is_won() {
            (Reason::Won, Vec::new())
        } else if let Some(finish) = self.table.formality() {
            (Reason::Wins, finish)
        } else if let Some(safe) = self.table.safe_home_move() {
            (Reason::SafeHome, vec![safe])
        } else {
            return Stage::Ranking(Lookahead::new(&self.sketch, &mut self.mind));
        };
        Stage::Done(Advice::new(reason, plan))
    }

    fn next_plan(&mut self) -> Stage {
        if let Some(actions) = self.plans.pop() {
            return Stage::Routing(Route::new(&self.table, &actions));
        }
        match self.fallbacks.pop() {
            Some(Fallback::Sweep) => Stage::Sweeping(Sweep::new(&self.sketch)),
            Some(Fallback::Audit) => Stage::Auditing(Audit::new(&self.table)),
            None => self.resign(Reason::NoWayFound),
        }
    }

    /// Advises a plan if the real game can follow it.
    fn adopt(&mut self, moves: Option<Vec<Move>>) -> Stage {
        let advice = moves.and_then(|moves| match self.sketch.state.unseen() {
            0 => Some(Advice::new(Reason::Wins, moves)),
            _ => Some(Advice::new(explain(&self.table, &moves)?, moves)),
        });
        advice.map_or_else(|| self.next_plan(), Stage::Done)
    }

    fn consider(&mut self, finding: Finding) -> Option<Stage> {
        self.slices += 1;
        match finding {
            Finding::Way(actions) => Some(Stage::Routing(Route::new(&self.table, &actions))),
            Finding::Exhausted => Some(self.resign(Reason::NoWayForward)),
            Finding::Unfinished => (self.slices >= SLICES).then(|| self.resign(Reason::NoWayFound)),
        }
    }

    fn resign(&self, reason: Reason) -> Stage {
        Stage::Done(match Route::any_progress(&self.table) {
            Some(plan) => Advice::new(reason, plan),
            None => Advice::new(Reason::Stuck, Vec::new()),
        })
    }
}
