//! Simple players, who show what each habit of the strategy guide is worth.

use yukon_core::Position;

use crate::model::board::{Board, HOME, SPACE, Step};
use crate::model::planner::{Plan, Planner, QUICK};
use crate::model::playout::Pack;
use crate::model::reach::Reach;

/// How a player falls short of the one who keeps every habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    None,
    BuildsAtOnce,
    SendsHomeAtOnce,
    FillsColumnsAtOnce,
    IgnoresDepth,
    TakesTheNearestTurnUp,
}

impl Lapse {
    pub const ALL: [Lapse; 6] = [
        Lapse::None,
        Lapse::BuildsAtOnce,
        Lapse::SendsHomeAtOnce,
        Lapse::FillsColumnsAtOnce,
        Lapse::IgnoresDepth,
        Lapse::TakesTheNearestTurnUp,
    ];

    /// Whether the player turns up every card, and is then not plainly lost.
    pub fn wins(self, start: &Position) -> bool {
        let (mut board, pack) = (Board::of(start.table()), Pack::of(start));
        let mut planner = Planner::default();
        loop {
            pack.settle(&mut board);
            if board.unseen == 0 {
                return !Reach::is_lost(&board);
            }
            let hasty = board.steps().find(|&step| self.cannot_resist(&board, step));
            board = match hasty {
                Some(step) => board.after(step),
                None => match planner.search(&board, QUICK).iter().min_by_key(|it| self.rank(it)) {
                    Some(plan) => plan.end,
                    None => return false,
                },
            };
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

    /// The lowest is best. A face-down card in the pile makes up for one more move.
    fn rank(self, Plan { end, length, .. }: &Plan) -> (i32, i32) {
        let depth = end.turning.map_or(0, |column| i32::from(end.hidden[usize::from(column)]));
        let length = *length as i32;
        match self {
            Lapse::IgnoresDepth => (length, 0),
            Lapse::TakesTheNearestTurnUp => (length, -depth),
            _ => (length - depth, length),
        }
    }
}
