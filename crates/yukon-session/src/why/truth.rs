//! What the solver proves about some moves: where they lost the game, and what would have kept the win.

use yukon_coach::HintSearch;
use yukon_core::{Move, Position};
use yukon_library::puzzles::as_listed;
use yukon_reasons::{Reason, ReasonSearch, Remedy, RemedySearch};
use yukon_solver::Verdict;

use crate::work::{Finding, TurningPoint, Work, until, verdict_on};

pub(crate) enum Truth {
    Winnable,
    NeverWinnable,
    Lost(Box<Loss>),
    Unknown,
}

/// The move that lost a game.
pub(crate) struct Loss {
    /// How many moves came before it.
    pub at: usize,
    pub played: Move,
    pub before: Position,
    pub after: Position,
    /// A quick look finds neither of these.
    pub remedy: Option<Remedy>,
    pub coach: Option<CoachsMove>,
}

/// How the best move from the face-up cards would have fared, in place of the losing one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CoachsMove {
    Same,
    Loses,
    Wins,
}

/// The proof that the first lost position is lost.
pub(crate) struct Proof {
    pub position: Position,
    pub reason: Reason,
}

impl Truth {
    pub async fn find(start: Position, moves: Vec<Move>, is_quick: bool) -> Truth {
        let mut point = TurningPoint::new(start, moves.clone());
        let (at, win) = match until(&mut point, |point| point.advance()).await {
            Finding::Winnable => return Truth::Winnable,
            Finding::NeverWinnable => return Truth::NeverWinnable,
            Finding::Unknown => return Truth::Unknown,
            Finding::LostAfter { moves, line } => (moves, line),
        };
        let (before, after) = (point.position(at), point.position(at + 1));
        let mut loss = Loss { at, played: moves[at], before, after, remedy: None, coach: None };
        if !is_quick {
            loss.mend(win).await;
        }
        Truth::Lost(Box::new(loss))
    }

    pub fn loss(&self) -> Option<&Loss> {
        if let Truth::Lost(loss) = self { Some(loss) } else { None }
    }

    /// A later position might have a shorter proof, but that would blame a move that lost nothing.
    pub async fn prove(&self, start: Position) -> Option<Proof> {
        let (position, focus) = match self {
            Truth::Lost(loss) => (loss.after.clone(), Some(loss.played.card)),
            Truth::NeverWinnable => (start, None),
            Truth::Winnable | Truth::Unknown => return None,
        };
        let reason = until(ReasonSearch::new(&position, focus), ReasonSearch::advance).await;
        Some(Proof { position, reason })
    }
}

impl Loss {
    /// The remedy follows the coach's plan where that keeps the win, since a player could find it.
    async fn mend(&mut self, mut win: Vec<Move>) {
        let plan = until(HintSearch::new(self.before.table()), HintSearch::advance).await.plan;
        let first = plan.first().copied();
        let is_played = |step: &Move| as_listed(*step) == as_listed(self.played);
        self.coach = match verdict_after(&self.before, &plan).await {
            _ if first.as_ref().is_some_and(is_played) => Some(CoachsMove::Same),
            Verdict::Unwinnable => Some(CoachsMove::Loses),
            Verdict::Unknown => None,
            Verdict::Winnable(rest) => {
                win = [plan, rest].concat();
                Some(CoachsMove::Wins)
            }
        };
        let preferred = first.filter(|_| self.coach == Some(CoachsMove::Wins));
        let search = RemedySearch::new(&self.before, self.played, win, preferred);
        self.remedy = until(search, RemedySearch::advance).await;
    }
}

/// The verdict once a plan is played out.
pub(crate) async fn verdict_after(position: &Position, plan: &[Move]) -> Verdict {
    let mut end = position.clone();
    match plan.iter().all(|&step| end.play(step).is_ok()) {
        true => verdict_on(&end).await,
        false => Verdict::Unknown,
    }
}
