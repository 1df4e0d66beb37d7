//! A review in sentences, and the places in it.

use yukon_session::protocol::Review;
use yukon_session::{Words, say};

use crate::report::review_row;

/// A part of the last review that can be asked for by itself.
#[derive(Clone, Copy)]
pub enum Part {
    Moments,
    Undone,
    Reason,
    Accuracy,
}

/// What follows the first slide.
pub fn more(words: &Words, review: &Review, at: usize) -> Vec<String> {
    let undone = (!review.undone.is_empty()).then(|| say!(words, "plain-has-undone"));
    let commands = say!(words, "plain-review-commands", number = at);
    review.accuracy_text.clone().into_iter().chain(undone).chain([commands]).collect()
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
            ["review-moments", "plain-moments-commands", "review-no-moments"],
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
        (Part::Accuracy, _) => {
            let meaning =
                review.accuracy_text.clone().into_iter().chain([say!(words, "review-accuracy")]);
            meaning.chain(review.rows.iter().map(review_row)).collect()
        }
    }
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
