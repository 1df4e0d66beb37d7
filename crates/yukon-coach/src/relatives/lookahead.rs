//! Ranks the plans for the next turn-up, by what the best of them lead to for each unseen card.

use yukon_core::{Move, Table};

use super::model::board::{Board, Key, Step};
use super::model::network::{Network, fitted};
use super::model::planner::{Planner, QUICK, THOROUGH};
use super::model::reach::Reach;
use super::odds::estimated;
use crate::chance::Chance;
use crate::engine::cards::{Id, Set, bit, each};

/// How many plans get a closer look, at most, and the share of the best's first estimate that they
/// must have.
const FINALISTS: usize = 6;
const MARGIN: f32 = 0.8;

/// A plan, and the share of the arrangements of the unseen cards that the coach wins after it.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub steps: Vec<Step>,
    pub value: f32,
    end: Board,
}

/// A closer look at the end of a plan: its mean value over every card that may turn up.
#[derive(Clone, Debug)]
struct Weighing {
    end: Board,
    cards: Set,
    sum: f32,
    planner: Planner,
    network: Network,
}

/// The weighing of a legal move that turns up a card, before that card is seen.
#[derive(Clone, Debug)]
pub struct Gamble(Weighing);

/// The values of ends that were weighed for an earlier table, a few hops away.
pub type Known = Vec<(Key, f32)>;

/// A choice among plans that can be paused.
#[derive(Clone, Debug)]
pub struct Lookahead {
    finalists: Vec<Candidate>,
    weighed: usize,
    weighing: Option<Weighing>,
}

/// The ways to a turn-up that have none of the barred moves, the shortest first.
pub fn plans(board: &Board, barred: &[Step]) -> Vec<Vec<Step>> {
    let mut planner = Planner::default();
    planner.barred = barred.to_vec();
    planner.search(board, THOROUGH);
    let longest = planner.plans.iter().map(|plan| plan.length).max().unwrap_or(0);
    let of_length = |length| planner.plans.iter().filter(move |plan| plan.length == length);
    (1..=longest).flat_map(of_length).map(|plan| planner.steps(plan).to_vec()).collect()
}

impl Lookahead {
    /// Prepares to choose among some plans. Of those that are as good, the first is chosen.
    pub fn new(board: &Board, plans: Vec<Vec<Step>>) -> Lookahead {
        let (mut network, mut finalists) = (Network::default(), Vec::<Candidate>::new());
        for steps in plans {
            let end = steps.iter().fold(*board, |board, &step| board.after(step)).upright();
            if finalists.iter().all(|other| other.end.key() != end.key()) {
                let value = network.estimate(fitted(board.rules), &end);
                let rank = finalists.partition_point(|other| other.value >= value);
                finalists.insert(rank, Candidate { steps, value, end });
            }
        }
        let least = finalists.first().map_or(0.0, |best| best.value * MARGIN);
        finalists.truncate(FINALISTS);
        finalists.retain(|finalist| finalist.value >= least);
        Lookahead { finalists, weighed: 0, weighing: None }
    }

    /// Weighs one more case, and after the last gives the best plan, if there was any.
    pub fn advance(&mut self, known: &mut Known) -> Option<Option<Candidate>> {
        let Some(finalist) = self.finalists.get_mut(self.weighed) else {
            let better = |best: Candidate, next: Candidate| match next.value > best.value {
                true => next,
                false => best,
            };
            return Some(self.finalists.drain(..).reduce(better));
        };
        let key = finalist.end.key();
        finalist.value = match known.iter().find(|(other, _)| *other == key) {
            Some(&(_, value)) => value,
            None => self.weighing.get_or_insert_with(|| Weighing::new(finalist.end)).advance()?,
        };
        known.push((key, finalist.value));
        (self.weighed, self.weighing) = (self.weighed + 1, None);
        None
    }
}

impl Gamble {
    pub fn new(table: &Table, step: Move) -> Gamble {
        Gamble(Weighing::new(Board::of(table).after(Step::of(step))))
    }

    pub fn advance(&mut self) -> Option<Chance> {
        self.0.advance().map(|value| estimated(&self.0.end, value))
    }
}

impl Weighing {
    fn new(end: Board) -> Weighing {
        let (planner, network) = Default::default();
        Weighing { end: end.upright(), cards: end.unseen, sum: 0.0, planner, network }
    }

    /// Tries one more card, and after the last gives the value.
    fn advance(&mut self) -> Option<f32> {
        let count = self.end.unseen.count_ones();
        if let Some(card) = each(self.cards).next() {
            self.cards &= !bit(card);
            self.sum += self.value(card);
        }
        (self.cards == 0).then(|| self.sum / count.max(1) as f32)
    }

    /// The value if this card turns up, and the best plan follows.
    fn value(&mut self, card: Id) -> f32 {
        let mut board = self.end;
        board.turn_up(card);
        board.send_safe_cards_home();
        if board.unseen == 0 {
            return f32::from(!Reach::is_lost(&board));
        }
        let weights = fitted(board.rules);
        match board.turning {
            Some(_) => self.network.estimate(weights, &board),
            None => {
                let best = self.network.best(weights, self.planner.search(&board, QUICK));
                best.map_or(0.0, |(_, value)| value)
            }
        }
    }
}
