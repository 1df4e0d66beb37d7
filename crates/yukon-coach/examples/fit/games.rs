//! Games that the network plays, and the lessons that they give.

use yukon_core::{Column, Foundations, Layout, Pile, Position};
use yukon_solver::{Limits, Verdict, solve};

use crate::engine::cards::{Id, card, each};
use crate::engine::dice::Dice;
use crate::model::board::{Board, FLOOR};
use crate::model::network::{Network, Row};
use crate::model::planner::{Planner, QUICK};
use crate::model::playout::Pack;

/// Of so many choices, one is for the rival plan, and one is preceded by a needless move.
const EXPLORATION: usize = 12;
const CARELESSNESS: usize = 25;
pub const PROOF: Limits = Limits { nodes: 2_000, memory: 32 << 20 };

/// The end of a plan, and its chance.
pub type Valued = (Board, f32);
/// The best plan and maybe a rival, each valued by what follows if one random card turns up. Luck
/// then mostly cancels out of the difference between them.
pub type Lesson = Vec<Valued>;

pub struct Player {
    pub dice: Dice,
    pub planner: Planner,
    pub network: Network,
}

impl Player {
    /// Plays a game, and says whether every card turned up.
    pub fn game(&mut self, weights: &[Row], start: &Position, lessons: &mut Vec<Lesson>) -> bool {
        let (mut board, pack) = (Board::of(start.table()), Pack::of(start));
        loop {
            pack.settle(&mut board);
            if board.unseen == 0 {
                return true;
            }
            if self.dice.below(CARELESSNESS) == 0 {
                let steps = Vec::from_iter(board.steps());
                board =
                    steps.get(self.dice.below(steps.len())).map_or(board, |&it| board.after(it));
                continue;
            }
            let ends = self.contenders(weights, &board);
            if ends.is_empty() {
                return false;
            }
            let unseen = Vec::from_iter(each(board.unseen));
            let card = unseen[self.dice.below(unseen.len())];
            lessons.push(ends.iter().map(|&end| (end, self.outlook(weights, end, card))).collect());
            board = ends[if self.dice.below(EXPLORATION) == 0 { ends.len() - 1 } else { 0 }];
        }
    }

    /// The ends of the best plan and of one other, each half as likely as the one above it.
    fn contenders(&mut self, weights: &[Row], board: &Board) -> Vec<Board> {
        let plans = self.planner.search(board, QUICK).iter();
        let valued = plans.map(|plan| (plan.end, self.network.estimate(weights, &plan.end)));
        let mut valued = Vec::from_iter(valued.filter(|&(_, chance)| chance > 0.0));
        valued.sort_by(|one, other| other.1.total_cmp(&one.1));
        let rival = (1..valued.len()).find(|_| self.dice.below(2) == 0);
        let rival = rival.unwrap_or(valued.len().max(2) - 1);
        [0, rival].into_iter().filter_map(|rank| Some(valued.get(rank)?.0)).collect()
    }

    /// The chance if this card turns up, and then any others that must.
    fn outlook(&mut self, weights: &[Row], mut board: Board, card: Id) -> f32 {
        board.turn_up(card);
        Pack::shuffled(&board, &mut self.dice).settle(&mut board);
        if board.unseen == 0 {
            return f32::from(solve(&open(&board), PROOF) != Verdict::Unwinnable);
        }
        let best = self.network.best(weights, self.planner.search(&board, QUICK));
        best.map_or(0.0, |(_, chance)| chance)
    }
}

/// The position of a board with no card face down.
fn open(board: &Board) -> Position {
    let piles = Column::ALL.map(|column| {
        let face_up = board.load(FLOOR + column.index() as Id).map(card).collect();
        Pile { face_down: Vec::new(), face_up }
    });
    let layout = Layout::new(piles, Foundations::up_to(each(board.home).map(card)));
    layout.expect("a board accounts for every card").under(board.rules).start()
}
