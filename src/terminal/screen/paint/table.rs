//! The columns and the foundations, with the marks of the picked card.

use ratatui::layout::{Position, Rect};
use yukon_core::{Card, Rank, Suit};
use yukon_session::protocol::View;

use super::Canvas;
use super::card::{self, Mark};
use super::geometry::{CHIP_WIDTH, Geometry, Lane};
use super::marks::Marks;
use super::plan;
use crate::terminal::screen::lanes::{FOUNDATIONS, cards_in};

pub fn draw(canvas: &mut Canvas, geometry: &Geometry, view: &View, marks: &Marks) {
    for (index, lane) in geometry.columns.iter().enumerate() {
        column(canvas, lane, index, view, marks);
    }
    for (suit, area) in Suit::ALL.into_iter().zip(geometry.foundations) {
        let is_picked_suit = marks.carried.first().is_some_and(|card| card.suit() == suit);
        let mark = if is_picked_suit && marks.targets.contains(&FOUNDATIONS) {
            Mark::Target
        } else {
            Mark::None
        };
        match view.foundations.get(&suit.letter()).and_then(|&height| Rank::new(height)) {
            Some(rank) => card::face(canvas, area, Card::new(rank, suit), false, mark),
            None => card::place(canvas, area, &suit.symbol().to_string(), mark),
        }
        if is_picked_suit && marks.cursor.is_some_and(|cursor| cursor.lane == FOUNDATIONS) {
            pointer(canvas, area);
        }
    }
    plan::draw(canvas, geometry, view, &marks.arrows);
}

fn column(canvas: &mut Canvas, lane: &Lane, index: usize, view: &View, marks: &Marks) {
    let is_target = marks.targets.contains(&index);
    let number = (index + 1).to_string();
    canvas.text(lane.slot.x + lane.slot.width / 2, lane.slot.y - 1, &number, canvas.palette.faint);
    for &area in &lane.backs {
        card::back(canvas, area, view.columns[index].hidden / lane.backs.len());
    }
    if let Some(&back) = lane.backs.last().filter(|_| marks.goal == Some(index + 1)) {
        card::goal(canvas, back);
    }
    let revealed = marks.revealed.iter().filter(|hidden| hidden.column == index + 1);
    for hidden in revealed.clone() {
        // Backs that share a row have room for one name, and the reason gives the column.
        let back = match lane.backs.len() == view.columns[index].hidden {
            true => lane.backs.get(hidden.depth),
            false => lane.backs.first().filter(|_| revealed.clone().count() == 1),
        };
        if let Some(&back) = back {
            card::reveal(canvas, back, hidden.card);
        }
    }
    let cards = cards_in(view, index);
    if cards.is_empty() {
        card::place(canvas, lane.slot, "K", if is_target { Mark::Target } else { Mark::None });
    }
    for area in &lane.cards {
        // Cards that share a row may leave a cell of it over.
        canvas.fill(Rect { y: area.y, height: 1, ..lane.slot }, canvas.palette.face);
    }
    for (&card, &area) in cards.iter().zip(&lane.cards) {
        let is_covered = cards.last() != Some(&card);
        card::face(canvas, area, card, is_covered, marks.on_card(card, is_target && !is_covered));
    }
    if let Some(cursor) = marks.cursor.filter(|cursor| cursor.lane == index) {
        pointer(canvas, *lane.cards.iter().rev().nth(cursor.from_top).unwrap_or(&lane.slot));
    }
}

/// The arrow keys' place: an arrow beside the card, and its name reversed.
fn pointer(canvas: &mut Canvas, area: Rect) {
    // Beside a card that shares its row, the arrow stands in the mark's cell of its neighbour.
    canvas.text(area.x.saturating_sub(1), area.y, "►", canvas.palette.felt.bold());
    let name = Rect::new(
        area.x + u16::from(area.width > CHIP_WIDTH),
        area.y,
        3 + u16::from(area.width > 6),
        1,
    );
    canvas.buffer.set_style(name, ratatui::style::Style::new().reversed());
}

/// The cards in hand, under the pointer.
pub fn dragged(canvas: &mut Canvas, geometry: &Geometry, cards: &[Card], at: Position) {
    let left = at.x.saturating_sub(geometry.card.width / 2);
    for (&card, y) in cards.iter().zip(at.y..) {
        let is_covered = cards.last() != Some(&card);
        let height = if is_covered { 1 } else { geometry.card.height };
        card::face(
            canvas,
            Rect::new(left, y, geometry.card.width, height),
            card,
            is_covered,
            Mark::None,
        );
    }
}
