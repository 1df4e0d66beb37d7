//! A review in sentences, and the places in it.

use yukon_session::protocol::{Review, ReviewCursor};
use yukon_session::{Words, say};

use crate::terminal::wording::numbered_steps;

/// How many stages of a game are named, in place of a graph.
const STAGES: usize = 5;

/// A part of the last review that can be asked for by itself.
#[derive(Clone, Copy)]
pub enum Part {
    Moments,
    Undone,
    Reason,
}

pub fn whole(words: &Words, review: &Review, start: usize) -> Vec<String> {
    let last = review.steps.len() - 1;
    let mut numbers: Vec<_> =
        (1..=STAGES).map(|stage| last * stage / STAGES).filter(|&number| number > 0).collect();
    numbers.dedup();
    let stages = numbers.into_iter().map(|number| {
        let step = &review.steps[number];
        let (hidden, home) = (step.hidden, step.home);
        let stage =
            say!(words, "plain-review-stage", number = number, hidden = hidden, home = home);
        let chance = step.chance.map(|it| say!(words, "comment-chance", chance = words.chance(it)));
        Vec::from_iter([stage].into_iter().chain(chance)).join(" ")
    });
    let mut lines = review.summary.clone();
    lines.extend(review.accuracy_text.clone().into_iter().chain(stages));
    if !review.moments.is_empty() {
        lines.extend(part(words, review, Part::Moments));
    }
    if !review.undone.is_empty() {
        lines.push(say!(words, "plain-has-undone", count = review.undone.len()));
    }
    if review.why.as_ref().is_some_and(|why| why.cases.len() + why.links.len() > 0) {
        lines.push(say!(words, "plain-has-reason"));
    }
    lines.push(say!(words, "plain-review-commands", number = start));
    lines
}

pub fn part(words: &Words, review: &Review, part: Part) -> Vec<String> {
    let list = |rows: Vec<&String>, [title, commands, if_empty]: [&str; 3]| {
        if rows.is_empty() {
            return vec![say!(words, if_empty)];
        }
        let rows = rows.into_iter().zip(1..).map(|(text, number)| format!("{number}. {text}"));
        let title = format!("{}:", say!(words, title));
        [title].into_iter().chain(rows).chain([say!(words, commands)]).collect()
    };
    match (part, &review.why) {
        (Part::Moments, _) => list(
            review.moments.iter().map(|moment| &moment.text).collect(),
            ["review-moments", "plain-moments-commands", "typed-no-moments"],
        ),
        (Part::Undone, _) => list(
            review.undone.iter().map(|line| &line.text).collect(),
            ["review-undone", "plain-undone-commands", "plain-no-undone"],
        ),
        (Part::Reason, Some(why)) => {
            let parts = why.cases.iter().chain(&why.links).map(|part| &part.text);
            [&why.text].into_iter().chain(parts).cloned().collect()
        }
        (Part::Reason, None) => review.summary.clone(),
    }
}

/// What was played from a place, and what the coach makes of it.
pub fn comment(words: &Words, cursor: &ReviewCursor) -> Vec<String> {
    let plan = cursor.plan.iter().map(|plan| {
        say!(words, "plain-better-plan", steps = numbered_steps(words, &plan.arrows).join(" "))
    });
    [format!("{}.", cursor.text)].into_iter().chain(cursor.comment.clone()).chain(plan).collect()
}

/// The face-down cards of a table that has been turned face up.
pub fn face_down(words: &Words, columns: &[Vec<String>]) -> Vec<String> {
    let name = |name: &String| match name.parse() {
        Ok(card) => words.card(card),
        Err(_) => say!(words, "plain-unknown-card"),
    };
    let columns = columns.iter().zip(1_usize..);
    let line = |(names, column): (&Vec<String>, usize)| {
        let cards = Vec::from_iter(names.iter().map(name)).join(", ");
        say!(words, "plain-face-down", column = column, cards = cards)
    };
    columns.filter(|(names, _)| !names.is_empty()).map(line).collect()
}
