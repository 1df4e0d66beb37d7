//! Works out the truth about a game: where it was lost, and whether the player could have known.

use yukon_coach::{LuckCheck, MistakeOrLuck};
use yukon_core::Move;

use crate::why::{Explanation, ExplanationSearch};
use crate::work::{Finding, TurningPoint, Work};
use yukon_library::game::Game;

/// The move that lost a game.
#[derive(Clone, Copy)]
pub(crate) struct Loss {
    /// Its number, from 1.
    pub number: usize,
    pub played: Move,
    /// A move that is proved to keep the win.
    pub better: Move,
    pub judgement: MistakeOrLuck,
}

#[derive(Clone, Copy)]
pub(crate) enum Truth {
    Winnable,
    NeverWinnable,
    Lost(Loss),
    Unknown,
}

impl Truth {
    pub fn loss(self) -> Option<Loss> {
        if let Truth::Lost(loss) = self { Some(loss) } else { None }
    }
}

pub(crate) struct TruthSearch {
    pub game: Game,
    /// Why the game was lost and what would have kept the win, once the review is ready.
    pub explanation: Option<Explanation>,
    point: TurningPoint,
    stage: Stage,
}

/// Each stage after the first holds a truth that can be shown already. The later ones only add
/// the blame, and then a better move that bears on the loss.
enum Stage {
    Locating,
    /// It holds a win from before the losing move.
    Judging(Loss, Vec<Move>, Box<LuckCheck>),
    Explaining(Truth, Box<ExplanationSearch>),
    Done(Truth),
}

impl TruthSearch {
    pub fn new(game: Game) -> TruthSearch {
        let point = TurningPoint::new(game.start_position(), game.moves().collect());
        TruthSearch { game, explanation: None, point, stage: Stage::Locating }
    }

    /// The turning point, as soon as it is found.
    pub fn so_far(&self) -> Option<Truth> {
        match self.stage {
            Stage::Locating => None,
            Stage::Judging(loss, ..) => Some(Truth::Lost(loss)),
            Stage::Explaining(truth, _) | Stage::Done(truth) => Some(truth),
        }
    }

    pub fn advance(&mut self) -> Option<Truth> {
        let point = &mut self.point;
        self.stage = match &mut self.stage {
            Stage::Done(truth) => return Some(*truth),
            Stage::Locating => match point.advance()? {
                Finding::Winnable => Stage::Done(Truth::Winnable),
                Finding::Unknown => Stage::Done(Truth::Unknown),
                Finding::NeverWinnable => {
                    let explaining = ExplanationSearch::new(point, None, None, None);
                    Stage::Explaining(Truth::NeverWinnable, Box::new(explaining))
                }
                Finding::LostAfter { moves, line } => {
                    let (before, played) = (point.position(moves), self.game.moves().nth(moves)?);
                    let judging = Box::new(LuckCheck::new(before.table(), played));
                    let loss = Loss {
                        number: moves + 1,
                        played,
                        better: line[0],
                        judgement: MistakeOrLuck::Unclear,
                    };
                    Stage::Judging(loss, line, judging)
                }
            },
            Stage::Judging(loss, win, judging) => {
                let loss = Loss { judgement: judging.advance()?, ..*loss };
                // The coach's move is the one to learn from, if it is a remedy.
                let advised = match loss.judgement {
                    MistakeOrLuck::Mistake(it) | MistakeOrLuck::BadLuck(it) => Some(it.advised),
                    _ => None,
                };
                let losing = Some((loss.number, loss.played, std::mem::take(win)));
                let explaining = ExplanationSearch::new(point, losing, None, advised);
                Stage::Explaining(Truth::Lost(loss), Box::new(explaining))
            }
            Stage::Explaining(truth, explaining) => {
                let explanation = self.explanation.insert(explaining.advance()?);
                Stage::Done(match (*truth, &explanation.remedy) {
                    (Truth::Lost(loss), Some(remedy)) => {
                        Truth::Lost(Loss { better: remedy.plan[0], ..loss })
                    }
                    (truth, _) => truth,
                })
            }
        };
        None
    }
}
