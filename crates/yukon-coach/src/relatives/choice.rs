//! The choice of a plan for one table: the solver if all is known, the best plan, then a search of
//! everything, and last any move that brings the game nearer its end.

use yukon_core::{Move, Table};
use yukon_solver::Verdict;

use super::endgame::Endgame;
use super::lookahead::{Known, Lookahead, plans};
use super::model::board::{Board, Step};
use super::model::sweep::{Aim, Finding, Sweep};
use super::odds::estimated;
use crate::Reason;
use crate::advice::explain;
use crate::chance::Chance;

const BOARDS_PER_SLICE: usize = 500;
/// A search of everything gives up when it has met this many boards.
const MOST_BOARDS: usize = 60_000;

/// A plan, why, and the chance that it leaves.
pub type Chosen = (Reason, Vec<Move>, Chance);

/// A choice that can be paused.
#[derive(Clone, Debug)]
pub struct Choice {
    table: Table,
    board: Board,
    barred: Vec<Step>,
    /// Whether a plan may start with a hop.
    may_hop: bool,
    /// Whether the solver has proved the game lost.
    is_lost: bool,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    Solving(Endgame),
    Planning,
    Ranking(Lookahead),
    Sweeping(Sweep),
    /// Looking for any progress: at first, if it is picky, without the barred moves.
    Resigning {
        reason: Reason,
        sweep: Sweep,
        is_picky: bool,
    },
}

impl Choice {
    pub fn new(table: &Table, barred: &[Step]) -> Choice {
        let is_known = table.unseen().len() <= 1;
        let stage = if is_known { Stage::Solving(Endgame::new(table)) } else { Stage::Planning };
        Choice { may_hop: true, stage, ..Choice::without_hops(table, barred) }
    }

    /// A choice among the plans that start with progress. With none, it makes the nearest.
    pub fn without_hops(table: &Table, barred: &[Step]) -> Choice {
        let (table, board, barred) = (table.clone(), Board::of(table), barred.to_vec());
        Choice { table, board, barred, may_hop: false, is_lost: false, stage: Stage::Planning }
    }

    pub fn advance(&mut self, known: &mut Known) -> Option<Chosen> {
        match &mut self.stage {
            Stage::Solving(endgame) => match endgame.advance()? {
                Verdict::Winnable(line) => self.adopt(line, Chance::WON),
                verdict => {
                    self.is_lost = verdict == Verdict::Unwinnable;
                    self.go_to(Stage::Planning)
                }
            },
            Stage::Planning => self.plan(),
            Stage::Ranking(lookahead) => match lookahead.advance(known)? {
                Some(best) => self.adopt(moves(&best.steps), self.chance(best.value)),
                None if !self.may_hop => self.resign(Reason::NoWayFound, true),
                None => {
                    self.go_to(Stage::Sweeping(Sweep::new(&self.board, Aim::TurnUp, &self.barred)))
                }
            },
            Stage::Sweeping(sweep) => match sweep.advance(BOARDS_PER_SLICE) {
                Finding::Way(steps) => self.rank(vec![steps]),
                Finding::Unfinished if sweep.size() < MOST_BOARDS => None,
                Finding::Exhausted if self.barred.is_empty() => {
                    self.resign(Reason::NoWayForward, true)
                }
                _ => self.resign(Reason::NoWayFound, true),
            },
            &mut Stage::Resigning { reason, ref mut sweep, is_picky } => {
                match sweep.advance(BOARDS_PER_SLICE) {
                    Finding::Way(steps) => {
                        self.is_lost |= reason == Reason::NoWayForward;
                        Some((reason, moves(&steps), self.chance(0.0)))
                    }
                    Finding::Unfinished => None,
                    Finding::Exhausted if is_picky => self.resign(reason, false),
                    Finding::Exhausted => Some((Reason::Stuck, Vec::new(), Chance::LOST)),
                }
            }
        }
    }

    fn plan(&mut self) -> Option<Chosen> {
        if self.board.unseen == 0 {
            let reason = if self.is_lost { Reason::NoWayForward } else { Reason::NoWayFound };
            return self.resign(reason, true);
        }
        let mut plans = plans(&self.board, &self.barred);
        plans.retain(|steps| self.may_hop || !self.board.is_hop(steps[0]));
        self.rank(plans)
    }

    fn rank(&mut self, plans: Vec<Vec<Step>>) -> Option<Chosen> {
        self.go_to(Stage::Ranking(Lookahead::new(&self.board, plans)))
    }

    fn adopt(&mut self, plan: Vec<Move>, chance: Chance) -> Option<Chosen> {
        let is_open = self.board.unseen == 0;
        match if is_open { Some(Reason::Wins) } else { explain(&self.table, &plan) } {
            Some(reason) => Some((reason, plan, chance)),
            None => self.resign(Reason::NoWayFound, true),
        }
    }

    fn resign(&mut self, reason: Reason, is_picky: bool) -> Option<Chosen> {
        let barred = if is_picky { &self.barred[..] } else { &[] };
        let sweep = Sweep::new(&self.board, Aim::Progress, barred);
        self.go_to(Stage::Resigning { reason, sweep, is_picky: !barred.is_empty() })
    }

    fn go_to(&mut self, stage: Stage) -> Option<Chosen> {
        self.stage = stage;
        None
    }

    fn chance(&self, value: f32) -> Chance {
        if self.is_lost { Chance::LOST } else { estimated(&self.board, value) }
    }
}

fn moves(steps: &[Step]) -> Vec<Move> {
    steps.iter().map(|step| step.as_move()).collect()
}
