//! A finished game's accuracy, which is worked out once and kept for the statistics.

use yukon_coach::{Grades, Grading};
use yukon_library::GameId;
use yukon_library::game::{Game, written};

use crate::context::{Context, OrRefusal};
use crate::messages::{Command, FollowUp};
use crate::work::Work;

/// A win's line never changes, so its grade outranks that of any revision.
const THE_WIN: u64 = 1 << 52;
/// A game is graded once its end has been shown.
const GRADE_AFTER_MS: u64 = 1000;

pub(crate) struct AccuracySearch {
    game: Game,
    grading: Grading,
}

impl AccuracySearch {
    pub fn new(cx: &mut Context, id: &GameId) -> OrRefusal<AccuracySearch> {
        let game = cx.game(id).inspect_err(|_| cx.library.set_ungraded(id, false))?.remembered();
        Ok(AccuracySearch { grading: grading_of(&game), game })
    }

    pub fn keep(self, cx: &mut Context, grades: &Grades) {
        keep(cx, &self.game, grades);
        cx.library.set_ungraded(&self.game.id, false);
    }
}

impl Work for AccuracySearch {
    type Found = Grades;

    fn advance(&mut self) -> Option<Grades> {
        self.grading.advance()
    }
}

pub(crate) fn follow_up(cx: &mut Context) -> Option<FollowUp> {
    let game = cx.library.ungraded().into_iter().next()?;
    let key = format!("grade {game}");
    Some(FollowUp { key, command: Command::Grade { game }, after_ms: GRADE_AFTER_MS })
}

pub(super) fn grading_of(game: &Game) -> Grading {
    let grading = Grading::new(&game.start_position(), &Vec::from_iter(game.moves()));
    game.losses_left().fold(grading, |grading, (played, losing)| grading.knowing(played, losing))
}

pub(super) fn tenths(accuracy: f32) -> u16 {
    (accuracy * 10.0).round() as u16
}

/// Stores the accuracy, if these grades are of the line that stands for a finished game.
pub(super) fn keep(cx: &mut Context, game: &Game, grades: &Grades) {
    let facts = &game.facts;
    let revision = match facts.won {
        Some(_) => (written(game.steps()) == facts.winning_line).then_some(THE_WIN),
        None => facts.loss().map(|_| game.cursor().revision),
    };
    let Some(revision) = revision else { return };
    cx.library.set_ungraded(&game.id, false);
    let graded = Some((revision, grades.accuracy.map(tenths)));
    // Moves made elsewhere say nothing of this player.
    if graded > facts.graded && facts.counts() && !facts.inherited {
        cx.change_facts(&game.id, |facts| facts.graded = facts.graded.max(graded));
    }
}
