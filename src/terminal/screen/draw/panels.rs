//! The boxes that open over the table.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use serde_json::Value;
use yukon_game::protocol::Statistics;
use yukon_game::{Words, say};

use super::{Canvas, Hotspot, charts};
use crate::report;
use crate::terminal::RULES;
use crate::terminal::screen::action::{Binding, MENU, peeks};
use crate::terminal::screen::app::App;
use crate::terminal::screen::panel::{Panel, SETTINGS};

const WIDEST: u16 = 76;
/// The border and a space, on both sides.
const FRAME_WIDTH: u16 = 4;

type Lines = Vec<Line<'static>>;

enum Focus {
    Scrolled(usize),
    Selected(usize),
}

pub fn draw(canvas: &mut Canvas, room: Rect, app: &App, panel: &Panel) {
    let words = canvas.words;
    let width = usize::from(room.width.min(WIDEST + FRAME_WIDTH) - FRAME_WIDTH);
    let top = Focus::Scrolled(0);
    let (title, lines, focus) = match panel {
        Panel::Review(_) => return,
        Panel::Help(scroll) => ("screen-help-title", help(canvas, width), Focus::Scrolled(*scroll)),
        Panel::Menu(row) => ("screen-menu-title", menu(canvas), Focus::Selected(*row)),
        Panel::Settings(row) => ("settings-title", settings(canvas, app), Focus::Selected(*row)),
        Panel::History(games, _) if games.is_empty() => {
            ("history-title", vec![say!(words, "stats-empty").into()], top)
        }
        Panel::History(games, row) => {
            let lines = games.iter().map(|game| report::past_game(words, game).into()).collect();
            ("history-title", lines, Focus::Selected(*row))
        }
        Panel::Statistics(stats, scroll) => {
            ("stats-title", statistics(canvas, stats, width), Focus::Scrolled(*scroll))
        }
        Panel::Confirm(_) => ("screen-leave-title", wrapped(&say!(words, "screen-leave"), 48), top),
        Panel::GoTo(deal) => {
            let mut lines = wrapped(&say!(words, "screen-go-to"), 52);
            lines.extend([Line::default(), Line::styled(format!("> {deal}_"), canvas.palette.key)]);
            ("key-go-to", lines, top)
        }
        Panel::Won(stats) => ("screen-won-title", won(canvas, app, stats.as_ref()), top),
    };
    framed(canvas, room, &say!(words, title), lines, focus);
}

fn framed(canvas: &mut Canvas, room: Rect, title: &str, lines: Lines, focus: Focus) {
    let palette = canvas.palette;
    let indent = if matches!(focus, Focus::Selected(_)) { 2 } else { 0 };
    let widest = lines.iter().map(Line::width).chain([title.len()]).max().unwrap_or(0) as u16;
    // An odd cell left over would put the box off centre.
    let width = widest + indent + FRAME_WIDTH;
    let width = width + (width + room.width) % 2;
    let area = room.centered(Constraint::Length(width), Constraint::Length(lines.len() as u16 + 2));
    let inside = area.inner(Margin::new(2, 1));
    let most_scroll = lines.len().saturating_sub(inside.height.into());
    let scroll = most_scroll.min(match focus {
        Focus::Scrolled(scroll) => scroll,
        Focus::Selected(row) => row.saturating_sub(usize::from(inside.height / 2)),
    });
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .title(Line::styled(format!(" {title} "), palette.key).centered());
    if scroll < most_scroll {
        block = block.title_bottom(
            Line::styled(format!(" ↓ {} ", say!(canvas.words, "screen-more")), palette.key)
                .right_aligned(),
        );
    }
    canvas.fill(area, palette.bar);
    block.render(area, canvas.buffer);
    canvas.shown.hotspots.push((area, Hotspot::Inert));
    canvas.shown.most_scroll = most_scroll;
    for ((index, mut line), row) in lines.into_iter().enumerate().skip(scroll).zip(inside.rows()) {
        if let Focus::Selected(selected) = focus {
            line.spans
                .insert(0, Span::styled(if selected == index { "► " } else { "  " }, palette.key));
            line = if selected == index { line.patch_style(palette.bar.bold()) } else { line };
            canvas.shown.hotspots.push((row, Hotspot::Row(index)));
        }
        canvas.line(row, &line);
    }
}

fn wrapped(text: &str, width: usize) -> Lines {
    textwrap::wrap(text, width).into_iter().map(|line| line.into_owned().into()).collect()
}

