//! Puts what was found about a game into its review.

use yukon_coach::{Grades, MistakeOrLuck, supposes_a_winnable_deal};
use yukon_core::{Move, Table};
use yukon_library::game::{Game, line_key};

use super::accuracy::tenths;
use super::messages::{
    Blame, Grade, KeyMoment, MomentKind, Outcome, Review, ReviewStep, UndoneLine,
};
use super::search::{ReviewSearch, Subject};
use super::truth::Truth;
use super::{decisions, loss};
use crate::messages::{Command, Verdict, rounded};
use crate::say;
use crate::why::wording::reason_in_review;
use crate::why::{self, Explanation};
use crate::words::Words;
use crate::work::Finding;

/// Turning up a card counts for this many cards sent home, so that each is about half the graph.
const TURN_UP_WORTH: usize = 3;
const MOST_CHOICES: usize = 4;
const MOST_LUCKY: usize = 2;
/// A turn-up that moves the chance this far is a moment that mattered.
const GREAT_LUCK: f32 = 0.2;

pub(super) fn review(
    words: &Words,
    search: &ReviewSearch,
    truth: Truth,
    grades: Option<&Grades>,
) -> Review {
    let review = of_truth(&search.truth.game, truth, search.truth.explanation.as_ref(), words);
    with_grades(review, search, truth, grades, words)
}

fn of_truth(game: &Game, truth: Truth, why: Option<&Explanation>, words: &Words) -> Review {
    let line = Vec::from_iter(game.moves());
    let loss = truth.loss();
    let remedy = why.and_then(|why| why.remedy.as_ref());
    let (outcome, mut summary) = match truth {
        Truth::Lost(loss) => (Outcome::Lost, loss::loss(words, loss, remedy)),
        Truth::NeverWinnable => {
            (Outcome::NeverWinnable, vec![say!(words, "review-never-winnable")])
        }
        Truth::Winnable if game.table().is_won() => {
            (Outcome::Won, vec![say!(words, "review-won", count = line.len())])
        }
        Truth::Winnable => (Outcome::StillWinnable, vec![say!(words, "review-still-winnable")]),
        Truth::Unknown => (Outcome::Unknown, vec![words.no_verdict(game.position()).message]),
    };
    summary.splice(1..1, why.and_then(|why| reason_in_review(words, why)));
    Review {
        deal: game.first_start().deal().map(|deal| deal.to_string()),
        outcome,
        losing_move: loss.map(|loss| loss.number),
        better_move: loss.map(|loss| loss.better),
        better_plan: remedy.iter().flat_map(|it| &it.plan).copied().collect(),
        why: why.map(|why| why::wording::why(words, why)),
        blame: loss.and_then(|loss| match loss.judgement {
            MistakeOrLuck::Certain { .. } | MistakeOrLuck::Mistake(_) => Some(Blame::Mistake),
            MistakeOrLuck::BadLuck(_) | MistakeOrLuck::AsAdvised => Some(Blame::BadLuck),
            _ => None,
        }),
        summary,
        steps: steps(game, &line, truth),
        complete: false,
        rest: None,
        accuracy: None,
        accuracy_text: None,
        moments: Vec::new(),
        undone: Vec::new(),
    }
}

fn steps(game: &Game, line: &[Move], truth: Truth) -> Vec<ReviewStep> {
    let work_left =
        |table: &Table| table.unseen().len() * TURN_UP_WORTH + 52 - table.foundations().count();
    let mut position = game.start_position();
    let all_the_work = work_left(position.table());
    let step_after = |(number, step): (usize, Option<&Move>)| {
        if let Some(&step) = step {
            position.play(step).ok()?;
        }
        let table = position.table();
        Some(ReviewStep {
            step: step.copied(),
            verdict: match truth {
                Truth::Unknown => Verdict::Unknown,
                Truth::Winnable => Verdict::Winnable,
                Truth::Lost(loss) if number < loss.number => Verdict::Winnable,
                Truth::Lost(_) | Truth::NeverWinnable => Verdict::Unwinnable,
            },
            hidden: table.unseen().len(),
            home: table.foundations().count(),
            progress: 100 - (100 * work_left(table)).checked_div(all_the_work).unwrap_or(0),
            chance: None,
            cost: None,
            luck: None,
            grade: None,
        })
    };
    [None].into_iter().chain(line.iter().map(Some)).enumerate().map_while(step_after).collect()
}

