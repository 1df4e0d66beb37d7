//! The bottom line: the keys that matter now, each of which is also a button.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use yukon_session::say;

use crate::terminal::screen::action::{Binding, READ_ON, key_name};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, Hotspot, width_of};
use crate::terminal::screen::state::State;

const GAP: usize = 2;

pub struct Button {
    face: Line<'static>,
    hotspot: Hotspot,
}

/// The bar's rows. Offers and a panel's keys all find room, and other keys take what is left.
pub fn lay_out(
    canvas: &Canvas,
    state: &State,
    width: u16,
    has_more_text: bool,
) -> Vec<Vec<Button>> {
    let buttons = |bindings: Vec<Binding>| {
        Vec::from_iter(bindings.iter().map(|it| button(canvas, it.key, &it.label, it.is_enabled)))
    };
    let (needed, optional) = match state.panel_keys() {
        keys if !keys.is_empty() => (buttons(keys), Vec::new()),
        _ if state.hand.typed.is_empty() => {
            (buttons(state.offers()), buttons(state.everyday_keys()))
        }
        _ => (typing(canvas, &state.hand.typed), Vec::new()),
    };
    let fits = |row: &[Button], next: &Button| {
        let taken: usize = row.iter().map(|button| width_of(&button.face) + GAP).sum();
        taken + width_of(&next.face) <= width.into()
    };
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let more =
        has_more_text.then(|| button(canvas, READ_ON, &say!(canvas.words, "screen-more"), true));
    for button in more.into_iter().chain(needed) {
        if !fits(&row, &button) {
            rows.push(std::mem::take(&mut row));
        }
        row.push(button);
    }
    for button in optional {
        if fits(&row, &button) {
            row.push(button);
        }
    }
    rows.push(row);
    rows
}

pub fn draw(canvas: &mut Canvas, area: Rect, rows: &[Vec<Button>]) {
    for (buttons, row) in rows.iter().zip(area.rows()) {
        let mut x = row.x;
        for Button { face, hotspot } in buttons {
            let place = Rect { x, width: width_of(face) as u16, ..row }.intersection(row);
            canvas.line(place, face);
            canvas.shown.hotspots.push((place, *hotspot));
            x += (width_of(face) + GAP) as u16;
        }
    }
}

fn button(canvas: &Canvas, key: Key, label: &str, is_enabled: bool) -> Button {
    let palette = canvas.palette;
    let [key_style, style] =
        if is_enabled { [palette.key, palette.bar] } else { [palette.idle; 2] };
    let spans = [Span::styled(key_name(key), key_style), Span::styled(format!(" {label}"), style)];
    Button { face: Line::from_iter(spans), hotspot: Hotspot::Key(key) }
}

fn typing(canvas: &Canvas, typed: &str) -> Vec<Button> {
    let face = Line::styled(format!("{:<12}", format!("> {typed}_")), canvas.palette.bar.bold());
    vec![
        Button { face, hotspot: Hotspot::Inert },
        button(canvas, Key::Enter, &say!(canvas.words, "key-play"), true),
        button(canvas, Key::Esc, &say!(canvas.words, "key-cancel"), true),
    ]
}
