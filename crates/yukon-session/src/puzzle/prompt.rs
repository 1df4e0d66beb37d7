//! What stands in a puzzle: its goal, the answer to a move, and what is offered.

use yukon_core::{Event, Move};
use yukon_library::game::Game;
use yukon_library::puzzles::{Mistake, Outcome, PuzzleId};
use yukon_library::{GameId, Help};

use super::standing::Standing;
use crate::context::{AtPosition, Context};
use crate::messages::{Action, Command, Prompt, PromptKind};
use crate::say;
use crate::words::Words;

/// What has happened since the puzzle was put on the table.
#[derive(Default)]
pub(super) struct Attempt {
    /// The first wrong move, the solution, or solving it decides this.
    pub outcome: Option<Outcome>,
    /// The rating before and after, if the attempt counted toward it.
    pub rated: Option<[i32; 2]>,
    pub nudge: AtPosition<Nudge>,
    pub misses: Misses,
}

/// How often a wrong move was played, where the window has seen the whole attempt.
#[derive(Default)]
pub(super) struct Misses {
    count: usize,
    stands_wrong: bool,
    /// There were some before a reload, and the token does not say how many.
    has_unseen: bool,
}

impl Misses {
    pub fn after(outcome: Option<Outcome>) -> Misses {
        Misses { has_unseen: outcome == Some(Outcome::Missed), ..Misses::default() }
    }

    pub fn watch(&mut self, stands_wrong: bool) {
        self.count += usize::from(stands_wrong && !self.stands_wrong);
        self.stands_wrong = stands_wrong;
    }

    fn is_just_one(&self) -> bool {
        self.count == 1 && !self.has_unseen
    }
}

/// How much a nudge gives away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nudge {
    Column,
    Card,
    Move,
}

/// `left` is the game to go back to.
pub(super) fn of(
    cx: &Context,
    game: &Game,
    standing: Standing,
    attempt: &Attempt,
    mistake: Option<&Mistake>,
    left: Option<&GameId>,
) -> Option<Prompt> {
    let (words, mistake) = (&cx.words, mistake.filter(|_| length_of(game).is_none()));
    let leave = (Action::LeavePuzzle, left.map_or(Command::Resume, Command::open));
    let usual =
        vec![(Action::Nudge, Command::Nudge), (Action::Solution, Command::ShowMe), leave.clone()];
    let again = [vec![(Action::TryAgain, Command::TryAgain)], usual.clone()].concat();
    Some(match standing {
        Standing::Open(way) => {
            let mut prompt = cx.prompt(PromptKind::Puzzle, String::new(), usual);
            // Thinking is the main thing to do here.
            prompt.offers[0].main = false;
            with_goal(words, prompt, game, &way, attempt.nudge.get(game))?
        }
        Standing::Idle => cx.prompt(PromptKind::Puzzle, say!(words, "puzzle-idle"), again),
        Standing::Wrong { sound } => {
            let text = why_wrong(words, game, game.moves().nth(sound)?, mistake);
            cx.prompt(PromptKind::PuzzleWrong, text, again)
        }
        Standing::Solved => {
            let next = (Action::NextPuzzle, Command::next_puzzle(game.rules()));
            let progress =
                (Action::PuzzleProgress, Command::Puzzles { rules: Some(game.rules().into()) });
            let text = closing_words(words, game, attempt, mistake)?;
            cx.prompt(PromptKind::PuzzleSolved, text, vec![next, progress, leave])
        }
    })
}

pub(super) fn length_of(game: &Game) -> Option<usize> {
    game.puzzle().and_then(PuzzleId::number).map(|number| number.length())
}

/// Adds the goal, or the nudge that stands in its place.
fn with_goal(
    words: &Words,
    prompt: Prompt,
    game: &Game,
    way: &[Move],
    nudge: Option<&Nudge>,
) -> Option<Prompt> {
    let (&next, count) = (way.first()?, way.len());
    Some(match nudge {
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
            Prompt { text, cards: vec![next.card], ..prompt }
        }
        Some(Nudge::Move) => {
            let text = say!(words, "puzzle-nudge-move", step = words.step(next));
            Prompt { text, step: Some(next), ..prompt }
        }
    })
}

fn why_wrong(words: &Words, game: &Game, step: Move, mistake: Option<&Mistake>) -> String {
    let name = words.step(step);
    match length_of(game) {
        Some(length) => say!(words, "puzzle-wrong", step = name, count = length),
        None if mistake.is_some_and(|it| it.played == step) => {
            say!(words, "puzzle-own-again", step = name)
        }
        None => say!(words, "puzzle-own-wrong", step = name),
    }
}

fn closing_words(
    words: &Words,
    game: &Game,
    attempt: &Attempt,
    mistake: Option<&Mistake>,
) -> Option<String> {
    let (id, cost) = match attempt.outcome? {
        Outcome::Solved => ("puzzle-solved", "puzzle-cost"),
        Outcome::Helped => ("puzzle-solved-helped", "puzzle-cost"),
        Outcome::Missed if !game.facts.would_note(Help::Solution) => {
            ("puzzle-shown", "puzzle-cost")
        }
        Outcome::Missed if attempt.misses.is_just_one() => {
            ("puzzle-solved-second", "puzzle-miss-cost")
        }
        Outcome::Missed => ("puzzle-solved-late", "puzzle-miss-cost"),
    };
    let mut sentences = vec![say!(words, id)];
    if let Some([before, after]) = attempt.rated.filter(|[before, after]| before != after) {
        let id = if after > before { "puzzle-earned" } else { cost };
        sentences.push(say!(words, id, count = after.abs_diff(before)));
    }
    if let Some(mistake) = mistake {
        let [played, better] = [mistake.played, mistake.better].map(|step| words.step(step));
        sentences.push(say!(words, "puzzle-own-then", played = played, better = better));
        let returns = attempt.outcome != Some(Outcome::Solved);
        sentences.extend(returns.then(|| say!(words, "puzzle-own-returns")));
    }
    Some(sentences.join(" "))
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
