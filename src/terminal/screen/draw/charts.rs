//! The review's graph of a game, and the statistics' chart over time.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use yukon_game::protocol::{Period, Statistics, Verdict};
use yukon_game::say;

use super::{Canvas, Hotspot};
use crate::report::games_in;
use crate::terminal::screen::panel::ReviewPanel;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const CHART_ROWS: u32 = 7;

/// Progress move by move: solid while the game could be won, and shaded after.
pub fn review_graph(canvas: &mut Canvas, area: Rect, panel: &ReviewPanel) {
    let (palette, steps, area) =
        (canvas.palette, &panel.review.steps, area.inner(Margin::new(1, 0)));
    let (rows, width) = (area.height - 1, usize::from(area.width).min(steps.len() * 4));
    let peak = steps.iter().map(|step| step.progress).max().unwrap_or(0).max(1);
    for cell in 0..width {
        let (x, index) = (area.x + cell as u16, cell * steps.len() / width);
        let eighths = 1 + steps[index].progress * (usize::from(rows) * 8 - 1) / peak;
        for row in 0..rows {
            let filled = eighths.saturating_sub(usize::from(row) * 8).min(8);
            let (sign, style) = match steps[index].verdict {
                Verdict::Winnable => (EIGHTHS[filled], palette.good),
                _ => (if filled > 0 { "░" } else { " " }, palette.bad),
            };
            canvas.text(x, area.y + rows - 1 - row, sign, style);
        }
        canvas.shown.hotspots.push((Rect { x, width: 1, ..area }, Hotspot::Row(index)));
    }
    let (words, y) = (canvas.words, area.y + rows);
    let next = steps.get(panel.at + 1).and_then(|step| step.step.as_ref()?.parse().ok());
    let caption = match next.map(|step| words.step(step)) {
        Some(step) if panel.review.losing_move == Some(panel.at + 1) => {
            say!(words, "screen-review-losing", number = panel.at + 1, step = step)
        }
        Some(step) => say!(words, "screen-review-next", number = panel.at + 1, step = step),
        None => say!(words, "screen-review-end"),
    };
    let x = area.x + ((panel.at * 2 + 1) * width / (steps.len() * 2)) as u16;
    let length = caption.chars().count() as u16;
    let caption_x =
        if x + 2 + length <= area.right() { x + 2 } else { x.saturating_sub(length + 1) };
    canvas.text(caption_x, y, &caption, palette.key);
    canvas.text(x, y, "▲", palette.key);
}

/// A stacked bar for each period, with its scale, dates and legend.
pub fn timeline(canvas: &Canvas, stats: &Statistics, width: usize) -> Vec<Line<'static>> {
    let (words, palette) = (canvas.words, canvas.palette);
    let (Some(first), Some(last)) = (stats.timeline.first(), stats.timeline.last()) else {
        return vec![say!(words, "stats-empty").into()];
    };
    let kinds = [
        ("█", palette.good, "stats-won-without-help"),
        ("▒", palette.good, "stats-won-with-help"),
        ("░", palette.bad, "stats-lost"),
    ];
    let most = stats.timeline.iter().map(games_in).max().unwrap_or(1);
    let rows = CHART_ROWS.min(most);
    let bar_width = ((width - 5) / stats.timeline.len()).clamp(1, 5);
    let cell = |period: &Period, row: u32| {
        let tops = [
            period.won_without_help,
            period.won_without_help + period.won_with_help,
            games_in(period),
        ];
        let kind = tops.iter().position(|&games| (games * rows).div_ceil(most) > row);
        let (sign, style, _) = kind.map_or((" ", palette.bar, ""), |kind| kinds[kind]);
        Span::styled(format!("{:<bar_width$}", sign.repeat((bar_width - 1).max(1))), style)
    };
    let mut lines =
        vec![Line::styled(say!(words, "stats-period", count = stats.period_days), palette.key)];
    for row in (0..rows).rev() {
        let scale = if row + 1 == rows { most.to_string() } else { String::new() };
        let bars = stats.timeline.iter().map(|period| cell(period, row));
        lines.push([format!("{scale:>4}│").into()].into_iter().chain(bars).collect());
    }
    let dates = if first == last {
        first.from.clone()
    } else {
        format!("{} → {}", first.from, last.from)
    };
    lines.push(format!("     {dates}").into());
    let legend = kinds.map(|(sign, style, id)| {
        [Span::styled(sign, style), format!(" {}  ", say!(words, id)).into()]
    });
    lines.push(legend.into_iter().flatten().collect());
    lines
}
