//! What stands in a puzzle: its goal, the answer to a move, and what is offered.

use yukon_core::{Event, Move};

use super::Player;
use super::memory::Nudge;
use crate::game::{Game, Help};
use crate::protocol::{Action, Command, Prompt, PromptKind, PuzzleState};
use crate::puzzles::{Mistake, Outcome, Standing, Which, asking_for};
use crate::say;

impl Player {
    pub(super) fn puzzle_state(&self, game: &Game) -> Option<PuzzleState> {
        let moves_left = match self.standing(game)? {
            Standing::Open(way) => Some(way.len()),
            Standing::Solved => Some(0),
            Standing::Wrong { .. } | Standing::Idle => None,
        };
        Some(PuzzleState { length: length_of(game), moves_left })
    }

    pub(super) fn about_puzzle(&self, game: &Game) -> Option<Prompt> {
        let rules = game.table().rules();
        let left = self.memory.puzzling.left.clone();
        let leave = left.map_or(Command::Resume, |id| Command::Open { game: Some(id) });
        let leave = (Action::LeavePuzzle, leave);
        let usual =
            [(Action::Nudge, Command::Nudge), (Action::Solution, Command::ShowMe), leave.clone()];
        let again = || [(Action::TryAgain, Command::TryAgain)].into_iter().chain(usual.clone());
        let (kind, text, choices) = match self.standing(game)? {
            Standing::Open(way) => {
                let choices = usual.to_vec();
                let mut prompt = self.prompting(PromptKind::Puzzle, String::new(), None, choices);
                // Thinking is the main thing to do here.
                prompt.offers[0].main = false;
                return self.with_goal(prompt, game, &way);
            }
            Standing::Idle => {
                (PromptKind::Puzzle, say!(self.words, "puzzle-idle"), again().collect())
            }
            Standing::Wrong { sound } => {
                let text = self.why_wrong(game, game.moves().nth(sound)?);
                (PromptKind::PuzzleWrong, text, again().collect())
            }
            Standing::Solved => {
                let progress = Command::Puzzles { rules: Some(rules.key().to_owned()) };
                let next = (Action::NextPuzzle, asking_for(rules, false));
                let choices = vec![next, (Action::PuzzleProgress, progress), leave];
                (PromptKind::PuzzleSolved, self.closing_words(game)?, choices)
            }
        };
        Some(self.prompting(kind, text, None, choices))
    }

    /// Adds the goal, or the nudge that stands in its place.
    fn with_goal(&self, prompt: Prompt, game: &Game, way: &[Move]) -> Option<Prompt> {
        let (words, &next, count) = (&self.words, way.first()?, way.len());
        Some(match self.memory.puzzling.attempt.nudge.get(game) {
            None => {
                let text = match length_of(game) {
                    None => say!(words, "puzzle-own"),
                    Some(length) if length == count => say!(words, "puzzle-goal", count = count),
                    Some(_) => say!(words, "puzzle-right", count = count),
                };
                Prompt { text, ..prompt }
            }
            Some(Nudge::Column) => {
                let column = column_dug_by(game, way)?;
                let text = say!(words, "puzzle-nudge-column", column = column, count = count);
                Prompt { text, goal: Some(column), ..prompt }
            }
            Some(Nudge::Card) => {
                let text = say!(words, "puzzle-nudge-card", card = words.card(next.card));
                Prompt { text, cards: vec![next.card.to_string()], ..prompt }
            }
            Some(Nudge::Move) => {
                let text = say!(words, "puzzle-nudge-move", step = words.step(next));
                Prompt { text, step: Some(next.to_string()), ..prompt }
            }
        })
    }

    fn why_wrong(&self, game: &Game, step: Move) -> String {
        let (words, name) = (&self.words, self.words.step(step));
        match length_of(game) {
            Some(length) => say!(words, "puzzle-wrong", step = name, count = length),
            None if self.mistake().is_some_and(|it| it.played == step) => {
                say!(words, "puzzle-own-again", step = name)
            }
            None => say!(words, "puzzle-own-wrong", step = name),
        }
    }

    fn closing_words(&self, game: &Game) -> Option<String> {
        let (words, attempt) = (&self.words, &self.memory.puzzling.attempt);
        let id = match attempt.outcome? {
            Outcome::Solved => "puzzle-solved",
            Outcome::Helped => "puzzle-solved-helped",
            Outcome::Missed if game.facts.would_note(Help::Solution) => "puzzle-solved-late",
            Outcome::Missed => "puzzle-shown",
        };
        let mut sentences = vec![say!(words, id)];
        if let Some([before, after]) = attempt.rated {
            let change = format!("{:+}", after - before);
            sentences.push(say!(words, "puzzle-rating", rating = after, change = change));
        }
        if let Some(mistake) = self.mistake().filter(|_| length_of(game).is_none()) {
            let [played, better] = [mistake.played, mistake.better].map(|step| words.step(step));
            sentences.push(say!(words, "puzzle-own-then", played = played, better = better));
            let returns = attempt.outcome != Some(Outcome::Solved);
            sentences.extend(returns.then(|| say!(words, "puzzle-own-returns")));
        }
        Some(sentences.join(" "))
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.memory.puzzling.answers.as_ref().map(|answers| &answers.mistake)
    }
}

fn length_of(game: &Game) -> Option<usize> {
    game.puzzle().and_then(Which::number).map(|number| number.length())
}

/// The number of the column in which these moves turn up a card.
fn column_dug_by(game: &Game, way: &[Move]) -> Option<usize> {
    let mut position = game.position().clone();
    let mut events = way.iter().flat_map(|&step| position.play(step).unwrap_or_default());
    events.find_map(|event| match event {
        Event::TurnedUp { column, .. } => Some(column.number()),
        _ => None,
    })
}
