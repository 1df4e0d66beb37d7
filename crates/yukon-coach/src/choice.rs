//! The choice of a plan for one table: the solver if all is known, the best plan, then a search of
//! everything, and last any move that brings the game nearer its end.

use yukon_core::{Move, Table};
use yukon_solver::Verdict;

use crate::advice::explain;
use crate::arrangement::is_known;
use crate::chance::Chance;
use crate::lookahead::{Candidate, Evaluator, Lookahead};
use crate::model::{Finding, Job, Model};
use crate::{Advice, Reason};

/// A choice that can be paused.
pub struct Choice<M: Model> {
    table: Table,
    model: M,
    barred: Vec<M::Step>,
    /// Whether a plan may start with a hop.
    may_hop: bool,
    /// Whether the game is proved lost.
    is_lost: bool,
    /// The best value of a plan for which no moves were found. Play often comes upon them.
    missed: f32,
    /// Plans still to try in the real game, the best last.
    plans: Vec<Candidate<M>>,
    /// The search for more, once those have run out.
    search: Option<Job<Finding<M::Step>>>,
    stage: Stage<M>,
}

enum Stage<M: Model> {
    Solving(Job<Verdict>),
    Planning,
    Ranking(Box<Lookahead<M>>),
    /// Finding the moves for a plan of this value.
    Routing(Job<Option<Vec<Move>>>, f32),
    Searching,
    /// Looking for any progress: at first without the barred steps.
    Resigning(Job<Option<Vec<Move>>>, Reason),
    Done(Advice),
}

impl<M: Model> Choice<M> {
    pub fn new(table: &Table, barred: &[M::Step]) -> Self {
        let stage =
            if is_known(table) { Stage::Solving(M::endgame(table)) } else { Stage::Planning };
        Choice { may_hop: true, stage, ..Choice::without_hops(table, barred) }
    }

    /// A choice among the plans that start with progress. With none, it makes the nearest.
    pub fn without_hops(table: &Table, barred: &[M::Step]) -> Self {
        Choice {
            table: table.clone(),
            model: M::of(table),
            barred: barred.to_vec(),
            may_hop: false,
            is_lost: false,
            missed: 0.0,
            plans: Vec::new(),
            search: None,
            stage: Stage::Planning,
        }
    }

    pub fn advance(&mut self, evaluator: &mut Evaluator<M>) -> Option<Advice> {
        self.stage = match &mut self.stage {
            Stage::Done(advice) => return Some(advice.clone()),
            Stage::Solving(endgame) => endgame().map(|verdict| self.accept(verdict))?,
            Stage::Planning => {
                let plans = self.model.plans(&self.barred, self.may_hop).into_iter();
                let candidates = plans.map(|steps| evaluator.glance(&self.model, steps));
                Stage::Ranking(Lookahead::new(candidates.collect(), evaluator).into())
            }
            Stage::Ranking(lookahead) => {
                self.plans.extend(lookahead.advance(evaluator)?.into_iter().rev());
                self.next_plan()
            }
            &mut Stage::Routing(ref mut route, value) => {
                route().map(|moves| self.adopt(moves, value))?
            }
            Stage::Searching => self.search_on(evaluator)?,
            &mut Stage::Resigning(ref mut progress, reason) => match progress()? {
                Some(plan) => self.advise(reason, plan, self.missed),
                None if self.barred.is_empty() => {
                    Stage::Done(Advice::new(&self.table, Reason::Stuck, Vec::new(), Chance::LOST))
                }
                None => {
                    self.barred.clear();
                    self.resign(reason)
                }
            },
        };
        None
    }

    fn accept(&mut self, verdict: Verdict) -> Stage<M> {
        self.is_lost = verdict == Verdict::Unwinnable;
        if let Verdict::Winnable(plan) = verdict
            && let Some(reason) = self.reason(&plan)
        {
            Stage::Done(Advice::new(&self.table, reason, plan, Chance::WON))
        } else if self.is_lost && self.table.unseen().is_empty() {
            self.resign(Reason::NoWayForward)
        } else {
            Stage::Planning
        }
    }

    fn next_plan(&mut self) -> Stage<M> {
        match self.plans.pop() {
            Some(plan) => Stage::Routing(M::route(&self.table, plan.steps), plan.value),
            None if self.may_hop => Stage::Searching,
            None => self.resign(Reason::NoWayFound),
        }
    }

    /// Advises a plan if the real game can follow it.
    fn adopt(&mut self, moves: Option<Vec<Move>>, value: f32) -> Stage<M> {
        match moves.and_then(|moves| Some((self.reason(&moves)?, moves))) {
            Some((reason, moves)) => self.advise(reason, moves, value),
            None => {
                self.missed = self.missed.max(value);
                self.next_plan()
            }
        }
    }

    fn search_on(&mut self, evaluator: &Evaluator<M>) -> Option<Stage<M>> {
        let search = self.search.get_or_insert_with(|| M::search(&self.table, &self.barred));
        Some(match search()? {
            Finding::Way(steps) if M::WEIGHS_FOUND_WAYS => Stage::Ranking(
                Lookahead::new(vec![evaluator.glance(&self.model, steps)], evaluator).into(),
            ),
            Finding::Way(steps) => {
                self.plans.push(evaluator.glance(&self.model, steps));
                self.next_plan()
            }
            Finding::Exhausted => self.resign(Reason::NoWayForward),
            Finding::GaveUp => self.resign(Reason::NoWayFound),
        })
    }

    fn resign(&mut self, reason: Reason) -> Stage<M> {
        self.is_lost |= reason == Reason::NoWayForward;
        Stage::Resigning(M::progress(&self.table, &self.barred), reason)
    }

    fn advise(&self, reason: Reason, plan: Vec<Move>, value: f32) -> Stage<M> {
        let chance = match reason {
            Reason::Wins => Chance::WON,
            _ if self.is_lost || self.model.is_lost() => Chance::LOST,
            _ => Chance::estimated(self.table.rules(), value),
        };
        Stage::Done(Advice::new(&self.table, reason, plan, chance))
    }

    /// The reason for a plan that reaches the next turn-up or, if none is left, the win.
    fn reason(&self, plan: &[Move]) -> Option<Reason> {
        if self.table.unseen().is_empty() { Some(Reason::Wins) } else { explain(&self.table, plan) }
    }
}
