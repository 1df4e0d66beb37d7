//! Learns about a game that has come to the table: its level, whether it could ever be won, and
//! whether its cards were tried before.

use yukon_coach::{Difficulty, DifficultyRating};
use yukon_core::Position;
use yukon_solver::{Limits, Search};

use super::{LookingBack, slice};
use crate::Level;
use crate::game::Game;
use crate::protocol::Verdict;

/// Nobody has asked about the start, so a hard one is left undecided.
const START_NODES: u64 = 200_000;

pub(crate) struct Study {
    pub id: String,
    pub start: Position,
    pub level: Option<Level>,
    pub start_verdict: Option<Verdict>,
    pub tries: Option<LookingBack>,
    rating: Option<DifficultyRating>,
    search: Search,
}

impl Study {
    pub fn new(game: &Game, tries: Option<LookingBack>) -> Study {
        let start = game.start().layout().start();
        let needs_level = game.facts.level.is_none() && game.first_start().deal().is_some();
        Study {
            id: game.id.clone(),
            level: None,
            start_verdict: None,
            tries,
            rating: needs_level.then(|| DifficultyRating::new(&start)),
            search: search_of_start(&start),
            start,
        }
    }

    pub fn advance(&mut self) -> bool {
        if let Some(rating) = self.rating.as_mut().filter(|_| self.level.is_none()) {
            self.level = rating.advance().map(|difficulty| match difficulty {
                Difficulty::Easy => Level::Easy,
                Difficulty::Medium => Level::Medium,
                Difficulty::Hard => Level::Hard,
            });
            return false;
        }
        if self.start_verdict.is_none() {
            self.start_verdict = slice(&mut self.search).map(|verdict| (&verdict).into());
            return false;
        }
        self.tries.as_mut().is_none_or(LookingBack::advance)
    }
}

pub(crate) fn search_of_start(start: &Position) -> Search {
    Search::new(start, Limits { nodes: START_NODES, ..Limits::default() })
}
