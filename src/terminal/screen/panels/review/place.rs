//! One position of a review: its table, what stands out on it, and what is said of it.

use yukon_core::Card;
use yukon_session::protocol::{HiddenCard, Preview, Reply, Review, ReviewCursor, View, Why};
use yukon_session::{Words, say};

use crate::terminal::screen::paint::Marks;
use crate::terminal::wording::numbered_steps;

pub struct Place {
    pub cursor: ReviewCursor,
    pub view: View,
    /// The cards that `view` shows although they lie face down.
    face_down: Vec<Card>,
    /// How often the player has asked for the next part of the reason.
    pub part: usize,
}

/// The words and the cards of a reason as a whole, and then of each of its parts.
pub fn parts(why: &Why) -> Vec<(&str, &[Card], &[HiddenCard])> {
    let parts = why.cases.iter().chain(&why.links);
    let parts = parts.map(|part| (&*part.text, &*part.cards, &*part.hidden));
    [(&*why.text, &*why.cards, &*why.hidden)].into_iter().chain(parts).collect()
}

impl Place {
    pub fn of(reply: &Reply) -> Option<Place> {
        let Preview { cursor, preview: mut view, face_down: names, .. } = reply.preview()?.clone();
        let mut face_down = Vec::new();
        for (column, names) in view.columns.iter_mut().zip(names.iter().flatten()) {
            // An unknown card keeps its back, and so do those under it.
            let known = Vec::from_iter(names.iter().rev().map_while(|it| it.parse::<Card>().ok()));
            column.hidden -= known.len();
            column.cards.splice(..0, known.iter().rev().copied());
            face_down.extend(known);
        }
        Some(Place { cursor, view, face_down, part: 0 })
    }

    /// The marks on the table and the paragraphs under it.
    pub fn told(&self, words: &Words, review: &Review, has_summary: bool) -> (Marks, Vec<String>) {
        let cursor = &self.cursor;
        let next = format!("{}. {}", cursor.text, cursor.comment.as_deref().unwrap_or_default());
        let mut marks = cursor.next_move.and_then(|step| Marks::of_move(&self.view, step));
        let mut text = vec![next];
        if has_summary {
            text.push(review.summary.join(" "));
        }
        if let Some(why) = review.why.as_ref().filter(|why| why.at == cursor.at) {
            let parts = parts(why);
            let (reason, cards, hidden) = parts[self.part % parts.len()];
            marks = Marks::of_reason(cards, hidden).or(marks);
            text.insert(0, reason.to_owned());
        }
        if let Some(plan) = &cursor.plan {
            let steps = numbered_steps(words, &plan.arrows).join(" ");
            text.push(say!(words, "screen-better-plan", steps = steps));
        }
        let arrows = cursor.plan.iter().flat_map(|plan| plan.arrows.clone()).collect();
        let mut marks = marks.unwrap_or_default();
        if cursor.cards.is_empty() {
            marks.revealed = cursor.hidden.clone();
        }
        (Marks { arrows, face_down: self.face_down.clone(), ..marks }, text)
    }
}
