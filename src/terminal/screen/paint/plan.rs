//! A plan's numbers on the table: `2→` on the card that moves second, and `◄2` where it goes.

use ratatui::layout::Rect;
use yukon_core::Card;
use yukon_session::protocol::{Arrow, View};

use super::Canvas;
use super::geometry::Geometry;
use crate::columns::width;
use crate::terminal::screen::lanes::locate;

/// The cells at a card's left that hold its edge and its name.
const NAME_WIDTH: u16 = 4;

pub fn draw(canvas: &mut Canvas, geometry: &Geometry, view: &View, arrows: &[Arrow]) {
    let beside_name = |card: Rect| {
        let name = NAME_WIDTH.min(card.width - 1);
        Rect::new(card.x + name, card.y, card.width - name, 1)
    };
    let on_card = |card: Card| {
        let spot = locate(view, card)?;
        geometry.columns[spot.lane].cards.iter().rev().nth(spot.from_top).copied().map(beside_name)
    };
    let target = |arrow: &Arrow| match (arrow.host, arrow.column) {
        (Some(host), _) => on_card(host),
        (None, Some(column)) => {
            let slot = geometry.columns.get(column - 1)?.slot;
            Some(Rect::new(slot.x + slot.width / 2 + 1, slot.y - 1, slot.width / 2, 1))
        }
        (None, None) => {
            let suit = arrow.card.suit();
            Some(beside_name(geometry.foundations[suit as usize]))
        }
    };
    let mut tags: Vec<(Rect, String)> = Vec::new();
    for arrow in arrows {
        let ends = [
            (on_card(arrow.card), format!("{}→", arrow.number)),
            (on_card(arrow.card).filter(|room| room.width == 1), arrow.number.to_string()),
            (target(arrow), format!("◄{}", arrow.number)),
        ];
        // A card has room for its earliest steps, or for one digit. The words under the table have them all.
        for (room, tag) in ends.into_iter().filter_map(|(room, tag)| Some((room?, tag))) {
            let fits = |text: &str| width(text) <= room.width.into();
            match tags.iter_mut().find(|(taken, _)| *taken == room) {
                Some((_, text)) if fits(&format!("{text} {tag}")) => *text += &format!(" {tag}"),
                None if fits(&tag) => tags.push((room, tag)),
                _ => {}
            }
        }
    }
    for (room, text) in tags {
        let x = room.right() - width(&text) as u16;
        canvas.text(x, room.y, &text, canvas.palette.step);
    }
}
