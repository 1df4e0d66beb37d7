//! Puzzles: the numbered ones, and the player's own mistakes. On the table a puzzle is a game that
//! is never stored, and its id says which puzzle it is.

mod keepsake;
mod logbook;
mod mistake;
mod names;
mod rating;
mod standing;

use yukon_core::{Position, Rules};

use crate::game::Game;
use crate::protocol::{Command, NewGame};
pub(crate) use keepsake::Keepsake;
pub(crate) use logbook::{Entries, Logbook, is_sound, names_an_entry, outranks};
pub(crate) use mistake::{Answers, Mistake};
use names::{NEXT, OWN};
pub(crate) use names::{Which, Wish};
pub(crate) use rating::{length_for, ratings};
pub(crate) use standing::Standing;

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Solved,
    /// Solved with no wrong move, after a nudge.
    Helped,
    Missed,
}

impl Which {
    pub fn game_at(self, position: &Position) -> Game {
        self.claim(Game::new(String::new(), position.layout().into()))
    }

    /// Makes a game that starts from this puzzle's position an attempt at it.
    pub fn claim(self, mut game: Game) -> Game {
        (game.id, game.facts.uncounted) = (self.id(), true);
        game
    }
}

/// The command that sets a game's next puzzle, or its next mistake.
pub(crate) fn asking_for(rules: Rules, own: bool) -> Command {
    let deal = Some(format!("{}:puzzle:{}", rules.key(), if own { OWN } else { NEXT }));
    Command::Visit(NewGame { deal, ..NewGame::default() })
}
