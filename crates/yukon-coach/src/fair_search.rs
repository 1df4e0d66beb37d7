//! Looks through a stream of deals for a fair one of a given level. The cheapest check comes first.

use yukon_core::Deal;
use yukon_solver::Verdict;

use crate::arrangement::quick_verdict;
use crate::{Difficulty, DifficultyRating, FairnessTest};

/// Most steps take only microseconds.
const STEPS_PER_SLICE: usize = 12;

/// A search for deals that [are fair](crate::is_fair), in slices. It passes over some that are.
pub struct FairSearch {
    wanted: Difficulty,
    draw: Box<dyn FnMut() -> Deal + Send>,
    stage: Stage,
}

enum Stage {
    Drawing,
    Rating(Deal, Box<DifficultyRating>),
    Testing(Deal, Box<FairnessTest>),
}

impl FairSearch {
    /// Prepares to look among the deals that `draw` gives.
    pub fn new(wanted: Difficulty, draw: impl FnMut() -> Deal + Send + 'static) -> FairSearch {
        FairSearch { wanted, draw: Box::new(draw), stage: Stage::Drawing }
    }

    /// The level that it looks for.
    pub fn wanted(&self) -> Difficulty {
        self.wanted
    }

    /// Works for a few milliseconds. After a find, it goes on to the next.
    pub fn advance(&mut self) -> Option<Deal> {
        for _ in 0..STEPS_PER_SLICE {
            self.stage = match &mut self.stage {
                Stage::Drawing => Stage::of((self.draw)()),
                Stage::Rating(deal, rating) => match rating.advance() {
                    Some(level) if level == self.wanted => {
                        Stage::Testing(*deal, FairnessTest::new(&deal.layout().start()).into())
                    }
                    None if rating.is_promising(self.wanted) => continue,
                    _ => Stage::Drawing,
                },
                &mut Stage::Testing(deal, ref mut test) => {
                    let is_fair = test.advance()?;
                    self.stage = Stage::Drawing;
                    return is_fair.then_some(deal);
                }
            };
        }
        None
    }
}

impl Stage {
    /// A deal that good play wins gives the solver no trouble.
    fn of(deal: Deal) -> Stage {
        let start = deal.layout().start();
        match quick_verdict(&start) {
            Verdict::Winnable(_) => Stage::Rating(deal, DifficultyRating::new(&start).into()),
            Verdict::Unwinnable | Verdict::Unknown => Stage::Drawing,
        }
    }
}
