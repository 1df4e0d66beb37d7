//! Grades both games of a challenge.

use yukon_coach::{Grades, Grading};
use yukon_core::Record;
use yukon_library::Reading;
use yukon_library::game::Game;
use yukon_library::ledger::Entry;

use super::attempt::Attempt;
use super::messages::Comparison;
use super::wording;
use crate::context::Context;
use crate::par::Aids;
use crate::work::Work;

pub(crate) struct Comparing {
    game: Game,
    theirs: Attempt,
    tries: Reading<Vec<Entry>>,
    gradings: [Grading; 2],
}

impl Comparing {
    pub(super) fn new(cx: &mut Context, game: Game, theirs: Attempt) -> Comparing {
        let grading = |it: &Record| Grading::new(&it.start().layout().start(), it.moves());
        let gradings = [grading(&game.record_of(game.moves())), grading(&theirs.record)];
        Comparing { tries: cx.library.read_tries_of(&game), game, theirs, gradings }
    }

    pub fn conclude(self, cx: &mut Context, grades: &[Grades; 2]) -> Comparison {
        let aids = Aids::among(&self.tries.conclude(&mut cx.library), &self.game);
        let ours = Attempt::of(&self.game, String::new(), aids);
        wording::comparison(&cx.words, [&ours, &self.theirs], grades)
    }
}

impl Work for Comparing {
    type Found = [Grades; 2];

    fn advance(&mut self) -> Option<[Grades; 2]> {
        Work::advance(&mut self.tries)?;
        Some([self.gradings[0].advance()?, self.gradings[1].advance()?])
    }
}
