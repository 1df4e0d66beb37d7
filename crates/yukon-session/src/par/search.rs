//! The coach's own game of some cards, a hint at a time.

use yukon_coach::HintSearch;
use yukon_core::{Move, Position};
use yukon_library::Reading;
use yukon_library::game::Game;
use yukon_library::ledger::Entry;

use super::Score;
use crate::work::Work;

pub(crate) struct ParSearch {
    pub(super) game: Game,
    pub(super) tries: Reading<Vec<Entry>>,
    position: Position,
    moves: Vec<Move>,
    hint: Option<HintSearch>,
}

impl ParSearch {
    pub(super) fn new(game: Game, tries: Reading<Vec<Entry>>) -> ParSearch {
        ParSearch { position: game.start_position(), game, tries, moves: Vec::new(), hint: None }
    }
}

impl Work for ParSearch {
    type Found = Score;

    fn advance(&mut self) -> Option<Score> {
        Work::advance(&mut self.tries)?;
        let table = self.position.table();
        let plan = match table.formality().or_else(|| Some(vec![table.safe_home_move()?])) {
            Some(plain) => plain,
            None => self.hint.get_or_insert_with(|| HintSearch::new(table)).advance()?.plan,
        };
        self.hint = None;
        let before = self.moves.len();
        self.moves.extend(plan.into_iter().take_while(|&step| self.position.play(step).is_ok()));
        let has_ended = self.moves.len() == before;
        has_ended.then(|| Score::after(self.game.start_position(), self.moves.iter().copied()))
    }
}
