//! A game's moves as one bar: solid while it could be won, and shaded after.

use ratatui::layout::Rect;
use yukon_session::protocol::{MomentKind, Review, Verdict};

use crate::terminal::screen::paint::{Canvas, Hotspot};

const WIDEST_STEP: usize = 4;

/// The second row marks the losing move with `×`, a risky one with `?`, and the place on show with `▲`.
pub fn draw(canvas: &mut Canvas, area: Rect, review: &Review, at: usize) {
    let (palette, steps) = (canvas.palette, &review.steps);
    let width = usize::from(area.width).min(steps.len() * WIDEST_STEP);
    for (cell, x) in (0..width).zip(area.x..) {
        let index = cell * steps.len() / width;
        let (sign, style) = match steps[index].verdict {
            Verdict::Winnable => ("▄", palette.good),
            Verdict::Unwinnable => ("░", palette.bad),
            Verdict::Unknown => ("▄", palette.bar),
        };
        canvas.text(x, area.y, sign, style);
        canvas.shown.hotspots.push((Rect { x, width: 1, ..area }, Hotspot::Row(index)));
    }
    let x_of = |index: usize| area.x + ((index * 2 + 1) * width / (steps.len() * 2)) as u16;
    for moment in &review.moments {
        let (sign, style) = match moment.kind {
            MomentKind::Lost => ("×", palette.bad.bold()),
            MomentKind::Choice => ("?", palette.alert),
        };
        let place = Rect::new(x_of(moment.at), area.y + 1, 1, 1);
        canvas.text(place.x, place.y, sign, style);
        canvas.shown.hotspots.push((place, Hotspot::Row(moment.at)));
    }
    canvas.text(x_of(at), area.y + 1, "▲", palette.key);
}
