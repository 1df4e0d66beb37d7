//! Works out a whole review: the truth, the lines that were taken back, and a grade for each move.

use yukon_coach::{Grades, Grading};
use yukon_library::GameId;
use yukon_library::game::Game;

use super::accuracy::grading_of;
use super::truth::{Truth, TruthSearch};
use super::undone::Undone;
use crate::work::Work;

/// Which line of which game is reviewed, as the request named them.
#[derive(Clone)]
pub(super) struct Subject {
    pub game: Option<GameId>,
    pub line: Option<String>,
    /// The stamp of the game that the line was found in.
    pub stamp: String,
}

pub(crate) struct ReviewSearch {
    pub(super) subject: Subject,
    pub(super) truth: TruthSearch,
    pub(super) undone: Undone,
    /// A glance has none, and stops at the turning point.
    grading: Option<Grading>,
    found: Option<Truth>,
}

impl ReviewSearch {
    pub(super) fn new(game: Game, subject: Subject, is_glance: bool) -> ReviewSearch {
        let (grading, undone) = ((!is_glance).then(|| grading_of(&game)), Undone::new(&game));
        ReviewSearch { subject, truth: TruthSearch::new(game), undone, grading, found: None }
    }
}

impl Work for ReviewSearch {
    type Found = (Truth, Option<Grades>);

    fn advance(&mut self) -> Option<Self::Found> {
        let Some(truth) = self.found else {
            let is_glance = self.grading.is_none();
            self.found = self.truth.advance().or(self.truth.so_far().filter(|_| is_glance));
            return None;
        };
        match &mut self.grading {
            _ if !self.undone.advance() => None,
            Some(grading) => Some((truth, Some(grading.advance()?))),
            None => Some((truth, None)),
        }
    }
}
