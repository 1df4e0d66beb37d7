//! The win: the cards leap off the foundations and bounce away. Each frame follows from the time.

use std::time::Duration;

use ratatui::layout::Rect;
use yukon_core::Card;

use super::Canvas;
use super::card::{self, Mark};
use super::geometry::Geometry;

pub const LENGTH: Duration = Duration::from_secs(9);
const SECONDS_BETWEEN_CARDS: f32 = 0.115;
/// In heights of the table, each second squared.
const GRAVITY: f32 = 2.6;
/// The share of its speed that a card keeps in a bounce.
const BOUNCE: f32 = 0.72;
const TRAIL: [f32; 4] = [0.12, 0.08, 0.04, 0.0];

pub fn draw(canvas: &mut Canvas, felt: Rect, geometry: &Geometry, elapsed: Duration) {
    let size = geometry.card;
    let floor = f32::from(felt.height.saturating_sub(size.height).max(1));
    let kings_first = (0..52).rev().filter_map(Card::from_index);
    for (order, card) in kings_first.enumerate() {
        let home = geometry.foundations[card.suit() as usize];
        // Any spread of speeds will do, so the card's number stands in for chance.
        let (speed, leap) =
            (0.36 + (order * 7 % 11) as f32 * 0.03, 0.5 + (order * 5 % 7) as f32 * 0.2);
        for delay in TRAIL {
            let time = elapsed.as_secs_f32() - order as f32 * SECONDS_BETWEEN_CARDS - delay;
            let x = f32::from(home.x) - time * speed * f32::from(felt.width);
            if time >= 0.0 && x >= 0.0 {
                let start = 1.0 - (f32::from(home.y - felt.y) / floor).min(1.0);
                let y = felt.y + ((1.0 - height_at(time, start, leap).min(1.0)) * floor) as u16;
                card::face(
                    canvas,
                    Rect::new(x as u16, y, size.width, size.height),
                    card,
                    false,
                    Mark::None,
                );
            }
        }
    }
}

/// How high a bouncing thing is, which started at `height` with `speed` upward.
fn height_at(mut time: f32, mut height: f32, mut speed: f32) -> f32 {
    for _ in 0..12 {
        let impact = (speed * speed + 2.0 * GRAVITY * height).sqrt();
        let flight = (speed + impact) / GRAVITY;
        if time < flight {
            return height + speed * time - GRAVITY * time * time / 2.0;
        }
        (time, height, speed) = (time - flight, 0.0, impact * BOUNCE);
    }
    0.0
}
