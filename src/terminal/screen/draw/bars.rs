//! The lines above and below the table: the game's figures, the latest message and the keys.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use yukon_game::protocol::{Status, Verdict, View};
use yukon_game::{clock_face, say};

use super::{Canvas, Hotspot};
use crate::terminal::screen::action::Binding;
use crate::terminal::screen::app::App;
use crate::terminal::screen::panel::ReviewPanel;

const MARGIN: Margin = Margin::new(1, 0);

pub fn header(canvas: &mut Canvas, area: Rect, app: &App, view: &View) {
    let (words, palette, area) = (canvas.words, canvas.palette, area.inner(MARGIN));
    let (elapsed, runs_for) = app.clock();
    let is_paused = app.game.in_progress && runs_for == 0;
    let time = say!(
        words,
        if is_paused { "screen-time-paused" } else { "screen-time" },
        time = clock_face(elapsed)
    );
    let sign = match app.sign.filter(|_| app.settings.live_verdict && view.status != Status::Won) {
        Some(Verdict::Winnable) => {
            Span::styled(say!(words, "screen-sign-winnable"), palette.good.bold())
        }
        Some(Verdict::Unwinnable) => {
            Span::styled(say!(words, "screen-sign-unwinnable"), palette.bad.bold())
        }
        _ => Span::default(),
    };
    let moves = say!(words, "screen-moves", count = view.moves);
    let figures = Line::from(vec![sign, format!("  {moves}  {time}").into()]).right_aligned();
    let title = words.title(view.deal.as_deref(), view.daily.as_deref());
    let has_room = figures.width() + title.chars().count() + 9 <= area.width.into();
    let name = Span::styled(if has_room { "Yukon  " } else { "" }, palette.key);
    canvas.line(area, &Line::from(vec![name, title.into()]));
    canvas.line(area, &figures);
}

/// Warnings first, then what the game last said, wrapped to the width.
pub fn message_lines(
    canvas: &Canvas,
    app: &App,
    review: Option<&ReviewPanel>,
    width: u16,
) -> Vec<Line<'static>> {
    let (words, palette) = (canvas.words, canvas.palette);
    let mut paragraphs: Vec<_> =
        app.notices.iter().map(|notice| (notice.clone(), palette.alert)).collect();
    if let Some(panel) = review {
        paragraphs.push((panel.review.summary.join(" "), palette.bar));
    } else if app.question.is_some() {
        paragraphs.push((say!(words, "screen-thinking"), palette.bar));
    } else if app.view.status == Status::Won {
        paragraphs.push((app.win_sentence(), palette.good));
        paragraphs.extend(app.is_refusal.then(|| (app.message.clone(), palette.alert)));
    } else if app.view.can_finish && app.picked.is_none() && !app.is_refusal {
        let text = format!("{} {}", app.message, say!(words, "screen-can-finish"));
        paragraphs.push((text.trim().to_owned(), palette.good));
    } else {
        let is_bad_news = app.is_refusal || app.view.status == Status::Stuck;
        paragraphs
            .push((app.message.clone(), if is_bad_news { palette.alert } else { palette.bar }));
    }
    let wrapped = |(text, style): (String, _)| {
        let lines = textwrap::wrap(&text, usize::from(width));
        Vec::from_iter(lines.into_iter().map(|line| Line::styled(line.into_owned(), style)))
    };
    paragraphs.into_iter().flat_map(wrapped).collect()
}

pub fn messages(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    for (line, row) in lines.iter().zip(area.inner(MARGIN).rows()) {
        canvas.line(row, line);
    }
}

pub fn keys(canvas: &mut Canvas, area: Rect, app: &App) {
    let (words, palette, mut area) = (canvas.words, canvas.palette, area.inner(MARGIN));
    let bindings = match &app.panel {
        Some(panel) => panel.keys(),
        None if app.showing.is_some() => vec![Binding { key: KeyCode::Esc, label: "key-stop" }],
        None if app.typed.is_empty() => app.table_keys(),
        None => {
            let prompt =
                Line::styled(format!("{:<14}", format!("> {}_ ", app.typed)), palette.bar.bold());
            canvas.line(area, &prompt);
            area = skip(area, prompt.width());
            vec![
                Binding { key: KeyCode::Enter, label: "key-play" },
                Binding { key: KeyCode::Esc, label: "key-cancel" },
            ]
        }
    };
    for binding in bindings {
        let label = format!(" {}", say!(words, binding.label));
        let line = Line::from(vec![Span::styled(binding.key_name(), palette.key), label.into()]);
        if line.width() <= area.width.into() {
            let button = Rect { width: line.width() as u16, ..area };
            canvas.line(button, &line);
            canvas.shown.hotspots.push((button, Hotspot::Key(binding.key)));
            area = skip(area, line.width() + 2);
        }
    }
}

fn skip(area: Rect, cells: usize) -> Rect {
    let cells = area.width.min(cells as u16);
    Rect { x: area.x + cells, width: area.width - cells, ..area }
}
