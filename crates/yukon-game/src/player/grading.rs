//! A finished game's accuracy, which is worked out once and kept for the statistics.

use yukon_coach::Grades;

use super::{Answer, OrRefusal, Player};
use crate::Thought;
use crate::appraisal::tenths;
use crate::game::{Game, written};
use crate::thought::{Task, grading_of};

/// A win's line never changes, so its grade outranks that of any revision.
const THE_WIN: u64 = 1 << 52;

impl Player {
    /// The games that have ended, and still need a `grade`.
    pub fn ungraded(&mut self) -> Vec<String> {
        self.library.ungraded()
    }

    pub(super) fn ask_grade(&mut self, id: &str) -> OrRefusal<Answer> {
        let game = self.stored_game(id).inspect_err(|_| self.library.set_ungraded(id, false))?;
        let game = game.remembered();
        Ok(Thought::new(Task::Grade(grading_of(&game), game)).into())
    }

    /// Stores the accuracy, if these grades are of the line that stands for a finished game.
    pub(super) fn keep_grade(&mut self, game: &Game, grades: &Grades) {
        let facts = &game.facts;
        let revision = match facts.won {
            Some(_) => (written(game.steps()) == facts.winning_line).then_some(THE_WIN),
            None => facts.loss().map(|_| game.cursor().revision),
        };
        let graded = revision.map(|revision| (revision, grades.accuracy.map(tenths)));
        if graded.is_some() {
            self.library.set_ungraded(&game.id, false);
        }
        // Moves made elsewhere say nothing of this player.
        if graded > facts.graded && facts.counts() && !facts.inherited {
            self.change_facts(&game.id, |facts| facts.graded = facts.graded.max(graded));
        }
    }
}
