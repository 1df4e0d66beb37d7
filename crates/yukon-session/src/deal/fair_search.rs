//! Looks through a stream of deals for a fair one of a given level. The cheapest check comes first.

use yukon_coach::{Difficulty, DifficultyRating, FairnessTest};
use yukon_core::{Deal, Position, Rules};
use yukon_library::Random;
use yukon_solver::{Limits, Verdict, solve};

use crate::work::Work;

/// A deal that good play wins gives the solver no trouble.
const SOLVER_NODES: u64 = 2_000;
/// Most steps take only microseconds.
const STEPS_PER_SLICE: usize = 12;

pub(crate) struct FairSearch {
    rules: Rules,
    wanted: Difficulty,
    random: Random,
    stage: Stage,
}

enum Stage {
    Drawing,
    Rating(Deal, Box<DifficultyRating>),
    Testing(Deal, Box<FairnessTest>),
}

impl FairSearch {
    pub fn new(rules: Rules, wanted: Difficulty, seed: u64) -> FairSearch {
        FairSearch { rules, wanted, random: Random(seed), stage: Stage::Drawing }
    }

    pub fn wanted(&self) -> Difficulty {
        self.wanted
    }

    fn draw(&mut self) -> Stage {
        let deal = self.random.deal().under(self.rules);
        let start = start_of(deal);
        match solve(&start, Limits { nodes: SOLVER_NODES, ..Limits::default() }) {
            Verdict::Winnable(_) => Stage::Rating(deal, DifficultyRating::new(&start).into()),
            Verdict::Unwinnable | Verdict::Unknown => Stage::Drawing,
        }
    }
}

fn start_of(deal: Deal) -> Position {
    deal.layout().start()
}

impl Work for FairSearch {
    type Found = Deal;

    fn advance(&mut self) -> Option<Deal> {
        for _ in 0..STEPS_PER_SLICE {
            self.stage = match &mut self.stage {
                Stage::Drawing => self.draw(),
                Stage::Rating(deal, rating) => match rating.advance() {
                    Some(level) if level == self.wanted => {
                        Stage::Testing(*deal, FairnessTest::new(&start_of(*deal)).into())
                    }
                    None if rating.is_promising(self.wanted) => continue,
                    _ => Stage::Drawing,
                },
                Stage::Testing(deal, test) => match test.advance()? {
                    true => return Some(*deal),
                    false => Stage::Drawing,
                },
            };
        }
        None
    }
}
