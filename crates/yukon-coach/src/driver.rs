//! The coach of one game, whichever model it thinks with.

use yukon_core::{Move, Position, Rules, Table};

use crate::alternating::sketch::Sketch;
use crate::chance::Chance;
use crate::good_play::{GoodPlayer, Outlook};
use crate::in_suit::board::Board;
use crate::lookahead::{Evaluator, Weighing};
use crate::loop_guard::GuardedChoice;
use crate::model::Model;
use crate::random::Random;
use crate::weights::trained;
use crate::{Advice, Habit, Reason};

pub fn coach_for(rules: Rules) -> Box<dyn Coach> {
    match rules {
        Rules::Yukon => Driver::<Sketch>::boxed(rules),
        Rules::Russian | Rules::Alaska => Driver::<Board>::boxed(rules),
    }
}

/// Each call that may give `None` does a slice of its work, and must be repeated until it answers.
pub trait Coach: Send {
    fn hint(&mut self, table: &Table, avoided: &[Move]) -> Option<Advice>;
    /// The chance after a legal move that turns up a card, before that card is seen.
    fn weigh(&mut self, table: &Table, step: Move) -> Option<Chance>;
    /// Makes hints quicker, for a player who wants their moves alone. Their chances are then rough.
    fn skip_chances(&mut self);
    fn casual_game(&mut self, start: &Position, random: &mut Random) -> bool;
    fn planned_game(&mut self, start: &Position, random: &mut Random) -> bool;
    fn outlook(&mut self, table: &Table, random: &mut Random) -> Outlook;
    /// What a legal move gives away, by the network's first estimates.
    fn quick_cost(&mut self, table: &Table, step: Move) -> f32;
    fn broken_habit(&self, table: &Table, played: &[Move], better: &Advice) -> Option<Habit>;
}

struct Driver<M: Model> {
    evaluator: Evaluator<M>,
    choice: Option<GuardedChoice<M>>,
    weighing: Option<Weighing<M>>,
    good_player: GoodPlayer<M>,
}

impl<M: Model> Driver<M> {
    fn boxed(rules: Rules) -> Box<dyn Coach> {
        let evaluator = Evaluator::<M>::new(trained(rules));
        let good_player = GoodPlayer::new(trained(rules));
        Box::new(Driver { evaluator, choice: None, weighing: None, good_player })
    }
}

impl<M: Model> Coach for Driver<M> {
    fn hint(&mut self, table: &Table, avoided: &[Move]) -> Option<Advice> {
        let Some(choice) = &mut self.choice else {
            if table.is_won() {
                return Some(Advice::new(table, Reason::Won, Vec::new(), Chance::WON));
            }
            if let Some(finish) = table.formality() {
                return Some(Advice::new(table, Reason::Wins, finish, Chance::WON));
            }
            self.choice = Some(GuardedChoice::new(table, avoided));
            return None;
        };
        let advice = choice.advance(&mut self.evaluator)?;
        self.choice = None;
        // A safe move comes before any plan, and leaves the chance as it is.
        let chance = Chance(advice.plain_chance());
        let first = |safe| Advice::new(table, Reason::SafeHome, vec![safe], chance);
        Some(table.safe_home_move().map_or(advice, first))
    }

    fn weigh(&mut self, table: &Table, step: Move) -> Option<Chance> {
        let start = || Weighing::new(M::of(table).end_of(M::step(table, step).as_slice()));
        let value = self.weighing.get_or_insert_with(start).advance(&mut self.evaluator)?;
        let is_lost = self.weighing.take()?.end.is_lost();
        Some(if is_lost { Chance::LOST } else { Chance::estimated(table.rules(), value) })
    }

    fn skip_chances(&mut self) {
        self.evaluator.tells_chances = false;
    }

    fn casual_game(&mut self, start: &Position, random: &mut Random) -> bool {
        M::casual_game(start, &mut self.evaluator.planner, random)
    }

    fn planned_game(&mut self, start: &Position, random: &mut Random) -> bool {
        self.good_player.planned_game(start, random)
    }

    fn outlook(&mut self, table: &Table, random: &mut Random) -> Outlook {
        self.good_player.outlook(table, random)
    }

    fn quick_cost(&mut self, table: &Table, step: Move) -> f32 {
        self.good_player.cost(table, step)
    }

    fn broken_habit(&self, table: &Table, played: &[Move], better: &Advice) -> Option<Habit> {
        // A whole win has no turn-up to compare, and the habits are about digging.
        better.goal.and_then(|_| M::broken_habit(table, played, better))
    }
}
