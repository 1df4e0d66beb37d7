//! The model of Russian Solitaire and Alaska, where cards build in suit.

pub mod board;
mod board_endgame;
mod board_features;
mod board_forecast;
mod board_habits;
pub mod board_planner;
pub mod board_playout;
mod board_reach;
mod board_search;

use std::collections::HashSet;

use yukon_core::{Move, Position, Table};
use yukon_solver::Verdict;

use self::board::{Board, Step, moves};
use self::board_endgame::Endgame;
use self::board_planner::{Planner, QUICK};
use self::board_playout::Pack;
use self::board_reach::Reach;
use self::board_search::{Aim, Sweep};
use crate::cards::{Id, Set};
use crate::model::{Finding, Job, Model, casual_choice};
use crate::random::Random;
use crate::{Advice, Habit};

/// How many plans get a closer look, at most, and the share of the best's first estimate that they
/// must have.
const FINALISTS: usize = 4;
const MARGIN: f32 = 0.92;
/// No plan gets one when the best is this sure to win.
const DECIDED: f32 = 0.985;
/// A search of everything gives up when it has met this many boards.
const MOST_BOARDS: usize = 60_000;

impl Model for Board {
    type Step = Step;
    type Planner = Planner;

    const FORGETS_HOPS: bool = false;
    const WEIGHS_FOUND_WAYS: bool = true;

    fn of(table: &Table) -> Board {
        Board::of(table)
    }

    fn step(table: &Table, step: Move) -> Option<Step> {
        Some(Step::of(table.check(step).unwrap_or(step)))
    }

    fn end_of(&self, steps: &[Step]) -> Board {
        steps.iter().fold(*self, |board, &step| board.after(step)).upright()
    }

    fn revealing(mut self, card: Id) -> Board {
        self.turn_up(card);
        self.send_safe_cards_home();
        self
    }

    fn unseen(&self) -> Set {
        self.unseen
    }

    fn is_turning(&self) -> bool {
        self.turning.is_some()
    }

    fn is_lost(&self) -> bool {
        Reach::is_lost(self)
    }

    /// Nearly every such game that is not plainly lost can be won.
    fn is_open_win(&self) -> bool {
        !self.is_lost()
    }

    fn plans(&self, barred: &[Step], may_hop: bool) -> Vec<Vec<Step>> {
        let (mut plans, mut ends) = (board_planner::plans(self, barred), HashSet::new());
        plans.retain(|steps| may_hop || !self.is_hop(steps[0]));
        plans.retain(|steps| ends.insert(self.end_of(steps).key()));
        plans
    }

    fn quick_ends(&self, planner: &mut Planner) -> impl Iterator<Item = Board> {
        planner.search(self, QUICK).iter().map(|plan| plan.end)
    }

    fn finalists(estimates: &[f32]) -> usize {
        let is_close = |&&other: &&f32| estimates[0] < DECIDED && other >= estimates[0] * MARGIN;
        estimates.iter().take(FINALISTS).take_while(is_close).count()
    }

    fn route(_: &Table, steps: Vec<Step>) -> Job<Option<Vec<Move>>> {
        Box::new(move || Some(Some(moves(&steps))))
    }

    /// It looks for a turn-up, so with none left it proves nothing.
    fn search(table: &Table, barred: &[Step]) -> Job<Finding<Step>> {
        let board = Board::of(table);
        let mut sweep = Sweep::new(&board, Aim::TurnUp, barred);
        Box::new(move || match board.unseen {
            0 => Some(Finding::GaveUp),
            _ => sweep.advance(MOST_BOARDS),
        })
    }

    fn progress(table: &Table, barred: &[Step]) -> Job<Option<Vec<Move>>> {
        let mut sweep = Sweep::new(&Board::of(table), Aim::Progress, barred);
        Box::new(move || match sweep.advance(usize::MAX)? {
            Finding::Way(steps) => Some(Some(moves(&steps))),
            Finding::Exhausted | Finding::GaveUp => Some(None),
        })
    }

    fn endgame(table: &Table) -> Job<Verdict> {
        let mut endgame = Endgame::new(table);
        Box::new(move || endgame.advance())
    }

    fn play_out(
        start: &Position,
        planner: &mut Planner,
        mut choose: impl FnMut(&[Board]) -> usize,
    ) -> bool {
        Pack::of(start).play_out(Board::of(start.table()), planner, |plans| {
            plans[choose(&Vec::from_iter(plans.iter().map(|plan| plan.end)))].end
        })
    }

    fn casual_game(start: &Position, planner: &mut Planner, random: &mut Random) -> bool {
        let (board, pack) = (Board::of(start.table()), Pack::of(start));
        pack.play_out(board, planner, |plans| casual_choice(plans, |it| it.length, random).end)
    }

    fn broken_habit(table: &Table, played: &[Move], better: &Advice) -> Option<Habit> {
        board_habits::broken(table, played, better)
    }
}
