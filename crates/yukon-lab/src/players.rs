//! Simulated players of Yukon, who make real moves and see no face-down card.

use yukon_coach::alternating::guide::{GUIDE, Points};
use yukon_coach::alternating::route::Route;
use yukon_coach::alternating::sketch::Sketch;
use yukon_coach::alternating::sketch_planner::{Plan, Planner, QUICK};
use yukon_coach::model::{Model, casual_choice};
use yukon_coach::random::Random;
use yukon_coach::weights::trained;
use yukon_coach::{Habit, follow_hints};
use yukon_core::{Move, Position, Rules, Table, Target};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// Plays by the network's first estimates, but makes any move so many times in a hundred.
    Slips(usize),
    /// The same, but takes a casual player's plan that often.
    Casual(usize),
    KeepsEveryHabit,
    Drops(Habit),
}

pub const PLAYERS: [Player; 12] = [
    Player::Slips(0),
    Player::Slips(15),
    Player::Slips(40),
    Player::Casual(40),
    Player::Casual(100),
    Player::KeepsEveryHabit,
    Player::Drops(Habit::MoveWithPurpose),
    Player::Drops(Habit::PlanAhead),
    Player::Drops(Habit::DigDeepest),
    Player::Drops(Habit::ThinkOfTheTwin),
    Player::Drops(Habit::KeepHosts),
    Player::Drops(Habit::LetColumnWait),
];

impl Player {
    /// The moves of a game, and whether it is won. Once every card is known, they are the coach's.
    pub fn play(self, start: &Position, random: &mut Random) -> (Vec<Move>, bool) {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        loop {
            let next = match position.table().unseen().len() {
                0 | 1 => follow_hints(&position),
                _ => self.next_moves(position.table(), random).unwrap_or_default(),
            };
            if next.is_empty() {
                return (moves, position.table().is_won());
            }
            for step in next {
                position.play(step).expect("every player's moves are legal");
                moves.push(step);
            }
        }
    }

    fn next_moves(self, table: &Table, random: &mut Random) -> Option<Vec<Move>> {
        if let Some(safe) = table.safe_home_move() {
            return Some(vec![safe]);
        }
        let mut forward = table.legal_moves();
        forward.retain(|&step| !table.is_hop(step));
        random.shuffle(&mut forward);
        let slips = matches!(self, Player::Slips(often) if random.below(100) < often);
        let hasty = forward.iter().find(|&&step| slips || self.cannot_resist(table, step));
        (hasty.map(|&step| vec![step]))
            .or_else(|| self.plan(table, random))
            .or_else(|| forward.first().map(|&step| vec![step]))
            .or_else(|| Route::any_progress(table, &[]))
    }

    fn cannot_resist(self, table: &Table, step: Move) -> bool {
        let habit = match step.target {
            Target::Foundation => Habit::KeepHosts,
            Target::Empty | Target::Column(_) => Habit::LetColumnWait,
            Target::Card(_) => Habit::MoveWithPurpose,
        };
        self == Player::Drops(habit) && table.after(step) != Ok(None)
    }

    fn plan(self, table: &Table, random: &mut Random) -> Option<Vec<Move>> {
        let (sketch, mut planner) = (Sketch::of(table), Planner::default());
        let lines = planner.lines(&sketch, QUICK);
        let all = planner.plans(&sketch, QUICK);
        let mut plans = all.to_vec();
        plans.retain(|plan| plan.length == 1 || self != Player::Drops(Habit::PlanAhead));
        while !plans.is_empty() {
            let end = match self {
                Player::Casual(often) if random.below(100) < often => {
                    casual_choice(&plans, |it| it.length.into(), random).state
                }
                Player::Slips(_) | Player::Casual(_) => best(&sketch, &plans)?.state,
                Player::Drops(Habit::DigDeepest) => {
                    Points { depth: 0, ..GUIDE }.choice(&sketch, &plans)
                }
                Player::Drops(Habit::ThinkOfTheTwin) => {
                    Points { robbed_twin: 0, ..GUIDE }.choice(&sketch, &plans)
                }
                _ => GUIDE.choice(&sketch, &plans),
            };
            let mut route = Route::new(table, &lines[all.iter().position(|it| it.state == end)?]);
            while !route.advance() {}
            match route.moves() {
                None => plans.retain(|plan| plan.state != end),
                moves => return moves,
            }
        }
        None
    }
}

fn best<'a>(sketch: &Sketch, plans: &'a [Plan]) -> Option<&'a Plan> {
    let estimate = |plan: &'a Plan| (plan, sketch.at(plan.state).estimate(trained(Rules::Yukon)));
    plans.iter().map(estimate).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(plan, _)| plan)
}
