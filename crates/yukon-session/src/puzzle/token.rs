//! An attempt at a puzzle as a line of text, `game.keepsake`. Puzzles are not stored, so the asker keeps this, and
//! a session that has started again takes the attempt up from it.
//!
//! The line is the stamp, `ID:REVISION:MOVES`. After a `/` may come the playing time, and a word
//! for each other fact.

use yukon_core::Move;

use yukon_library::GameId;
use yukon_library::game::{Game, Help, Order};
use yukon_library::puzzles::{Outcome, PuzzleId};

const INHERITED: &str = "inherited";

pub(crate) struct Token<'a> {
    pub stamp: &'a str,
    facts: &'a str,
}

impl<'a> Token<'a> {
    /// Any stamp, and any id, is a token with less in it.
    pub fn read(text: &'a str) -> Token<'a> {
        let (stamp, facts) = text.split_once('/').unwrap_or((text, ""));
        Token { stamp, facts }
    }

    pub fn write(game: &Game, elapsed_ms: u64, outcome: Option<Outcome>) -> String {
        let help = game.facts.help.keys().map(String::as_str);
        let facts = help.chain(outcome.map(Outcome::name));
        let facts = Vec::from_iter(facts.chain(game.facts.inherited.then_some(INHERITED)));
        format!("{}/{elapsed_ms} {}", game.stamp(), facts.join(" "))
    }

    pub fn puzzle(&self) -> Option<PuzzleId> {
        GameId::in_stamp(self.stamp).puzzle()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.facts.split(' ').find_map(Outcome::named)
    }

    /// The attempt, given the puzzle as it is set. Its moves count as far as they are legal.
    pub fn replay(&self, set: Game) -> Game {
        let [_, revision, moves] = Vec::from_iter(self.stamp.split(':'))[..] else { return set };
        let record = set.record_of(moves.split(' ').map_while(|step| step.parse::<Move>().ok()));
        let revision = revision.parse().unwrap_or(0);
        let mut game = Game::inheriting(&record, &[]).at_revision(revision);
        (game.id, game.facts) = (set.id, set.facts);

        let has = |fact: &str| self.facts.split(' ').any(|word| word == fact);
        let elapsed_ms = self.facts.split(' ').next().and_then(|ms| ms.parse().ok());
        game.facts.elapsed_ms = elapsed_ms.unwrap_or(0);
        game.facts.begun = (revision > 0).then(Order::default);
        game.facts.inherited = has(INHERITED);
        for help in [Help::Hint, Help::Verdict, Help::Solution].map(Help::name) {
            game.facts.help.extend(has(help).then(|| (help.to_owned(), Order::default())));
        }
        game
    }
}
