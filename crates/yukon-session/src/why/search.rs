//! Works out why a position is lost, and since when.

use yukon_core::{Move, Position};
use yukon_reasons::{Reason, ReasonSearch, Remedy, RemedySearch};

use crate::messages::Verdict;
use crate::work::{Finding, TurningPoint, Work};
use yukon_library::game::Game;

#[derive(Clone)]
pub(crate) struct Explanation {
    /// The position that is explained, and how many moves led to it.
    pub position: Position,
    pub at: usize,
    pub reason: Reason,
    /// The move that lost the game, and its number. There is none if it could never be won.
    pub losing: Option<(usize, Move)>,
    /// Whether the reason has stood since that move, or since the start.
    pub is_original: bool,
    pub remedy: Option<Remedy>,
}

impl Explanation {
    fn is_closed_by_losing_move(&self) -> bool {
        self.is_original && matches!(self.reason, Reason::Circle(_))
    }
}

/// The first circle is the one to learn from, and it stands for the rest of the game. So this
/// looks at the first lost position, and only then at the one that was asked about.
pub(crate) struct ExplanationSearch {
    found: Explanation,
    reasoning: Option<ReasonSearch>,
    remedying: Option<RemedySearch>,
    /// Otherwise a remedy is sought only as a contrast, where the reason is not the losing move's circle.
    always_remedies: bool,
}

impl ExplanationSearch {
    /// For the position after `at` moves, or else for the first lost one, with its remedy.
    /// `advised` is the remedy to prefer.
    pub fn new(
        point: &TurningPoint,
        losing: Option<(usize, Move, Vec<Move>)>,
        at: Option<usize>,
        advised: Option<Move>,
    ) -> ExplanationSearch {
        let lost_at = losing.as_ref().map_or(0, |&(number, ..)| number);
        let (losing, remedying) = losing
            .map(|(number, step, win)| {
                ((number, step), RemedySearch::new(&point.position(number - 1), step, win, advised))
            })
            .unzip();
        let focus = losing.map(|(_, step)| step.card);
        ExplanationSearch {
            reasoning: Some(ReasonSearch::new(&point.position(lost_at), focus)),
            remedying,
            always_remedies: at.is_none(),
            found: Explanation {
                position: point.position(at.unwrap_or(lost_at)),
                at: at.unwrap_or(lost_at),
                reason: Reason::NotFound,
                losing,
                is_original: true,
                remedy: None,
            },
        }
    }

    pub fn advance(&mut self) -> Option<Explanation> {
        let found = &mut self.found;
        if let Some(reasoning) = &mut self.reasoning {
            found.reason = reasoning.advance()?;
            self.reasoning = None;
            let is_later = found.at > found.losing.map_or(0, |(number, _)| number);
            if is_later && found.is_original && !matches!(found.reason, Reason::Circle(_)) {
                self.reasoning = Some(ReasonSearch::new(&found.position, None));
                found.is_original = false;
            }
            return None;
        }
        let wants_remedy = self.always_remedies || !found.is_closed_by_losing_move();
        if let Some(remedying) = self.remedying.as_mut().filter(|_| wants_remedy) {
            found.remedy = remedying.advance()?;
            self.remedying = None;
        }
        Some(found.clone())
    }
}

/// The question "why?", about a game after `at` moves. A position that is not lost has only a verdict.
pub(crate) struct WhySearch {
    pub game: Game,
    pub at: usize,
    point: TurningPoint,
    explaining: Option<ExplanationSearch>,
}

impl WhySearch {
    pub fn new(game: Game, at: usize) -> WhySearch {
        let moves = game.moves().take(at).collect();
        let point = TurningPoint::new(game.start_position(), moves);
        WhySearch { game, at, point, explaining: None }
    }
}

impl Work for WhySearch {
    type Found = Result<Explanation, Verdict>;

    fn advance(&mut self) -> Option<Result<Explanation, Verdict>> {
        if let Some(explaining) = &mut self.explaining {
            return explaining.advance().map(Ok);
        }
        let losing = match self.point.advance()? {
            Finding::Winnable => return Some(Err(Verdict::Winnable)),
            Finding::Unknown => return Some(Err(Verdict::Unknown)),
            Finding::NeverWinnable => None,
            Finding::LostAfter { moves, line } => {
                self.game.moves().nth(moves).map(|step| (moves + 1, step, line))
            }
        };
        self.explaining = Some(ExplanationSearch::new(&self.point, losing, Some(self.at), None));
        None
    }
}
