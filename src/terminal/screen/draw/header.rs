//! The top line: which game this is, and its figures.

use ratatui::text::{Line, Span};
use yukon_core::Rules;
use yukon_session::protocol::Verdict;
use yukon_session::{clock_face, say};

use crate::columns;
use crate::terminal::screen::paint::{Canvas, width_of};
use crate::terminal::screen::panels::Scene;
use crate::terminal::screen::state::State;

/// The line's left and right parts, and the marks of the game that it has no room for.
pub fn lay_out(
    canvas: &Canvas,
    state: &State,
    scene: Option<&Scene>,
    width: u16,
) -> ([Line<'static>; 2], Vec<Span<'static>>) {
    let (link, palette) = (&state.link, canvas.palette);
    let moves = scene.map_or(link.view.moves, |scene| scene.view.moves);
    let mut figures = format!("  {}", say!(canvas.words, "screen-moves", count = moves));
    if scene.is_none() && !link.settings.hide_clock {
        let (elapsed, runs_for) = link.clock();
        let is_paused = link.game.in_progress && runs_for == 0;
        let message = if is_paused { "screen-time-paused" } else { "screen-time" };
        figures += &format!("  {}", say!(canvas.words, message, time = clock_face(elapsed)));
    }
    let title = scene.and_then(|scene| scene.title).unwrap_or(&link.game.title);
    let (mut left, mut left_over) = (Line::from(title.to_owned()), Vec::new());
    let room = usize::from(width).saturating_sub(columns::width(&figures));
    let badges = |scene: &Scene| {
        scene.badges.iter().map(|badge| Span::styled(badge.clone(), palette.key)).collect()
    };
    for mark in scene.map_or_else(|| marks(canvas, state), badges) {
        match width_of(&left) + 3 + columns::width(&mark.content) <= room {
            true => left.extend([" · ".into(), mark]),
            false => left_over.push(mark),
        }
    }
    let name = Span::styled("Yukon  ", palette.key);
    // A relative's title starts with its own name.
    let is_yukon = scene.map_or(link.view.rules, |scene| scene.view.rules) == Rules::Yukon;
    if is_yukon && width_of(&left) + name.width() <= room {
        left.spans.insert(0, name);
    }
    ([left, Line::from(figures).right_aligned()], left_over)
}

/// The deal's level, the game's badges and the live verdict.
fn marks(canvas: &Canvas, state: &State) -> Vec<Span<'static>> {
    let (situation, palette) = (&state.link.situation, canvas.palette);
    let level = state.link.game.level_text.clone().map(Span::from);
    let badges = situation.badges.iter().map(|it| Span::styled(it.message.clone(), palette.key));
    let sign = situation.sign.as_ref().and_then(|sign| {
        let style = match sign.verdict? {
            Verdict::Winnable => palette.good,
            Verdict::Unwinnable => palette.bad,
            Verdict::Unknown => palette.bar,
        };
        Some(Span::styled(sign.text.clone(), style.bold()))
    });
    level.into_iter().chain(badges).chain(sign).collect()
}
