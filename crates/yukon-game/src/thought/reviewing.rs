//! Works out a game's review: where it was lost, and whether the player could have known.

use yukon_coach::{Judgement, Judging};
use yukon_core::{Move, Position};
use yukon_solver::{Limits, Search, Verdict};

use super::{Finding, TurningPoint, slice};
use crate::game::Game;

/// The move that lost a game.
#[derive(Clone, Copy)]
pub(crate) struct Loss {
    /// Its number, from 1.
    pub number: usize,
    pub played: Move,
    /// A move that is proved to keep the win.
    pub better: Move,
    pub judgement: Judgement,
}

#[derive(Clone, Copy)]
pub(crate) enum Truth {
    Winnable,
    NeverWinnable,
    Lost(Loss),
    Unknown,
}

pub(crate) struct Reviewing {
    pub game: Game,
    stage: Stage,
}

enum Stage {
    Locating(Box<TurningPoint>),
    Judging(Loss, Box<Position>, Box<Judging>),
    /// The coach's move is the one to learn from, if it really keeps the win.
    Confirming(Loss, Move, Box<Search>),
    Done(Truth),
}

impl Reviewing {
    pub fn new(game: Game) -> Reviewing {
        let point = TurningPoint::new(game.start().layout().start(), game.moves().collect());
        Reviewing { game, stage: Stage::Locating(Box::new(point)) }
    }

    pub fn advance(&mut self) -> Option<Truth> {
        self.stage = match &mut self.stage {
            Stage::Done(truth) => return Some(*truth),
            Stage::Locating(point) => match point.advance()? {
                Finding::Winnable => Stage::Done(Truth::Winnable),
                Finding::NeverWinnable => Stage::Done(Truth::NeverWinnable),
                Finding::Unknown => Stage::Done(Truth::Unknown),
                Finding::LostAfter { moves, line } => {
                    let (before, played) = (point.position(moves), self.game.moves().nth(moves)?);
                    let judging = Box::new(Judging::new(before.table(), played));
                    let loss = Loss {
                        number: moves + 1,
                        played,
                        better: line[0],
                        judgement: Judgement::Unclear,
                    };
                    Stage::Judging(loss, Box::new(before), judging)
                }
            },
            Stage::Judging(loss, before, judging) => {
                let loss = Loss { judgement: judging.advance()?, ..*loss };
                match loss.judgement {
                    Judgement::Mistake(comparison) if before.play(comparison.advised).is_ok() => {
                        let search = Box::new(Search::new(before, Limits::in_play()));
                        Stage::Confirming(loss, comparison.advised, search)
                    }
                    _ => Stage::Done(Truth::Lost(loss)),
                }
            }
            Stage::Confirming(loss, advised, search) => match slice(search)? {
                Verdict::Winnable(_) => {
                    Stage::Done(Truth::Lost(Loss { better: *advised, ..*loss }))
                }
                _ => Stage::Done(Truth::Lost(*loss)),
            },
        };
        None
    }
}
