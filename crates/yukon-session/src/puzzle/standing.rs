//! How an attempt at a puzzle stands, as a function of the moves in effect.

use yukon_coach::Decision;
use yukon_core::Move;
use yukon_library::puzzles::{Mistake, PuzzleId, as_listed};
use yukon_puzzles::shortest_way;

use yukon_library::game::Game;

use crate::course::positions::Taught;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// With one way to go on.
    Open(Vec<Move>),
    /// The move after the first `sound` ones was wrong.
    Wrong {
        sound: usize,
    },
    /// The first move only put the choice off.
    Idle,
    Solved,
}

impl Standing {
    /// For a card to be turned up in `length` moves, which is the fewest.
    pub fn of_turn_up(game: &Game, length: usize) -> Standing {
        let mut table = game.start_position().table().clone();
        let mut way = shortest_way(&table, length).unwrap_or_default();
        for (sound, step) in game.moves().take(length).enumerate() {
            let Ok(Some(next)) = table.after(step) else { return Standing::Solved };
            let Some(rest) = shortest_way(&next, length - sound - 1) else {
                return Standing::Wrong { sound };
            };
            (table, way) = (next, rest);
        }
        Standing::Open(way)
    }

    pub fn of_choice(game: &Game, answers: &Answers) -> Standing {
        match game.moves().next().map(as_listed) {
            None => Standing::Open(vec![answers.mistake.better]),
            Some(step) if answers.right.contains(&step) => Standing::Solved,
            Some(step) if answers.idle.contains(&step) => Standing::Idle,
            Some(_) => Standing::Wrong { sound: 0 },
        }
    }

    /// How many moves another try keeps, if one is needed.
    pub fn way_back(&self) -> Option<usize> {
        match *self {
            Standing::Wrong { sound } => Some(sound),
            Standing::Idle => Some(0),
            Standing::Open(_) | Standing::Solved => None,
        }
    }
}

/// What is asked in a puzzle that has no number.
pub(crate) struct Goal {
    pub id: PuzzleId,
    /// In a lesson or a drill.
    pub taught: Option<Taught>,
    /// Where the one thing to find is a good move.
    pub answers: Option<Answers>,
}

/// What the coach makes of each move in a position where it is easy to go wrong.
pub(crate) struct Answers {
    pub mistake: Mistake,
    /// Those that a review offered, and those about as good as the coach's.
    pub right: Vec<Move>,
    /// Those that do no harm and only put the choice off.
    pub idle: Vec<Move>,
    pub wrong: Vec<(Move, Decision)>,
}

impl Answers {
    pub fn new(mistake: Mistake) -> Answers {
        let right =
            mistake.offered.iter().copied().chain([mistake.better]).map(as_listed).collect();
        Answers { right, idle: Vec::new(), wrong: Vec::new(), mistake }
    }

    /// The legal moves that are not known to be right.
    pub fn ungraded(&self) -> Vec<Move> {
        let mut moves = self.mistake.position.table().legal_moves();
        moves.retain(|step| !self.right.contains(step));
        moves
    }

    pub fn take_grade(&mut self, step: Move, decision: Decision) {
        let table = self.mistake.position.table();
        match () {
            () if decision.grade.is_bad() => self.wrong.push((step, decision)),
            () if step == as_listed(self.mistake.played) => {}
            () if table.is_hop(step) || table.safe_home_move() == Some(step) => {
                self.idle.push(step)
            }
            () => self.right.push(step),
        }
    }
}
