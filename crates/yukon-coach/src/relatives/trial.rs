//! Trial games, from which levels and judgements are counted.

use yukon_core::{Move, Position, Table};

use super::model::board::{Board, Step};
use super::model::network::{Network, fitted};
use super::model::planner::{Plan, Planner};
use super::model::playout::{Pack, casual_choice};
use crate::engine::dice::Dice;

/// Whether a casual player wins a game. The coach's weights have no part in it.
pub fn casual_game(start: &Position, dice: &mut Dice) -> bool {
    let (board, pack) = (Board::of(start.table()), Pack::of(start));
    pack.play_out(board, &mut Planner::default(), |plans| casual_choice(plans, dice))
}

/// Whether the coach's first thoughts win after each legal move, on one random arrangement.
pub fn race(table: &Table, moves: [Move; 2], dice: &mut Dice) -> [bool; 2] {
    let (board, weights) = (Board::of(table), fitted(table.rules()));
    let (pack, mut planner) = (Pack::shuffled(&board, dice), Planner::default());
    let starts = moves.map(|step| board.after(Step::of(step)));
    let mut network = Network::default();
    let mut choose = |plans: &[Plan]| network.best(weights, plans).map_or(board, |best| best.0);
    starts.map(|start| pack.play_out(start, &mut planner, &mut choose))
}
