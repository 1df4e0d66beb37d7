//! Simple players of the games that build in suit.

use yukon_coach::in_suit::board::{Board, HOME, SPACE, Step};
use yukon_coach::in_suit::board_planner::{Plan, Planner, QUICK};
use yukon_coach::in_suit::board_playout::{Pack, thumb_choice};
use yukon_coach::model::Model;
use yukon_core::Position;

/// How a player falls short of the one who keeps every habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    None,
    BuildsAtOnce,
    SendsHomeAtOnce,
    FillsColumnsAtOnce,
    IgnoresDepth,
    TurnsUpAtOnce,
}

impl Lapse {
    pub const ALL: [Lapse; 6] = [
        Lapse::None,
        Lapse::BuildsAtOnce,
        Lapse::SendsHomeAtOnce,
        Lapse::FillsColumnsAtOnce,
        Lapse::IgnoresDepth,
        Lapse::TurnsUpAtOnce,
    ];

    /// Whether the player turns up every card, and is then not plainly lost.
    pub fn wins(self, start: &Position) -> bool {
        let (mut board, pack) = (Board::of(start.table()), Pack::of(start));
        let mut planner = Planner::default();
        loop {
            pack.settle(&mut board);
            if board.unseen == 0 {
                return board.is_open_win();
            }
            let hasty = board.steps().find(|&step| self.cannot_resist(&board, step));
            let planned = || self.choice(planner.search(&board, QUICK));
            match hasty.map(|step| board.after(step)).or_else(planned) {
                Some(next) => board = next,
                None => return false,
            }
        }
    }

    fn cannot_resist(self, board: &Board, step: Step) -> bool {
        let lapse = match step.to {
            HOME => Lapse::SendsHomeAtOnce,
            SPACE => Lapse::FillsColumnsAtOnce,
            _ => Lapse::BuildsAtOnce,
        };
        self == lapse && !board.is_hop(step) && board.after(step).turning.is_none()
    }

    fn choice(self, plans: &[Plan]) -> Option<Board> {
        let shortest = plans.iter().min_by_key(|plan| plan.length)?;
        let at_once = Vec::from_iter(plans.iter().filter(|plan| plan.length == 1).copied());
        Some(match self {
            Lapse::IgnoresDepth => shortest.end,
            Lapse::TurnsUpAtOnce if !at_once.is_empty() => thumb_choice(&at_once),
            _ => thumb_choice(plans),
        })
    }
}
