//! Grades both games of a challenge.

use yukon_coach::Grading;
use yukon_library::Reading;
use yukon_library::game::Game;
use yukon_library::ledger::Entry;

use super::attempt::{Attempt, Grade};
use super::messages::Comparison;
use super::wording;
use crate::context::Context;
use crate::par::Aids;
use crate::review::accuracy;
use crate::work::{Sliced, Work, until};

pub(crate) struct Comparing {
    game: Game,
    theirs: Attempt,
    tries: Reading<Vec<Entry>>,
    grading: Sliced<[Grade; 2]>,
}

impl Comparing {
    pub(super) fn new(cx: &mut Context, game: Game, theirs: Attempt) -> Comparing {
        let ours = grade(game.clone(), accuracy::stored(&game), true);
        // A link does not tell the sender's own moves from those that were shown to them.
        let is_gradable = !theirs.aids.helped;
        let friends = grade(Game::inheriting(&theirs.record, &[]), theirs.accuracy, is_gradable);
        let grading = Sliced::new(async { [ours.await, friends.await] });
        Comparing { tries: cx.library.read_tries_of(&game), game, theirs, grading }
    }

    pub fn conclude(self, cx: &mut Context, grades: &[Grade; 2]) -> Comparison {
        let aids = Aids::among(&self.tries.conclude(&mut cx.library), &self.game);
        let ours = Attempt::of(&self.game, String::new(), aids);
        wording::comparison(&cx.words, [&ours, &self.theirs], grades)
    }
}

impl Work for Comparing {
    type Found = [Grade; 2];

    fn advance(&mut self) -> Option<[Grade; 2]> {
        Work::advance(&mut self.tries)?;
        self.grading.advance()
    }
}

async fn grade(game: Game, known: Option<u8>, is_gradable: bool) -> Grade {
    let grading = Grading::new(&game.start_position(), &Vec::from_iter(game.moves()));
    let luck = until(grading, Grading::advance).await.decisions.iter().map(|it| it.luck).sum();
    Grade {
        accuracy: if known.is_some() || !is_gradable { known } else { accuracy::of(game).await },
        luck,
    }
}
