//! Judges the moves that a player tries in place of a poor one.

use yukon_coach::{Grade, Grading};
use yukon_core::{Move, Position};
use yukon_library::puzzles::as_listed;
use yukon_solver::Verdict;

use super::account::{Moment, MomentCause};
use crate::why::truth::verdict_after;
use crate::work::until;

/// What came of the last move tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trial {
    Begun,
    AsPlayed,
    Loses,
    /// By the face-up cards it is good, but it loses all the same.
    Unlucky,
    Risky,
    Undecided,
    /// It does no harm, and does not yet settle the matter.
    GoOn,
    Found,
}

/// The moves are legal, and lead to `end`.
pub(super) async fn judge(moment: &Moment, moves: &[Move], end: &Position) -> Trial {
    match moves {
        [] => return Trial::Begun,
        [only] if as_listed(*only) == as_listed(moment.played) => return Trial::AsPlayed,
        _ => {}
    }
    let verdict = verdict_after(end, &[]).await;
    if moment.kind == MomentCause::Loss {
        // Most moves that keep the win only put the danger off.
        return match verdict {
            Verdict::Unwinnable => Trial::Loses,
            Verdict::Unknown => Trial::Undecided,
            Verdict::Winnable(_) if is_past(moment, end).await => Trial::Found,
            Verdict::Winnable(_) => Trial::GoOn,
        };
    }
    let grades = until(Grading::new(&moment.before, moves), Grading::advance).await;
    let has_turned = end.table().unseen() != moment.before.table().unseen();
    match verdict {
        _ if Grade::of(grades.decisions.iter().map(|it| it.cost).sum()).is_bad() => Trial::Risky,
        Verdict::Unwinnable => Trial::Unlucky,
        _ if has_turned || moves == moment.plan => Trial::Found,
        _ => Trial::GoOn,
    }
}

/// Whether the losing move has become harmless, or impossible by more than a move that can be played back.
async fn is_past(moment: &Moment, end: &Position) -> bool {
    let losing = as_listed(moment.played);
    if end.table().check(losing).is_ok() {
        return matches!(verdict_after(end, &[losing]).await, Verdict::Winnable(_));
    }
    let undoes =
        |step: Move| end.table().after(step).ok().flatten().as_ref() == Some(moment.before.table());
    !end.table().legal_moves().into_iter().any(undoes)
}
