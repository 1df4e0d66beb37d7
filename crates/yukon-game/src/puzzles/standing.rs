//! How an attempt at a puzzle stands, as a function of the moves in effect.

use yukon_core::Move;
use yukon_puzzles::shortest_way;

use super::Answers;
use super::mistake::as_listed;
use crate::game::Game;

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
        let mut table = game.start().layout().start().table().clone();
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