/// Names on the left and their values lined up on the right.
fn tabulated(canvas: &Canvas, rows: Vec<(String, String)>) -> Lines {
    let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0) + 2;
    let line = |(name, value)| {
        Line::from(vec![format!("{name:<width$}").into(), Span::styled(value, canvas.palette.key)])
    };
    rows.into_iter().map(line).collect()
}

fn key_spans(canvas: &Canvas, binding: Binding, width: usize) -> [Span<'static>; 2] {
    let label = say!(canvas.words, binding.label) + if peeks(binding) { " *" } else { "" };
    [
        Span::styled(format!("{:>2} ", binding.key_name()), canvas.palette.key),
        format!("{label:<width$}").into(),
    ]
}

fn menu(canvas: &Canvas) -> Lines {
    let line = |binding| {
        let [key, _] = key_spans(canvas, binding, 0);
        let note = if peeks(binding) { say!(canvas.words, "screen-peeks") } else { String::new() };
        Line::from(vec![
            key,
            format!("{:<22}", say!(canvas.words, binding.label)).into(),
            note.into(),
        ])
    };
    MENU.map(line).into()
}

fn help(canvas: &Canvas, width: usize) -> Lines {
    let words = canvas.words;
    let heading = |id| Line::styled(say!(words, id), canvas.palette.key);
    let paragraphs = |ids: &[&str]| {
        let options = textwrap::Options::new(width).initial_indent("· ").subsequent_indent("  ");
        let lines = |id: &&str| {
            Vec::from_iter(
                textwrap::wrap(&say!(words, id), &options)
                    .iter()
                    .map(|line| Line::from(line.to_string())),
            )
        };
        ids.iter().flat_map(lines).collect::<Lines>()
    };
    let moving =
        ["screen-help-mouse", "screen-help-arrows", "screen-help-typing", "screen-help-marks"];
    let third = MENU.len().div_ceil(3);
    let key_row = |row| {
        MENU.into_iter()
            .skip(row)
            .step_by(third)
            .flat_map(|binding| key_spans(canvas, binding, width / 3 - 3))
            .collect()
    };
    [
        vec![heading("rules-title")],
        paragraphs(&RULES),
        vec![heading("screen-help-moving")],
        paragraphs(&moving),
        vec![heading("screen-help-keys")],
        (0..third).map(key_row).collect(),
        vec![format!(" * {}", say!(words, "screen-peeks")).into()],
    ]
    .concat()
}

fn settings(canvas: &Canvas, app: &App) -> Lines {
    let (words, values) = (canvas.words, app.settings.to_map());
    let row = |name: &str| {
        let value = match values.get(name) {
            Some(Value::Bool(on)) => say!(words, if *on { "value-on" } else { "value-off" }),
            Some(Value::String(code)) if name == "language" => {
                say!(Words::new(code), "language-name")
            }
            Some(Value::String(value)) => say!(words, &format!("value-{value}")),
            _ => say!(words, "value-auto"),
        };
        (say!(words, &format!("setting-{name}")), format!("{value:<11}"))
    };
    tabulated(canvas, SETTINGS.map(row).into())
}

fn statistics(canvas: &Canvas, stats: &Statistics, width: usize) -> Lines {
    let figures = tabulated(canvas, report::statistics(canvas.words, stats));
    [figures, vec![Line::default()], charts::timeline(canvas, stats, width.min(65))].concat()
}

fn won(canvas: &mut Canvas, app: &App, stats: Option<&Statistics>) -> Lines {
    canvas.shown.is_win = true;
    let words = canvas.words;
    let mut lines = vec![Line::default(), Line::styled("♠ ♥ ♣ ♦", canvas.palette.key).centered()];
    let result = app.win_sentence();
    lines.extend([
        Line::styled(format!("   {result}   "), canvas.palette.bar.bold()).centered(),
        Line::default(),
    ]);
    let tally = stats.map(|stats| {
        say!(
            words,
            "screen-won-tally",
            won = stats.won,
            played = stats.played,
            streak = stats.streak
        )
    });
    lines.push(Line::from(tally.unwrap_or_default()).centered());
    if stats.is_some_and(|stats| stats.won > 1 && stats.best_time_ms == Some(app.game.elapsed_ms)) {
        lines.push(
            Line::styled(say!(words, "screen-won-best-time"), canvas.palette.good).centered(),
        );
    }
    lines.push(Line::default());
    lines
}