/// Adds what the coach makes of each decision, and the lines that were taken back.
fn with_grades(
    mut review: Review,
    search: &ReviewSearch,
    truth: Truth,
    grades: Option<&Grades>,
    words: &Words,
) -> Review {
    let Subject { game: id, line, .. } = search.subject.clone();
    let game = &search.truth.game;
    if let Truth::Lost(loss) = truth {
        let mut text =
            say!(words, "why-lost-by", number = loss.number, step = words.step(loss.played));
        let graded = grades.as_ref().and_then(|it| {
            Some((
                it.decisions.get(loss.number - 1)?,
                it.chances.get(loss.number - 1..=loss.number)?,
            ))
        });
        if let Some((decision, &[before, after])) = graded {
            if decision.luck.abs() >= GREAT_LUCK {
                text = format!("{text} {}", decisions::luck(words, decision, after));
            }
            // The grade is an estimate, and the blame a trial. The player gets one verdict.
            if decision.grade.is_bad() && matches!(loss.judgement, MistakeOrLuck::BadLuck(_)) {
                review.summary.pop();
                review.summary.push(decisions::close_call(words, decision, before));
            }
        }
        // A move that bears on the loss comes with the rest.
        review.better_move = review.better_move.filter(|_| grades.is_some());
        review.moments.push(KeyMoment { at: loss.number - 1, kind: MomentKind::Lost, text });
    }
    let first_loss = add_undone_lines(&mut review, search, words);
    reword_after_undoing(&mut review, search, first_loss, words);
    let Some(grades) = grades else {
        return Review { rest: Some(Command::ReviewLine { game: id, line }), ..review };
    };
    for (index, step) in review.steps.iter_mut().enumerate() {
        let decision = index.checked_sub(1).and_then(|index| grades.decisions.get(index));
        step.chance = grades.chances.get(index).copied().map(rounded);
        step.cost = decision.map(|decision| rounded(decision.cost));
        step.luck = decision.map(|decision| rounded(decision.luck));
        step.grade = decision.map(|decision| Grade::of(decision.grade));
    }
    if supposes_a_winnable_deal(game.rules()) {
        review.summary.push(say!(words, "review-chances-suppose"));
    }
    review.moments.extend(moments(game, grades, review.losing_move, words));
    review.moments.sort_by_key(|moment| moment.at);
    let accuracy = grades.accuracy.map(|accuracy| f64::from(tenths(accuracy)) / 10.0);
    let accuracy_text = accuracy.map(|it| say!(words, "accuracy", accuracy = it.round()));
    Review { complete: true, accuracy, accuracy_text, ..review }
}

/// The worst choices and the greatest luck, apart from the losing move.
fn moments(game: &Game, grades: &Grades, losing: Option<usize>, words: &Words) -> Vec<KeyMoment> {
    let played = Vec::from_iter(game.moves().zip(&grades.decisions).enumerate());
    let greatest = |most: usize, size: &dyn Fn(&yukon_coach::Decision) -> Option<f32>| {
        let others = played.iter().filter(|(at, _)| losing != Some(at + 1));
        let mut found = Vec::from_iter(others.filter_map(|it| Some((size(it.1.1)?, *it))));
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        found.into_iter().take(most).map(|(_, it)| it)
    };
    let choices = greatest(MOST_CHOICES, &|it| it.grade.is_bad().then_some(it.cost));
    let choices = choices.map(|(at, (step, decision))| {
        let text = decisions::bad_choice(words, at + 1, step, decision, grades.chances[at]);
        KeyMoment { at, kind: MomentKind::Choice, text }
    });
    let lucky = greatest(MOST_LUCKY, &|it| Some(it.luck.abs()).filter(|&luck| luck >= GREAT_LUCK));
    let lucky = lucky.map(|(at, (_, decision))| {
        let text = decisions::great_luck(words, at + 1, decision, grades.chances[at + 1]);
        KeyMoment { at, kind: MomentKind::Luck, text }
    });
    choices.chain(lucky).collect()
}

/// It gives the first move that lost one of them, with its number.
fn add_undone_lines(
    review: &mut Review,
    search: &ReviewSearch,
    words: &Words,
) -> Option<(usize, String)> {
    let ReviewSearch { undone, subject, .. } = search;
    let mut first_loss = None;
    for line in &undone.lines {
        let mention = |index: usize| (index + 1, words.step(line.steps[index].played));
        let truth = match line.finding {
            Finding::LostAfter { moves, .. } if moves >= line.shared => {
                let (number, step) = first_loss.insert(mention(moves)).clone();
                say!(words, "undone-lost", number = number, step = step)
            }
            Finding::LostAfter { .. } | Finding::NeverWinnable => say!(words, "undone-too-late"),
            Finding::Winnable => say!(words, "undone-winnable"),
            Finding::Unknown => say!(words, "undone-unknown"),
        };
        let ((number, step), moves) = (
            mention(line.shared),
            say!(words, "move-count", count = line.steps.len() - line.shared),
        );
        review.undone.push(UndoneLine {
            text: say!(
                words,
                "undone-line",
                number = number,
                step = step,
                moves = moves,
                truth = truth
            ),
            command: Command::Glance {
                ask: None,
                game: subject.game.clone(),
                line: Some(line_key(&line.steps)),
            },
        });
    }
    first_loss
}

/// Rewords the summary of a game that is won or can be, if it was or may have been lost on the way.
fn reword_after_undoing(
    review: &mut Review,
    search: &ReviewSearch,
    first_loss: Option<(usize, String)>,
    words: &Words,
) {
    let undone = &search.undone;
    // "Never lost" is said only if it is proved of every line.
    let is_clean =
        undone.left_out == 0 && undone.lines.iter().all(|it| it.finding == Finding::Winnable);
    let opening = match review.outcome {
        // A record holds one line, and not those that were taken back.
        Outcome::Won if !is_clean || search.truth.game.facts.inherited => {
            say!(words, "review-won-after-all", count = review.steps.len() - 1)
        }
        Outcome::StillWinnable if !is_clean => say!(words, "review-winnable-after-all"),
        _ => return,
    };
    let loss = first_loss
        .map(|(number, step)| say!(words, "review-undone-loss", number = number, step = step));
    review.summary = [opening].into_iter().chain(loss).collect();
}
