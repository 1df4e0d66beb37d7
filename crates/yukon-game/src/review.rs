//! Puts the truth about a game into a review.

use yukon_coach::MistakeOrLuck;
use yukon_core::{Move, Table};

use crate::game::Game;
use crate::protocol::{Blame, Outcome, Review, ReviewStep, Verdict};
use crate::thought::{Explanation, Truth};
use crate::{Words, say};

/// Turning up a card counts for this many cards sent home, so that each is about half the graph.
const TURN_UP_WORTH: usize = 3;

pub(crate) fn review(
    game: &Game,
    truth: Truth,
    why: Option<&Explanation>,
    words: &Words,
) -> Review {
    let line = Vec::from_iter(game.moves());
    let loss = if let Truth::Lost(loss) = truth { Some(loss) } else { None };
    let remedy = why.and_then(|why| why.remedy.as_ref());
    let (outcome, mut summary) = match truth {
        Truth::Lost(loss) => (Outcome::Lost, words.loss(loss, remedy)),
        Truth::NeverWinnable => {
            (Outcome::NeverWinnable, vec![say!(words, "review-never-winnable")])
        }
        Truth::Winnable if game.table().is_won() => {
            (Outcome::Won, vec![say!(words, "review-won", count = line.len())])
        }
        Truth::Winnable => (Outcome::StillWinnable, vec![say!(words, "review-still-winnable")]),
        Truth::Unknown => (Outcome::Unknown, vec![words.no_verdict(game.position()).message]),
    };
    summary.splice(1..1, why.and_then(|why| words.reason_in_review(why)));
    Review {
        deal: game.first_start().deal().map(|deal| deal.to_string()),
        outcome,
        losing_move: loss.map(|loss| loss.number),
        better_move: loss.map(|loss| loss.better.to_string()),
        better_plan: remedy.iter().flat_map(|it| &it.plan).map(Move::to_string).collect(),
        why: why.map(|why| words.why(why)),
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
    let mut position = game.start().layout().start();
    let all_the_work = work_left(position.table());
    let step_after = |(number, step): (usize, Option<&Move>)| {
        if let Some(&step) = step {
            position.play(step).ok()?;
        }
        let table = position.table();
        Some(ReviewStep {
            step: step.map(Move::to_string),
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
