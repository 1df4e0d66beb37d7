//! Tells at once whether a move may be a blunder, so that only such a move waits for its grade.

use yukon_core::{Move, Table};
use yukon_solver::Verdict;

use crate::Grading;
use crate::arrangement::{after, is_known, known, quick_verdict};
use crate::driver::coach_for;

/// A move that costs less than this at first sight is hardly ever a blunder on a closer look.
const DOUBTFUL_COST: f32 = 0.1;

/// The grading of a legal move, if a first look leaves doubt about it. It sees only the table.
pub fn doubt(table: &Table, step: Move) -> Option<Grading> {
    let position = known(table);
    let is_doubtful = match is_known(table) {
        true => !matches!(quick_verdict(&after(position.clone(), step)), Verdict::Winnable(_)),
        false => coach_for(table.rules()).quick_cost(table, step) >= DOUBTFUL_COST,
    };
    is_doubtful.then(|| Grading::new(&position, &[step]))
}
