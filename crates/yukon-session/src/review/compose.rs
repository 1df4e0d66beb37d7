//! Puts what was found about a game into its review.

use yukon_library::game::line_key;

use super::account::{Account, Line, MomentCause, shared};
use super::accuracy::{Accuracy, whole};
use super::messages::{
    Blame, Grade, KeyMoment, MomentKind, Outcome, Review, ReviewRow, ReviewStep, UndoneLine,
};
use super::{Subject, story};
use crate::messages::{Command, Verdict, rounded};
use crate::why::truth::Truth;
use crate::words::Words;
use crate::{say, why};

pub(super) fn review(words: &Words, subject: &Subject, account: &Account) -> Review {
    let Account { game, line, is_complete, .. } = account;
    let (loss, accuracy) = (line.truth.loss(), Accuracy::of(account));
    let summary = Vec::from_iter(story::opening(words, account).1.into_iter().map(|it| it.text));
    let better_plan = loss.and_then(|it| it.remedy.clone()).map(|it| it.plan).unwrap_or_default();
    let tenths = accuracy.tenths.filter(|_| !account.is_earlier_try);
    let undone =
        Vec::from_iter(account.tries.iter().map(|it| undone_line(words, subject, line, it)));
    let moment = |moment| {
        let told = story::of_moment(words, account, moment).into_iter().map(|it| it.text);
        let kind =
            if moment.kind == MomentCause::Loss { MomentKind::Lost } else { MomentKind::Choice };
        KeyMoment { at: moment.at(), kind, text: words.sentences(told) }
    };
    Review {
        deal: game.first_start().deal().map(|deal| deal.to_string()),
        title: words.game_title(game),
        outcome: match line.truth {
            Truth::Lost(_) => Outcome::Lost,
            Truth::NeverWinnable => Outcome::NeverWinnable,
            Truth::Winnable if game.table().is_won() => Outcome::Won,
            Truth::Winnable => Outcome::StillWinnable,
            Truth::Unknown => Outcome::Unknown,
        },
        lesson: summary[0].clone(),
        summary,
        losing_move: loss.map(|loss| loss.at + 1),
        better_move: better_plan.first().copied(),
        better_plan,
        why: account.proof.as_ref().and_then(|proof| {
            why::of_loss(words, &line.truth, proof, &proof.position, loss.map_or(0, |it| it.at + 1))
        }),
        blame: loss.filter(|_| *is_complete).map(|loss| match account.warning_of_loss(loss) {
            Some(_) => Blame::Mistake,
            None => Blame::BadLuck,
        }),
        steps: steps(line),
        complete: *is_complete,
        is_earlier_try: account.is_earlier_try,
        rest: (!is_complete).then(|| Command::review(subject.game.clone(), subject.line.clone())),
        accuracy: tenths.map(|tenths| f64::from(tenths) / 10.0),
        accuracy_text: tenths.map(|tenths| say!(words, "accuracy", accuracy = whole(tenths))),
        moments: account.moments.iter().map(moment).collect(),
        rows: rows(words, subject, account, &accuracy, &undone),
        undone,
    }
}

fn steps(line: &Line) -> Vec<ReviewStep> {
    let step = |number: usize| {
        let index = number.checked_sub(1);
        let (graded, chance) = (index.and_then(|it| line.graded.get(it)), line.chances.get(number));
        let own = graded.and_then(|it| it.own());
        ReviewStep {
            step: index.map(|index| line.steps[index].played),
            verdict: match &line.truth {
                Truth::Unknown => Verdict::Unknown,
                Truth::Winnable => Verdict::Winnable,
                Truth::Lost(loss) if number <= loss.at => Verdict::Winnable,
                Truth::Lost(_) | Truth::NeverWinnable => Verdict::Unwinnable,
            },
            chance: chance.copied().map(rounded),
            cost: own.map(|decision| rounded(decision.cost)),
            luck: chance.and(graded).map(|it| rounded(it.decision.luck)),
            grade: own.map(|decision| Grade::of(decision.grade)),
        }
    };
    (0..=line.steps.len()).map(step).collect()
}

fn undone_line(words: &Words, subject: &Subject, standing: &Line, line: &Line) -> UndoneLine {
    let from = shared(&line.steps, &standing.steps);
    let (id, at) = match &line.truth {
        Truth::Lost(loss) if loss.at >= from => ("undone-lost", loss.at),
        Truth::Lost(_) | Truth::NeverWinnable => ("undone-too-late", from),
        Truth::Winnable => ("undone-winnable", from),
        Truth::Unknown => ("undone-unknown", from),
    };
    UndoneLine {
        text: say!(words, id, number = at + 1, step = words.step(line.steps[at].played)),
        command: Command::review(subject.game.clone(), Some(line_key(&line.steps))),
    }
}

/// Every moment, every other move that cost a point, and every earlier try.
fn rows(
    words: &Words,
    subject: &Subject,
    account: &Account,
    accuracy: &Accuracy,
    undone: &[UndoneLine],
) -> Vec<ReviewRow> {
    let row = |text, points: usize, command| {
        let points = Some(points).filter(|&points| points > 0 && !account.is_earlier_try);
        let cost = points.map(|points| say!(words, "review-points", count = points));
        ReviewRow { text, points: points.unwrap_or(0), cost, command }
    };
    let of_move = |(at, &points): (usize, &usize)| {
        let (id, points) = match account.moments.iter().find(|it| it.places.contains(&at)) {
            Some(moment) if moment.at() != at => return None,
            Some(moment) => {
                let id = if moment.kind == MomentCause::Loss {
                    "lesson-lost-by"
                } else {
                    "review-risky"
                };
                (id, moment.places.iter().map(|&at| accuracy.of_moves[at]).sum())
            }
            None => (points > 0 && !account.is_earlier_try).then_some(("review-slip", points))?,
        };
        let text =
            say!(words, id, number = at + 1, step = words.step(account.line.steps[at].played));
        Some(row(text, points, Command::Preview { game: subject.game.clone(), at }))
    };
    let mut rows = Vec::from_iter(accuracy.of_moves.iter().enumerate().filter_map(of_move));
    let tries = undone.iter().zip(&accuracy.of_tries);
    rows.extend(tries.map(|(it, &points)| row(it.text.clone(), points, it.command.clone())));
    if account.is_earlier_try {
        rows.push(row(
            say!(words, "review-standing"),
            0,
            Command::review(subject.game.clone(), None),
        ));
    }
    rows
}
