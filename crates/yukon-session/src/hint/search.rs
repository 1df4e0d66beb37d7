//! A hint that is slow to lead back to a move that has lost this game.
//!
//! Once a card has turned up, only the solver could say whether that move still loses, and a hint
//! may not ask it. So the coach does without the move unless that costs too much.

use yukon_coach::{Advice, HintSearch, Reason};
use yukon_core::{Move, Table};

use yukon_library::game::Game;

use crate::work::Work;

/// The most chance of a win that is given up to avoid a move that once lost.
const WORTH_A_DETOUR: f32 = 0.2;

pub(crate) struct AdviceSearch {
    table: Table,
    once_losing: Vec<Move>,
    first_choice: HintSearch,
    detour: Option<Box<HintSearch>>,
}

impl AdviceSearch {
    pub fn new(game: &Game) -> AdviceSearch {
        AdviceSearch {
            table: game.table().clone(),
            once_losing: game.once_losing_moves(),
            first_choice: HintSearch::avoiding(game.table(), &game.losing_moves()),
            detour: None,
        }
    }
}

pub(crate) fn is_proved_safe(advice: &Advice) -> bool {
    matches!(advice.reason, Reason::Wins | Reason::SafeHome)
}

impl Work for AdviceSearch {
    type Found = Advice;

    fn advance(&mut self) -> Option<Advice> {
        let first = self.first_choice.advance()?;
        let is_suspect =
            |advice: &Advice| advice.plan.iter().any(|it| self.once_losing.contains(it));
        if is_proved_safe(&first) || !is_suspect(&first) {
            return Some(first);
        }
        let avoiding = || Box::new(HintSearch::avoiding(&self.table, &self.once_losing));
        let detour = self.detour.get_or_insert_with(avoiding).advance()?;
        let is_worth_it = detour.goal.is_some()
            && !is_suspect(&detour)
            && first.chance() - detour.chance() <= WORTH_A_DETOUR;
        Some(if is_worth_it { detour } else { first })
    }
}
