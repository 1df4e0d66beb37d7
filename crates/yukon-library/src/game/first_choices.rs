//! A game as the player first chose to play it, which no undo can mend.

use yukon_core::Move;

use super::{Choice, Game, written};

impl Game {
    pub fn is_measurable(&self) -> bool {
        self.first_start.deal().is_some() && self.facts.are_measurable(self.rules())
    }

    /// The fact that the player was about to make this move, and was asked to think again.
    pub fn note_of_second_thought(&self, step: Move) -> String {
        format!("{} {step}", written(self.steps())).trim_start().to_owned()
    }

    /// The first moves to be played at each place, each with whether it was the player's own choice.
    /// They end with any blunder that only a second thought prevented.
    pub fn first_choices(&self) -> Vec<(Move, bool)> {
        let line = self.tree.first_line().map(|it| (it.step.played, it.choice == Choice::First));
        let mut line = Vec::from_iter(line);
        let prevented = self.facts.second_thoughts.iter().filter_map(|note| {
            let moves: Vec<Move> =
                note.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
            let shared = line.iter().zip(&moves).take_while(|(ours, theirs)| ours.0 == **theirs);
            let at = shared.count();
            (at + 1 == moves.len()).then(|| (at, moves[at]))
        });
        if let Some((at, blunder)) = prevented.min() {
            line.splice(at.., [(blunder, true)]);
        }
        line
    }
}
