//! A whole review: the turning point, the lines that were taken back, and a grade for each move.

use yukon_coach::{Grades, Grading};

use super::undone::Undone;
use super::{Reviewing, Truth};
use crate::game::Game;

/// Which line of which game is reviewed, as the request named them.
#[derive(Clone)]
pub(crate) struct Subject {
    pub game: Option<String>,
    pub line: Option<String>,
    /// The stamp of the game that the line was found in.
    pub stamp: String,
}

pub(crate) struct Appraising {
    pub subject: Subject,
    pub reviewing: Reviewing,
    pub undone: Undone,
    /// A glance has none, and stops at the turning point.
    grading: Option<Grading>,
    truth: Option<Truth>,
}

impl Appraising {
    pub fn new(game: Game, subject: Subject, is_glance: bool) -> Appraising {
        let grading = (!is_glance).then(|| grading_of(&game));
        let undone = Undone::new(&game);
        Appraising { subject, reviewing: Reviewing::new(game), undone, grading, truth: None }
    }

    pub fn advance(&mut self) -> Option<(Truth, Option<Grades>)> {
        let Some(truth) = self.truth else {
            let is_glance = self.grading.is_none();
            let whole = self.reviewing.advance();
            self.truth = whole.or(self.reviewing.truth_so_far().filter(|_| is_glance));
            return None;
        };
        match &mut self.grading {
            _ if !self.undone.advance() => None,
            Some(grading) => Some((truth, Some(grading.advance()?))),
            None => Some((truth, None)),
        }
    }
}

pub(crate) fn grading_of(game: &Game) -> Grading {
    let grading = Grading::new(&game.start().layout().start(), &Vec::from_iter(game.moves()));
    game.losses_left().fold(grading, |grading, (played, losing)| grading.knowing(played, losing))
}
