//! The moves that are known to have lost a game, kept among its facts.

use yukon_core::Move;

use super::{Game, Step, line_key};

/// The fact that `step` loses after so many `moves`, whose line has the key `way`.
struct Loss<'a> {
    moves: usize,
    way: &'a str,
    step: Move,
}

impl Loss<'_> {
    fn read(note: &str) -> Option<Loss<'_>> {
        let [moves, way, step] = Vec::from_iter(note.split(' '))[..] else { return None };
        Some(Loss { moves: moves.parse().ok()?, way, step: step.parse().ok()? })
    }

    /// The steps before the losing move, if the line starts with them.
    fn way_in<'a>(&self, line: &'a [Step]) -> Option<&'a [Step]> {
        line.get(..self.moves).filter(|steps| line_key(steps) == self.way)
    }
}

impl Game {
    /// Remembers that the move after the first `moves` lost the game.
    pub fn note_losing_move(&mut self, moves: usize) {
        if let Some(step) = self.steps().get(moves) {
            self.facts.losing_moves.insert(self.note_of_loss(moves, step.played));
        }
    }

    /// The fact that `step` loses the game after its first `moves`.
    pub(super) fn note_of_loss(&self, moves: usize, step: Move) -> String {
        format!("{moves} {} {step}", line_key(&self.steps()[..moves]))
    }

    fn losses(&self) -> impl Iterator<Item = Loss<'_>> {
        self.facts.losing_moves.iter().filter_map(|note| Loss::read(note))
    }

    /// The moves known to have lost the game on the way here, since the last card turned up.
    pub fn losing_moves(&self) -> Vec<Move> {
        let still_applies = |loss: &Loss| {
            let then = loss.way_in(self.steps()).and_then(|steps| self.end_of(steps));
            then.is_some_and(|then| then.table().unseen() == self.table().unseen())
        };
        self.losses().filter(still_applies).map(|loss| loss.step).collect()
    }

    /// The moves that are known to have lost the game, in any line.
    pub fn once_losing_moves(&self) -> Vec<Move> {
        self.losses().map(|loss| loss.step).collect()
    }

    /// The moves known to have lost other lines, each after the moves that its line shares with
    /// the one in effect.
    pub fn losses_left(&self) -> impl Iterator<Item = (usize, Move)> {
        self.losses().filter_map(|loss| {
            let is_lost = |line: &Vec<Step>| {
                line.get(loss.moves).is_some_and(|it| it.played == loss.step)
                    && loss.way_in(line).is_some()
            };
            let line = self.tree.lines().find(is_lost)?;
            let shared = self.steps().iter().zip(&line).take_while(|(a, b)| a == b).count();
            (shared <= loss.moves).then_some((shared, loss.step))
        })
    }
}
