//! The top floor: reads the state, and makes a frame of it.

mod header;
mod key_bar;
mod messages;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use yukon_session::say;

use super::lanes::{FOUNDATIONS, can_move, cards_in};
use super::paint::geometry::{Geometry, SMALLEST_WINDOW};
use super::paint::{
    Abilities, Canvas, Hotspot, Marks, Palette, Shown, celebration, table, wrapped,
};
use super::state::State;

/// The table keeps this many rows however much there is to say.
const LEAST_TABLE_ROWS: u16 = 10;
const LEAST_MESSAGE_ROWS: u16 = 2;
/// The rows that a panel has under its scene.
const STRIP_ROWS: u16 = 2;
const MARGIN: Margin = Margin::new(1, 0);

pub fn frame(buffer: &mut Buffer, state: &State, abilities: Abilities) -> Shown {
    let palette = Palette::new(abilities, &state.link.settings);
    let window = buffer.area;
    let mut canvas =
        Canvas { buffer, palette: &palette, words: state.words(), shown: Shown::default() };
    if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
        too_small(&mut canvas, window);
    } else {
        game(&mut canvas, window, state);
    }
    // A language's own letters have no stand-in.
    let is_readable = |&stand_in: &char| stand_in != '?' || state.words().is_english();
    for cell in &mut canvas.buffer.content {
        let stand_in = cell.symbol().chars().next().and_then(|sign| palette.stand_in(sign));
        if let Some(stand_in) = stand_in.filter(is_readable) {
            cell.set_char(stand_in);
        }
    }
    canvas.shown
}

fn game(canvas: &mut Canvas, window: Rect, state: &State) {
    let scene = state.panel().and_then(|panel| panel.scene(state.words()));
    let width = window.inner(MARGIN).width;
    let (header, left_over) = header::lay_out(canvas, state, scene.as_ref(), width);
    let text = messages::lay_out(canvas, state, scene.as_ref(), left_over, width);
    let strip_rows = scene.as_ref().map_or(0, |_| STRIP_ROWS);
    // The most rows that the words may take.
    let room = |bar_rows: usize| {
        let taken = 1 + LEAST_TABLE_ROWS + strip_rows + bar_rows as u16;
        window.height.saturating_sub(taken).max(LEAST_MESSAGE_ROWS)
    };
    let mut bar = key_bar::lay_out(canvas, state, width, false);
    canvas.shown.has_more_text = text.len() > room(bar.len()).into();
    if canvas.shown.has_more_text {
        bar = key_bar::lay_out(canvas, state, width, true);
    }
    let (bar_rows, most) = (bar.len() as u16, room(bar.len()));
    let text_rows = text.len().clamp(LEAST_MESSAGE_ROWS.into(), most.into()) as u16;
    let page = text.chunks(text_rows.into()).cycle().nth(state.remarks.page).unwrap_or_default();
    let table_rows = window.height - 1 - strip_rows - text_rows - bar_rows;
    let rows = [1, table_rows, text_rows, strip_rows, bar_rows];
    let [top, felt, text_area, strip, bar_area] =
        Layout::vertical(rows.map(Constraint::Length)).areas(window);

    canvas.shown.felt = felt;
    canvas.fill(window, canvas.palette.bar);
    canvas.fill(felt, canvas.palette.felt);
    let (view, marks) = match &scene {
        Some(scene) => (scene.view, scene.marks.clone()),
        None => (&state.link.view, marks(state)),
    };
    let lent = text_rows - LEAST_MESSAGE_ROWS + bar_rows - 1;
    let geometry = Geometry::new(felt, lent, view);
    if !state.is_paused() {
        table::draw(canvas, &geometry, view, &marks);
    }
    if let Some(since) = state.celebrating_since {
        celebration::draw(canvas, felt, &geometry, since.elapsed());
    }
    header.iter().for_each(|line| canvas.line(top.inner(MARGIN), line));
    page.iter().zip(text_area.inner(MARGIN).rows()).for_each(|(line, row)| canvas.line(row, line));
    match state.panel() {
        Some(panel) if scene.is_some() => {
            canvas.shown.hotspots.push((window, Hotspot::Inert));
            panel.draw(canvas, strip, state.context());
        }
        Some(panel) => panel.draw(canvas, felt.union(text_area), state.context()),
        None => {}
    }
    key_bar::draw(canvas, bar_area.inner(MARGIN), &bar);
    if let Some(place) = state.hand.carried_to {
        table::dragged(canvas, &geometry, &marks.carried, place);
    }
    canvas.shown.table = Some(geometry);
}

/// The card in hand, or else what the prompt points to, or else what can move.
fn marks(state: &State) -> Marks {
    let view = &state.link.view;
    let picked = state.hand.card.map(|card| Marks::of_pick(view, card));
    let advised = || Marks::of_move(view, state.prompt()?.step?);
    let plan = state.prompt().and_then(|prompt| prompt.plan.as_ref());
    let arrows = plan.map(|plan| plan.arrows.clone()).unwrap_or_default();
    let planned = || Marks::of_step(&arrows);
    let explained = || state.prompt().and_then(|it| Marks::of_reason(&it.cards, &it.hidden));
    let movable = || {
        let cards = (0..FOUNDATIONS).flat_map(|lane| cards_in(view, lane));
        let is_marked = |&card: &_| state.link.settings.mark_movable && can_move(view, card);
        Marks { movable: cards.filter(is_marked).collect(), ..Marks::default() }
    };
    let marks = picked.or_else(advised).or_else(planned).or_else(explained).unwrap_or_else(movable);
    let goal = state.prompt().and_then(|prompt| prompt.goal);
    Marks {
        arrows,
        goal,
        just_turned: state.just_turned.clone(),
        cursor: state.hand.cursor,
        ..marks
    }
}

fn too_small(canvas: &mut Canvas, window: Rect) {
    let size = |width, height| format!("{width}×{height}");
    let needs = size(SMALLEST_WINDOW.width, SMALLEST_WINDOW.height);
    let has = size(window.width, window.height);
    let text = say!(canvas.words, "screen-too-small", needs = needs, has = has);
    for (line, row) in wrapped(&text, window.width.max(1).into()).iter().zip(window.rows()) {
        canvas.line(row, line);
    }
}
