//! The chance of a win move by move: solid while the game could be won, and shaded after.

use ratatui::layout::Rect;
use ratatui::style::Style;
use yukon_session::protocol::{Grade, MomentKind, Review, Verdict};
use yukon_session::say;

use crate::terminal::screen::paint::{Canvas, Hotspot, chart};

const WIDEST_STEP: usize = 4;
/// The sign and the name of each thing that is marked under the graph, weightiest first.
const LEGEND: [(&str, &str); 3] =
    [("×", "review-losing-move"), ("?", "review-choice"), ("↑↓", "review-luck")];

/// The last row of `area` is for the marks. With rows to spare, the first is for the title.
pub fn draw(canvas: &mut Canvas, area: Rect, review: &Review, at: usize) {
    let (words, palette, steps) = (canvas.words, canvas.palette, &review.steps);
    let has_title = area.height > 2;
    let (top, rows) = (area.y + u16::from(has_title), area.height - 1 - u16::from(has_title));
    if has_title {
        canvas.text(area.x, area.y, &say!(words, "review-chance"), palette.key);
    }
    let scale = chart::scale(rows, |share| words.chance(share));
    for (label, y) in scale.iter().zip(top..) {
        canvas.text(area.x, y, label, palette.bar);
    }
    let left = area.x + scale[0].chars().count() as u16;
    let legend = LEGEND.map(|(sign, id)| format!("{sign:>2} {}", say!(words, id)));
    let legend = &legend[usize::from(review.losing_move.is_none() || !has_title)..];
    let legend_width = legend.iter().map(|it| it.chars().count()).max().unwrap_or(0) as u16;
    let room = area.right().saturating_sub(left + legend_width + 1).max(1);
    let width = usize::from(room).min(steps.len() * WIDEST_STEP);
    for (line, y) in legend.iter().zip(top..) {
        canvas.text(left + width as u16 + 1, y, line, palette.bar);
    }
    for cell in 0..width {
        let (x, index) = (left + cell as u16, cell * steps.len() / width);
        for row in 0..rows {
            let bar = steps[index].chance.map_or(" ", |chance| chart::bar(chance, rows, row));
            let (sign, style) = match steps[index].verdict {
                Verdict::Unwinnable => (if bar == " " { bar } else { "░" }, palette.bad),
                _ => (bar, palette.good),
            };
            canvas.text(x, top + row, sign, style);
        }
        canvas.shown.hotspots.push((Rect { x, width: 1, ..area }, Hotspot::Row(index)));
    }
    if !review.complete {
        canvas.text(left + 1, top + rows / 2, &say!(words, "screen-thinking"), palette.bar);
    }
    let x_of = |index: usize| left + ((index * 2 + 1) * width / (steps.len() * 2)) as u16;
    for (number, sign, style) in marks(canvas, review) {
        let place = Rect::new(x_of(number), top + rows, 1, 1);
        canvas.text(place.x, place.y, sign, style);
        canvas.shown.hotspots.push((place, Hotspot::Row(number - 1)));
    }
    canvas.text(x_of(at), top + rows, "▲", palette.key);
}

/// The number of each move that is marked. Later ones cover earlier ones that share their cell.
fn marks(canvas: &Canvas, review: &Review) -> Vec<(usize, &'static str, Style)> {
    let (palette, steps) = (canvas.palette, &review.steps);
    let lucky = review.moments.iter().filter(|moment| moment.kind == MomentKind::Luck);
    let luck = lucky.map(|moment| match steps[moment.at + 1].luck > Some(0.0) {
        true => (moment.at + 1, "↑", palette.good),
        false => (moment.at + 1, "↓", palette.bar),
    });
    let is_bad = |&number: &usize| {
        matches!(steps[number].grade, Some(Grade::Inaccuracy | Grade::Mistake | Grade::Blunder))
    };
    let choices = (1..steps.len()).filter(is_bad).map(|number| (number, "?", palette.alert));
    let loss = review.losing_move.map(|number| (number, "×", palette.bad.bold()));
    luck.chain(choices).chain(loss).collect()
}
