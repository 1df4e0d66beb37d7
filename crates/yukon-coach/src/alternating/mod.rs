//! The model of Yukon, where cards build down in alternating colours.

mod audit;
pub mod guide;
mod rings;
pub mod route;
pub mod sketch;
mod sketch_endgame;
mod sketch_features;
mod sketch_forecast;
mod sketch_habits;
pub mod sketch_lapses;
pub mod sketch_planner;
pub mod sketch_playout;
mod sketch_reach;
mod sketch_search;

use yukon_core::{Move, Position, Table};
use yukon_solver::Verdict;

use self::audit::Audit;
use self::route::Route;
use self::sketch::{Action, Sketch};
use self::sketch_planner::{Planner, QUICK, THOROUGH};
use self::sketch_playout::play_out;
use self::sketch_reach::Reach;
use self::sketch_search::Sweep;
use crate::cards::{Id, Set};
use crate::model::{Finding, Job, Model, casual_choice};
use crate::random::Random;
use crate::{Advice, Habit};

/// How many plans get a closer look, at most.
const FINALISTS: usize = 4;
/// A plan whose first estimate is further than this behind the best gets none.
const MARGIN: f32 = 0.04;
/// Nor does any plan, when the best is this close to a certain win or loss.
const DECIDED: f32 = 0.015;
/// A slice of a search of everything visits this many sketches, or this many real tables.
const SWEEP_STATES: usize = 2_000;
const AUDIT_TABLES: usize = 100;
/// How many such slices a hint gets.
const SLICES: usize = 300;

impl Model for Sketch {
    type Step = Action;
    type Planner = Planner;

    const FORGETS_HOPS: bool = true;
    const WEIGHS_FOUND_WAYS: bool = false;

    fn of(table: &Table) -> Sketch {
        Sketch::of(table)
    }

    fn step(table: &Table, step: Move) -> Option<Action> {
        Action::of(table, step)
    }

    fn end_of(&self, actions: &[Action]) -> Sketch {
        self.after(actions)
    }

    fn revealing(mut self, card: Id) -> Sketch {
        self.lock();
        self.turn_up(card);
        self
    }

    fn unseen(&self) -> Set {
        self.state.unseen()
    }

    fn is_turning(&self) -> bool {
        self.state.turning.is_some()
    }

    fn is_lost(&self) -> bool {
        Reach::is_lost(&self.frame, &self.state)
    }

    fn is_open_win(&self) -> bool {
        sketch_playout::is_open_win(self)
    }

    fn plans(&self, barred: &[Action], _: bool) -> Vec<Vec<Action>> {
        let mut plans = Planner::default().lines(self, THOROUGH);
        plans.retain(|actions| !actions.iter().any(|action| barred.contains(action)));
        plans
    }

    fn quick_ends(&self, planner: &mut Planner) -> impl Iterator<Item = Sketch> {
        planner.plans(self, QUICK).iter().map(|plan| self.at(plan.state))
    }

    fn finalists(estimates: &[f32]) -> usize {
        let is_open = estimates.first().is_some_and(|best| (DECIDED..1.0 - DECIDED).contains(best));
        let is_close = |&&other: &&f32| is_open && other + MARGIN >= estimates[0];
        estimates.iter().take(FINALISTS).take_while(is_close).count()
    }

    fn route(table: &Table, actions: Vec<Action>) -> Job<Option<Vec<Move>>> {
        let mut route = Route::new(table, &actions);
        Box::new(move || route.advance().then(|| route.moves()))
    }

    /// If the real game cannot follow the sketch's way, the real game is searched.
    fn search(table: &Table, barred: &[Action]) -> Job<Finding<Action>> {
        let (mut sweep, mut audit) = (Sweep::new(&Sketch::of(table), barred), None);
        let (table, may_audit, mut ways, mut slices) = (table.clone(), barred.is_empty(), 0, 0);
        Box::new(move || {
            let finding = match ways {
                0 => sweep.advance(SWEEP_STATES),
                1 if may_audit => {
                    audit.get_or_insert_with(|| Audit::new(&table)).advance(AUDIT_TABLES)
                }
                _ => Some(Finding::GaveUp),
            };
            ways += usize::from(finding.is_some());
            slices += 1;
            finding.or((slices >= SLICES).then_some(Finding::GaveUp))
        })
    }

    fn progress(table: &Table, barred: &[Action]) -> Job<Option<Vec<Move>>> {
        let mut moves = Route::any_progress(table, barred);
        Box::new(move || Some(moves.take()))
    }

    fn endgame(table: &Table) -> Job<Verdict> {
        sketch_endgame::endgame(table)
    }

    fn play_out(
        start: &Position,
        planner: &mut Planner,
        mut choose: impl FnMut(&[Sketch]) -> usize,
    ) -> bool {
        play_out(start, planner, |sketch, plans| {
            plans[choose(&Vec::from_iter(plans.iter().map(|plan| sketch.at(plan.state))))].state
        })
    }

    fn casual_game(start: &Position, planner: &mut Planner, random: &mut Random) -> bool {
        play_out(start, planner, |_, plans| {
            casual_choice(plans, |it| it.length.into(), random).state
        })
    }

    fn broken_habit(table: &Table, played: &[Move], better: &Advice) -> Option<Habit> {
        sketch_habits::broken(table, played, better)
    }
}
