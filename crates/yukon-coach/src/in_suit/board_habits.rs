//! Which habit a poor move broke, of those that hold where cards build in suit. There are no twins,
//! and digging the deepest pile is worth nothing that could be measured.

use yukon_core::{Move, Table};

use super::board::{Board, HOME, SPACE, Step};
use super::board_planner::plans;
use crate::{Advice, Habit};

/// `played` is the move and all those after it.
pub fn broken(table: &Table, played: &[Move], better: &Advice) -> Option<Habit> {
    let board = Board::of(table);
    let [played, advised] =
        [played, &better.plan].map(|moves| Vec::from_iter(moves.iter().map(|&it| Step::of(it))));
    let (&step, rest) = played.split_first().filter(|(step, _)| !advised.contains(step))?;
    let [after, reached, advised_end] = [&[step], &played[..], &advised].map(|it| end(board, it));
    let is_needed = reached.turning.is_some() && end(board, rest).turning != reached.turning;
    let is_planned = plans(&board, &[]).iter().any(|plan| plan.contains(&step));
    let is_aimless = !is_needed && !is_planned;
    let robs = |end: &Board| board.guests(end.home & !board.home) & (end.loose() | end.unseen) != 0;
    [
        (step.to == SPACE && is_aimless, Habit::LetColumnWait),
        (step.to == HOME && robs(&after) && !robs(&advised_end), Habit::KeepHosts),
        (is_aimless, Habit::MoveWithPurpose),
        (after.turning.is_some() && advised.len() > 1, Habit::PlanAhead),
    ]
    .into_iter()
    .find_map(|(applies, habit)| applies.then_some(habit))
}

/// The board after those of the moves that are legal in their turn, up to a turn-up.
fn end(board: Board, steps: &[Step]) -> Board {
    steps.iter().fold(board, |board, &step| {
        let is_legal = board.turning.is_none() && board.steps().any(|legal| legal == step);
        if is_legal { board.after(step) } else { board }
    })
}
