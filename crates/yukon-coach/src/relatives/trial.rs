//! Trial games, from which levels and judgements are counted.

use yukon_core::{Move, Position, Table};

use super::model::board::{Board, Step};
use super::model::planner::Planner;
use super::model::playout::{Pack, casual_choice, thumb_choice};
use crate::engine::dice::Dice;

/// Whether a casual player wins a game. The coach's weights have no part in it.
pub fn casual_game(start: &Position, dice: &mut Dice) -> bool {
    let (board, pack) = (Board::of(start.table()), Pack::of(start));
    pack.play_out(board, &mut Planner::default(), |plans| casual_choice(plans, dice))
}

/// Whether rules of thumb win after each of two legal moves, on one random arrangement.
pub fn race(table: &Table, moves: [Move; 2], dice: &mut Dice) -> [bool; 2] {
    let board = Board::of(table);
    let (pack, mut planner) = (Pack::shuffled(&board, dice), Planner::default());
    moves.map(|step| pack.play_out(board.after(Step::of(step)), &mut planner, thumb_choice))
}
