//! What stands in a puzzle: its goal, and the answer to a move.

use yukon_core::{Event, Move};
use yukon_library::game::Game;
use yukon_library::puzzles::{Mistake, Outcome, PuzzleId, as_listed};
use yukon_library::{Exercise, Help};

use super::standing::{Answers, Goal, Standing};
use crate::context::{AtPosition, Context};
use crate::course::positions::Taught;
use crate::messages::{Prompt, PromptKind};
use crate::review::warning::Warning;
use crate::why::teller::{Teller, Told, tell};
use crate::words::Words;
use crate::{course, say};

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

/// `length` is the fewest moves that turn up a card, if that is what is asked.
pub(super) fn of(
    cx: &Context,
    game: &Game,
    standing: &Standing,
    attempt: &Attempt,
    goal: Option<&Goal>,
    length: Option<usize>,
) -> Option<Prompt> {
    let (words, answers) = (&cx.words, goal.and_then(|it| it.answers.as_ref()));
    let lesson =
        game.puzzle().and_then(PuzzleId::exercise).zip(goal.and_then(|it| it.taught.as_ref()));
    let saying = |kind, text| cx.prompt(kind, text, Vec::new());
    Some(match standing {
        Standing::Open(way) => {
            let (prompt, nudge) =
                (saying(PromptKind::Puzzle, String::new()), attempt.nudge.get(game));
            match lesson.filter(|_| nudge.is_none() && game.moves().len() == 0) {
                Some((exercise, taught)) => course::introduce(words, exercise, taught, prompt),
                None => with_goal(words, prompt, game, way, length, nudge)?,
            }
        }
        Standing::Idle => saying(PromptKind::Puzzle, say!(words, "puzzle-idle")),
        Standing::Wrong { sound } => {
            let step = as_listed(game.moves().nth(*sound)?);
            let Told { text, cards } = why_wrong(words, step, length, answers, lesson.is_none());
            Prompt { cards, ..saying(PromptKind::PuzzleWrong, text) }
        }
        Standing::Solved => {
            let text = match lesson {
                Some((exercise, taught)) => {
                    praise(cx, exercise, taught, answers, game.moves().next().map(as_listed)?)
                }
                None => closing_words(words, game, attempt, answers.map(|it| &it.mistake))?,
            };
            saying(PromptKind::PuzzleSolved, text)
        }
    })
}

/// Adds the goal, or the nudge that stands in its place.
fn with_goal(
    words: &Words,
    prompt: Prompt,
    game: &Game,
    way: &[Move],
    length: Option<usize>,
    nudge: Option<&Nudge>,
) -> Option<Prompt> {
    let (&next, count) = (way.first()?, way.len());
    Some(match nudge {
        None => {
            let text = match length {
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

/// What a move cost, and what there was to see.
fn why_wrong(
    words: &Words,
    step: Move,
    length: Option<usize>,
    answers: Option<&Answers>,
    is_own: bool,
) -> Told {
    let mut teller = Teller::new(words);
    let graded = answers.and_then(|it| Some((it, &it.wrong.iter().find(|it| it.0 == step)?.1)));
    match (length, graded) {
        (Some(length), _) => tell!(teller, "puzzle-wrong", step = step, count = length),
        _ if is_own && answers.is_some_and(|it| as_listed(it.mistake.played) == step) => {
            tell!(teller, "puzzle-own-again", step = step)
        }
        (None, Some((answers, decision))) => {
            tell!(teller, "puzzle-costs", step = step, count = wins_in_100(decision.cost));
            let table = answers.mistake.position.table();
            teller = Warning::of(table, step, decision, None)
                .into_iter()
                .fold(teller, |it, warning| warning.tell(it, table));
        }
        (None, None) => {}
    }
    teller.finish()
}

fn wins_in_100(cost: f32) -> usize {
    (cost * 100.0).round() as usize
}

/// What is said when a position of the course is done.
fn praise(
    cx: &Context,
    exercise: Exercise,
    taught: &Taught,
    answers: Option<&Answers>,
    played: Move,
) -> String {
    let mut teller = Teller::new(&cx.words);
    let tempting = answers.and_then(|it| it.wrong.iter().find(|it| Some(it.0) == taught.tempting));
    match tempting {
        Some((step, decision)) => {
            tell!(teller, "learn-right");
            if taught.plan.len() > 1 && taught.plan.contains(&played) {
                tell!(teller, "learn-whole-plan", steps = taught.plan.clone());
            }
            tell!(teller, "learn-avoided", step = *step, count = wins_in_100(decision.cost));
        }
        None => tell!(teller, "learn-turned"),
    }
    match course::after(exercise) {
        _ if exercise.number != exercise.lesson.length() => {}
        None if cx.settings.second_thought => tell!(teller, "learn-guard-on"),
        None => tell!(teller, "learn-guard"),
        Some(next) if exercise.lesson.is_basic() && !next.lesson.is_basic() => {
            tell!(teller, "learn-ready")
        }
        Some(_) => {}
    }
    teller.finish().text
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
    Some(words.sentences(sentences))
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
