//! Adds to a review what the coach makes of each decision, and the lines that were taken back.

use yukon_coach::{Grades, MistakeOrLuck, supposes_a_winnable_deal};

use crate::game::{Game, line_key};
use crate::protocol::{Command, Grade, KeyMoment, MomentKind, Outcome, Review, UndoneLine};
use crate::thought::{Appraising, Finding, Subject, Truth};
use crate::{Words, say};

const MOST_CHOICES: usize = 4;
const MOST_LUCKY: usize = 2;
/// A turn-up that moves the chance this far is a moment that mattered.
const GREAT_LUCK: f32 = 0.2;

pub(crate) fn appraise(
    mut review: Review,
    appraising: &Appraising,
    (truth, grades): &(Truth, Option<Grades>),
    words: &Words,
) -> Review {
    let Subject { game: id, line, .. } = appraising.subject.clone();
    let game = &appraising.reviewing.game;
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
                text = format!("{text} {}", words.luck(decision, after));
            }
            // The grade is an estimate, and the blame a trial. The player gets one verdict.
            if decision.grade.is_bad() && matches!(loss.judgement, MistakeOrLuck::BadLuck(_)) {
                review.summary.pop();
                review.summary.push(words.close_call(decision, before));
            }
        }
        // A move that bears on the loss comes with the rest.
        review.better_move = review.better_move.filter(|_| grades.is_some());
        review.moments.push(KeyMoment { at: loss.number - 1, kind: MomentKind::Lost, text });
    }
    add_undone_lines(&mut review, appraising, words);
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
    if supposes_a_winnable_deal(game.table().rules()) {
        review.summary.push(say!(words, "review-chances-suppose"));
    }
    review.moments.extend(moments(game, grades, review.losing_move, words));
    review.moments.sort_by_key(|moment| moment.at);
    let accuracy = grades.accuracy.map(|accuracy| f64::from(tenths(accuracy)) / 10.0);
    let accuracy_text = accuracy.map(|it| say!(words, "accuracy", accuracy = it.round()));
    Review { complete: true, accuracy, accuracy_text, ..review }
}

/// A chance without the digits that mean nothing. Only a certainty rounds to 0 or 1.
pub(crate) fn rounded(chance: f32) -> f64 {
    let rounded = (f64::from(chance) * 10_000.0).round() / 10_000.0;
    if 0.0 < chance && chance < 1.0 { rounded.clamp(0.0001, 0.9999) } else { rounded }
}

pub(crate) fn tenths(accuracy: f32) -> u16 {
    (accuracy * 10.0).round() as u16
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
        let text = words.bad_choice(at + 1, step, decision, grades.chances[at]);
        KeyMoment { at, kind: MomentKind::Choice, text }
    });
    let lucky = greatest(MOST_LUCKY, &|it| Some(it.luck.abs()).filter(|&luck| luck >= GREAT_LUCK));
    let lucky = lucky.map(|(at, (_, decision))| {
        let text = words.great_luck(at + 1, decision, grades.chances[at + 1]);
        KeyMoment { at, kind: MomentKind::Luck, text }
    });
    choices.chain(lucky).collect()
}

fn add_undone_lines(review: &mut Review, appraising: &Appraising, words: &Words) {
    let Appraising { undone, subject, .. } = appraising;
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
    // "Never lost" is said only if it is proved of every line.
    let is_clean =
        undone.left_out == 0 && undone.lines.iter().all(|it| it.finding == Finding::Winnable);
    let opening = match review.outcome {
        // A record holds one line, and not those that were taken back.
        Outcome::Won if !is_clean || appraising.reviewing.game.facts.inherited => {
            say!(words, "review-won-after-all", count = review.steps.len() - 1)
        }
        Outcome::StillWinnable if !is_clean => say!(words, "review-winnable-after-all"),
        _ => return,
    };
    let loss = first_loss
        .map(|(number, step)| say!(words, "review-undone-loss", number = number, step = step));
    review.summary = [opening].into_iter().chain(loss).collect();
}
