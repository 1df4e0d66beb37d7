//! Puzzles: the numbered ones, and the player's own mistakes. On the table a puzzle is a game that
//! is never stored, and its id says which puzzle it is.

mod keepsake;
mod logbook;
mod mistake;
mod rating;
mod standing;

use yukon_core::{Position, Rules};
use yukon_puzzles::Number;

use crate::game::Game;
use crate::protocol::{Command, NewGame};
pub(crate) use keepsake::Keepsake;
pub(crate) use logbook::{Entries, Logbook, Outcome, is_sound, outranks};
pub(crate) use mistake::{Answers, Mistake};
pub(crate) use rating::{length_for, ratings};
pub(crate) use standing::Standing;

const ID_PREFIX: &str = "puzzle-";
const NEXT: &str = "next";
const OWN: &str = "mine";

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    Numbered(Number),
    /// A mistake, by the digest of its board.
    Own(u64),
}

/// What a deal's name asks for, if it speaks of a puzzle. With no rules, the player's are meant.
pub(crate) enum Wish {
    Numbered(Number),
    Next(Option<Rules>),
    Own(Option<Rules>),
    Mistyped,
}

impl Which {
    pub fn of_id(id: &str) -> Option<Which> {
        match id.strip_prefix(ID_PREFIX)?.split_once('-')? {
            (OWN, digest) => u64::from_str_radix(digest, 16).ok().map(Which::Own),
            (rules, count) => {
                Number::new(rules.parse().ok()?, count.parse().ok()?).map(Which::Numbered)
            }
        }
    }

    pub fn number(self) -> Option<Number> {
        if let Which::Numbered(number) = self { Some(number) } else { None }
    }

    pub fn id(self) -> String {
        match self {
            Which::Numbered(it) => format!("{ID_PREFIX}{}-{}", it.rules().key(), it.count()),
            Which::Own(digest) => format!("{ID_PREFIX}{OWN}-{digest:x}"),
        }
    }

    pub fn game_at(self, position: &Position) -> Game {
        self.claim(Game::new(String::new(), position.layout().into()))
    }

    /// Makes a game that starts from this puzzle's position an attempt at it.
    pub fn claim(self, mut game: Game) -> Game {
        (game.id, game.facts.uncounted) = (self.id(), true);
        game
    }
}

impl Wish {
    pub fn of(name: &str) -> Option<Wish> {
        let name = name.to_ascii_lowercase();
        let (rules, rest) = Rules::split_prefix(&name);
        Some(match rest.trim().strip_prefix("puzzle")?.trim_start_matches([':', ' ']) {
            "" | NEXT => Wish::Next(rules),
            OWN => Wish::Own(rules),
            _ => Number::read(&name).map_or(Wish::Mistyped, Wish::Numbered),
        })
    }
}

/// The command that sets a game's next puzzle, or its next mistake.
pub(crate) fn asking_for(rules: Rules, own: bool) -> Command {
    let deal = Some(format!("{}:puzzle:{}", rules.key(), if own { OWN } else { NEXT }));
    Command::Visit(NewGame { deal, ..NewGame::default() })
}

impl Game {
    pub fn puzzle(&self) -> Option<Which> {
        Which::of_id(&self.id)
    }
}
