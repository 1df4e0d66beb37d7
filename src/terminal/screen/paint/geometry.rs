//! Where each card goes, so that every face-up one can be read in the room there is.
//!
//! A column that runs out of rows gives things up in this order: the second row of each covered
//! card, the separate face-down cards, the height of the uncovered card. After that its most
//! buried cards share rows, reading left to right, and the column widens if two a row won't do.

use ratatui::layout::{Position, Rect, Size};
use yukon_session::protocol::{ColumnView, View};

pub const SMALLEST_WINDOW: Size = Size::new(64, 16);
/// A card that shares its row has three cells for `10♥` and one for a mark.
pub const CHIP_WIDTH: u16 = 4;

#[derive(Default)]
pub struct Lane {
    /// All of the column's room, with the gap on its left.
    pub area: Rect,
    /// The place of a whole card at the column's head.
    pub slot: Rect,
    /// One for each face-down card, or one for them all.
    pub backs: Vec<Rect>,
    /// The visible part of each face-up card.
    pub cards: Vec<Rect>,
}

pub struct Geometry {
    pub columns: Vec<Lane>,
    pub home_area: Rect,
    pub foundations: [Rect; 4],
    pub card: Size,
}

impl Geometry {
    /// The first row of `area` is left for the columns' numbers. `lent` more rows are the table's
    /// as a rule, and hold a long message now: the cards keep their size for so short a while.
    pub fn new(area: Rect, lent: u16, view: &View) -> Geometry {
        let rows = area.height.saturating_sub(1).max(2);
        let least_width = |column: &ColumnView| {
            let per_row = (column.cards.len() as u16).div_ceil(rows - u16::from(column.hidden > 0));
            if per_row > 1 { per_row * CHIP_WIDTH + 1 } else { 0 }
        };
        let width_at = |pitch: u16| {
            view.columns.iter().map(|column| least_width(column).max(pitch)).sum::<u16>() + pitch
        };
        let widest = match rows + lent {
            0..28 => 9,
            28..46 => 11,
            _ => 13,
        };
        let pitch =
            (6..=widest + 3).rev().find(|&pitch| width_at(pitch) <= area.width).unwrap_or(6);
        // An odd width has a middle for the pips.
        let width = (pitch - 1 - pitch % 2).min(widest);
        let card = Size::new(width, width.max(9) - 4);
        let mut x = area.x + area.width.saturating_sub(width_at(pitch)) / 2;
        let mut next_room = |room: u16| {
            x += room;
            Rect::new(x - room, area.y + 1, room, rows)
        };
        let columns = view
            .columns
            .iter()
            .map(|column| Lane::new(next_room(least_width(column).max(pitch)), card, column));
        let columns = columns.collect();
        let home_area = next_room(pitch);
        let height_in = |rows: u16| card.height.min(rows.saturating_sub(3) / 4).max(1);
        let usual = height_in(rows + lent);
        let height = if lent < usual { usual } else { height_in(rows) };
        let left = home_area.x + (pitch - width).div_ceil(2);
        let foundations = [0, 1, 2, 3].map(|suit| {
            let top = suit * (height + 1);
            Rect::new(left, home_area.y + top, width, height.min(rows.saturating_sub(top)).max(1))
        });
        Geometry { columns, home_area, foundations, card }
    }

    /// The column, and the card's index among its face-up cards.
    pub fn card_at(&self, at: Position) -> Option<(usize, usize)> {
        let in_lane = |(number, lane): (usize, &Lane)| {
            Some((number, lane.cards.iter().position(|card| card.contains(at))?))
        };
        self.columns.iter().enumerate().find_map(in_lane)
    }

    /// A drop anywhere above or below a column counts for it.
    pub fn lane_at(&self, at: Position) -> Option<usize> {
        let mut areas = self.columns.iter().map(|lane| lane.area).chain([self.home_area]);
        areas.position(|area| (area.left()..area.right()).contains(&at.x))
    }
}

impl Lane {
    fn new(area: Rect, card: Size, column: &ColumnView) -> Lane {
        let (hidden, count, rows) = (column.hidden as u16, column.cards.len() as u16, area.height);
        let covered = count.saturating_sub(1);
        let strip =
            if card.height > 5 && hidden + covered * 2 + card.height <= rows { 2 } else { 1 };
        let backs = if hidden + covered + card.height <= rows { hidden } else { hidden.min(1) };
        let mut surplus = (backs + count).saturating_sub(rows);
        let per_row = ((area.width - 1) / CHIP_WIDTH).max(1);
        let left = area.x + (area.width - card.width).div_ceil(2);
        let whole = |y: u16, height: u16| Rect::new(left, y, card.width, height);
        let mut lane = Lane { area, slot: whole(area.y, card.height.min(rows)), ..Lane::default() };
        lane.backs = (0..backs).map(|row| whole(area.y + row, 1)).collect();
        let mut y = area.y + backs;
        while let left_to_place @ 1.. = count - lane.cards.len() as u16 {
            let sharing = per_row.min(surplus + 1).min(left_to_place);
            surplus -= sharing - 1;
            if sharing > 1 {
                let first =
                    area.x + (area.width - sharing * CHIP_WIDTH).div_ceil(2).min(left - area.x);
                lane.cards.extend(
                    (0..sharing)
                        .map(|place| Rect::new(first + place * CHIP_WIDTH, y, CHIP_WIDTH, 1)),
                );
                y += 1;
            } else {
                let height = if left_to_place > 1 {
                    strip
                } else {
                    card.height.min(area.bottom().saturating_sub(y)).max(1)
                };
                lane.cards.push(whole(y, height));
                y += height;
            }
        }
        lane
    }
}
