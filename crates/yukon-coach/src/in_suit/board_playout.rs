//! Whole games played quickly, by players who see no face-down card.

use yukon_core::{Column, Position};

use super::board::Board;
use super::board_planner::{Plan, Planner, QUICK};
use super::board_reach::Reach;
use crate::cards::{Id, id};

/// The face-down cards of a game, which only the dealer of a playout looks at.
#[derive(Clone, Debug)]
pub struct Pack {
    /// Column after column, the most buried first.
    cards: Vec<Id>,
    starts: [u8; 7],
}

impl Pack {
    pub fn of(position: &Position) -> Pack {
        let cards = Column::ALL.into_iter().flat_map(|column| position.face_down(column));
        let hidden = Board::of(position.table()).hidden;
        let starts = std::array::from_fn(|column| hidden[..column].iter().sum());
        Pack { cards: cards.map(|&card| id(card)).collect(), starts }
    }

    /// Turns up cards and sends safe ones home, until the player has a choice.
    pub fn settle(&self, board: &mut Board) {
        board.send_safe_cards_home();
        while let Some(column) = board.turning.map(usize::from) {
            board.turn_up(self.cards[usize::from(self.starts[column] + board.hidden[column] - 1)]);
            board.send_safe_cards_home();
        }
    }

    /// Plays a game to its end and says whether it was won. `choose` is shown the plans for the
    /// next turn-up, and gives the board to go on from. With every card showing, a game that is
    /// not plainly lost counts as won, as nearly all such are.
    pub fn play_out(
        &self,
        mut board: Board,
        planner: &mut Planner,
        mut choose: impl FnMut(&[Plan]) -> Board,
    ) -> bool {
        loop {
            self.settle(&mut board);
            if board.unseen == 0 {
                return !Reach::is_lost(&board);
            }
            board = match planner.search(&board, QUICK) {
                [] => return false,
                [only] => only.end,
                plans => choose(plans),
            };
        }
    }
}

/// The choice by rules of thumb, among one plan or more: each face-down card in the pile that it
/// digs makes up for one more move.
pub fn thumb_choice(plans: &[Plan]) -> Board {
    let rank = |plan: &&Plan| (plan.length as isize - isize::from(plan.end.digging()), plan.length);
    plans.iter().min_by_key(rank).unwrap_or(&plans[0]).end
}
