//! Finds the move that lost a game. No move makes a lost game winnable, so bisection will do.

use yukon_core::{Move, Position};
use yukon_solver::{Limits, Search, Verdict};

use super::{Work, slice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The last position can be won.
    Winnable,
    NeverWinnable,
    /// The game could be won after this many moves, by `line`, and not after one more.
    LostAfter {
        moves: usize,
        line: Vec<Move>,
    },
    Unknown,
}

pub(crate) struct TurningPoint {
    start: Position,
    moves: Vec<Move>,
    /// Positions before this one are proved winnable, the last of them by `line`.
    winnable_before: usize,
    line: Vec<Move>,
    /// Positions from this one on are proved lost.
    lost_from: usize,
    probe: usize,
    search: Search,
    finding: Option<Finding>,
}

impl TurningPoint {
    pub fn new(start: Position, moves: Vec<Move>) -> TurningPoint {
        let probe = moves.len();
        let search = Search::new(&after(&start, &moves), Limits::in_play());
        let (line, lost_from) = (Vec::new(), probe + 1);
        TurningPoint {
            start,
            moves,
            winnable_before: 0,
            line,
            lost_from,
            probe,
            search,
            finding: None,
        }
    }

    /// The position after this many moves.
    pub fn position(&self, moves: usize) -> Position {
        after(&self.start, &self.moves[..moves])
    }

    fn narrow(&mut self, verdict: Verdict) -> Option<Finding> {
        match verdict {
            Verdict::Unknown => return Some(Finding::Unknown),
            Verdict::Unwinnable => self.lost_from = self.probe,
            Verdict::Winnable(line) => (self.winnable_before, self.line) = (self.probe + 1, line),
        }
        if self.winnable_before < self.lost_from {
            self.probe = self.winnable_before.midpoint(self.lost_from);
            self.search = Search::new(&self.position(self.probe), Limits::in_play());
            return None;
        }
        Some(match self.lost_from {
            0 => Finding::NeverWinnable,
            end if end > self.moves.len() => Finding::Winnable,
            lost => Finding::LostAfter { moves: lost - 1, line: self.line.clone() },
        })
    }
}

fn after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    let _ = moves.iter().try_for_each(|&step| position.play(step).map(drop));
    position
}

impl Work for TurningPoint {
    type Found = Finding;

    fn advance(&mut self) -> Option<Finding> {
        if self.finding.is_none() {
            let verdict = slice(&mut self.search)?;
            self.finding = self.narrow(verdict);
        }
        self.finding.clone()
    }
}
