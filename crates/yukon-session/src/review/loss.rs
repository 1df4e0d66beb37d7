//! The move that lost a game, what would have kept the win, and whose fault it was.

use yukon_coach::{Comparison, MistakeOrLuck};
use yukon_core::Move;
use yukon_reasons::{Lesson, Remedy};

use super::truth::Loss;
use crate::say;
use crate::why::wording::lesson;
use crate::words::Words;

/// The review's paragraphs. Until there is a remedy, they name no better move.
pub(crate) fn loss(words: &Words, loss: Loss, remedy: Option<&Remedy>) -> Vec<String> {
    let mut lost =
        vec![say!(words, "why-lost-by", number = loss.number, step = words.step(loss.played))];
    lost.extend(remedy.map(|remedy| remedy_text(words, loss.played, remedy)));
    let evidence = |id, comparison: Comparison| {
        let Comparison { advised, arrangements, advised_wins, played_wins, .. } = comparison;
        let mut sentences = vec![say!(words, id)];
        if remedy.is_none_or(|remedy| remedy.plan != [advised]) {
            sentences.push(say!(words, "review-coach-move", step = words.step(advised)));
        }
        sentences.push(say!(
            words,
            "review-figures",
            step = words.step(advised),
            count = arrangements,
            advised = advised_wins,
            played = played_wins
        ));
        sentences.join(" ")
    };
    let blame = match loss.judgement {
        MistakeOrLuck::Certain { .. } => Some(say!(words, "review-certain")),
        MistakeOrLuck::Mistake(comparison) => Some(evidence("review-mistake", comparison)),
        MistakeOrLuck::BadLuck(comparison) => Some(evidence("review-bad-luck", comparison)),
        MistakeOrLuck::AsAdvised => Some(say!(words, "review-as-advised")),
        _ => None,
    };
    [lost.join(" ")].into_iter().chain(blame).collect()
}

fn remedy_text(words: &Words, losing: Move, remedy: &Remedy) -> String {
    let better = words.step(remedy.plan[0]);
    match (remedy.plan.len(), remedy.lesson) {
        (1, Lesson::First) => say!(words, "review-better-first", better = better),
        (1, Lesson::Keeps) => say!(
            words,
            "review-better-keeps",
            lesson = lesson(words, losing, remedy),
            better = better
        ),
        (1, _) => say!(words, "review-better", better = better),
        (count, _) => {
            let lesson = lesson(words, losing, remedy);
            say!(words, "review-better-plan", lesson = lesson, count = count, better = better)
        }
    }
}
