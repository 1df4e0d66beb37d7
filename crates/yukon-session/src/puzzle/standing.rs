//! How an attempt at a puzzle stands, as a function of the moves in effect.

use yukon_coach::Grade;
use yukon_core::Move;
use yukon_library::puzzles::{Mistake, PuzzleId, as_listed};
use yukon_puzzles::shortest_way;

use yukon_library::game::Game;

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

/// What the coach makes of each move in a mistake's position.
#[derive(Clone)]
pub(crate) struct Answers {
    pub id: PuzzleId,
    pub mistake: Mistake,
    /// Those that a review offered, and those about as good as the coach's.
    pub right: Vec<Move>,
    /// Those that do no harm and only put the choice off.
    pub idle: Vec<Move>,
}

impl Answers {
    pub fn new(id: PuzzleId, mistake: Mistake) -> Answers {
        let right =
            mistake.offered.iter().copied().chain([mistake.better]).map(as_listed).collect();
        Answers { id, right, idle: Vec::new(), mistake }
    }

    /// The legal moves that the review has not spoken of.
    pub fn ungraded(&self) -> Vec<Move> {
        let Mistake { position, played, .. } = &self.mistake;
        let mut moves = position.table().legal_moves();
        moves.retain(|step| *step != as_listed(*played) && !self.right.contains(step));
        moves
    }

    pub fn take_grade(&mut self, step: Move, grade: Grade) {
        let table = self.mistake.position.table();
        let is_idle = table.is_hop(step) || table.safe_home_move() == Some(step);
        if !grade.is_bad() {
            if is_idle { &mut self.idle } else { &mut self.right }.push(step);
        }
    }
}
