//! One card: its face, its back, or the outline of its place.

use ratatui::layout::Rect;
use ratatui::style::Style;
use yukon_core::{Card, Colour, Rank};

use super::Canvas;
use super::geometry::CHIP_WIDTH;
use crate::columns::width;

/// What sets a card apart. Each has a sign as well as a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    /// The picked card, or one that it carries.
    Picked,
    Target,
    /// The picked card could lie on it, but not now.
    Host,
    /// A reason names it.
    Named,
    /// It lies face down, and is shown all the same.
    FaceDown,
    Movable,
    JustTurned,
}

/// How many pips each of a face's three rows has, from Ace to ten.
const PIPS: [[usize; 3]; 10] = [
    [0, 1, 0],
    [1, 0, 1],
    [1, 1, 1],
    [2, 0, 2],
    [2, 1, 2],
    [2, 2, 2],
    [2, 3, 2],
    [3, 2, 3],
    [3, 3, 3],
    [3, 4, 3],
];
const PIP_ROWS: [&str; 5] = ["", "@", "@   @", "@ @ @", "@ @ @ @"];
/// Jack, Queen and King, with `@` for the suit.
const COURTS: [[&str; 4]; 3] = [
    [" ___/~ ", " (o.o) ", " /=@=\\ ", " |_|_|!"],
    [" .oOo. ", "((o.o))", " ))@(( ", " /___\\ "],
    [" \\^^^/ ", " (o.o) ", " /\\@/\\ ", "|_\\_/_|"],
];

impl Mark {
    pub fn sign(self) -> &'static str {
        match self {
            Mark::None => " ",
            Mark::Picked => "●",
            Mark::Target => "◄",
            Mark::Host => "○",
            Mark::Named => "!",
            Mark::FaceDown => "↓",
            Mark::Movable => "→",
            Mark::JustTurned => "•",
        }
    }
}

/// Draws as much of a card as `area` holds. Only an uncovered card has a foot.
pub fn face(canvas: &mut Canvas, area: Rect, card: Card, is_covered: bool, mark: Mark) {
    let palette = canvas.palette;
    let paper = match mark {
        Mark::Picked => palette.picked,
        Mark::Target => palette.target,
        Mark::Host => palette.host,
        Mark::Named => palette.named,
        Mark::FaceDown => palette.face_down,
        Mark::Movable => palette.movable,
        Mark::None | Mark::JustTurned => palette.face,
    };
    let ink = paper.patch(palette.ink(card.suit()));
    let label = label(canvas, card);
    if area.width <= CHIP_WIDTH {
        canvas.fill(area, paper);
        canvas.text(area.x, area.y, &label, ink);
        return canvas.text(area.x + 3, area.y, mark.sign(), paper);
    }
    // Without colour, a heavy edge tells the black cards from the red.
    let edge = if !palette.has_colour && card.colour() == Colour::Black { "━" } else { "─" };
    outline(canvas, area, edge, is_covered, paper);
    let room = usize::from(area.width - 2).min(4);
    canvas.text(area.x + 1, area.y, &format!("{label:<room$}"), ink);
    if mark != Mark::None {
        canvas.text(area.right() - 2 + u16::from(area.width < 7), area.y, mark.sign(), ink);
    }
    if !is_covered && area.height > 2 {
        picture(
            canvas,
            Rect::new(area.x + 1, area.y + 1, area.width - 2, area.height - 2),
            card,
            ink,
        );
    }
}

/// The top of a face-down card, or of `count` of them.
pub fn back(canvas: &mut Canvas, area: Rect, count: usize) {
    let style = canvas.palette.back;
    outline(canvas, area, canvas.palette.back_pattern, true, style);
    if count > 1 {
        centred(canvas, area, area.y, &format!(" ×{count} "), style.bold());
    }
}

/// Marks a back as the card that is being dug for.
pub fn goal(canvas: &mut Canvas, back: Rect) {
    canvas.buffer.set_style(back, canvas.palette.step);
    for x in [back.x, back.right() - 1] {
        canvas.text(x, back.y, "▼", canvas.palette.step);
    }
}

/// Writes on a back which card it is. The back stays round it, since the card is still face down.
pub fn reveal(canvas: &mut Canvas, back: Rect, card: Card) {
    let ink = canvas.palette.named.patch(canvas.palette.ink(card.suit()));
    centred(canvas, back, back.y, &format!("<{}>", label(canvas, card).trim()), ink);
}

fn label(canvas: &Canvas, card: Card) -> String {
    format!("{:>2}{}", canvas.words.rank(card.rank()), card.suit().symbol())
}

/// An empty place, with a sign for what goes there.
pub fn place(canvas: &mut Canvas, area: Rect, sign: &str, mark: Mark) {
    let style = if mark == Mark::Target { canvas.palette.target } else { canvas.palette.faint };
    outline(canvas, area, "─", false, style);
    centred(canvas, area, area.y + area.height / 2, sign, style);
    if mark == Mark::Target {
        canvas.text(area.right() - 2, area.y, mark.sign(), style.bold());
    }
}

fn outline(canvas: &mut Canvas, area: Rect, edge: &str, is_covered: bool, style: Style) {
    let inside = usize::from(area.width - 2);
    let edge = String::from_iter(edge.chars().cycle().take(inside));
    canvas.fill(area, style);
    for y in area.top()..area.bottom() {
        let row = match y {
            _ if y == area.top() => format!("╭{edge}╮"),
            _ if y + 1 == area.bottom() && !is_covered => format!("╰{edge}╯"),
            _ => format!("│{}│", " ".repeat(inside)),
        };
        canvas.text(area.x, y, &row, style);
    }
}

fn picture(canvas: &mut Canvas, area: Rect, card: Card, ink: Style) {
    let rank = usize::from(card.rank().number());
    let is_tall = area.height >= 5;
    let rows = match (PIPS.get(rank - 1), area.width >= 7 && area.height >= 3) {
        (_, false) => vec!["@"],
        _ if card.rank() == Rank::ACE => vec!["( @ )"],
        (Some(&[top, middle, foot]), _) if is_tall => {
            vec![PIP_ROWS[top], "", PIP_ROWS[middle], "", PIP_ROWS[foot]]
        }
        (Some(pips), _) => pips.map(|count| PIP_ROWS[count]).into(),
        (None, _) => COURTS[rank - 11][..if is_tall { 4 } else { 3 }].into(),
    };
    let top = area.y + (area.height - rows.len() as u16).div_ceil(2);
    for (row, y) in rows.into_iter().zip(top..) {
        centred(
            canvas,
            area,
            y,
            &row.replace('@', &card.suit().symbol().to_string()),
            ink.not_bold(),
        );
    }
}

fn centred(canvas: &mut Canvas, area: Rect, y: u16, text: &str, style: Style) {
    canvas.text(area.x + area.width.saturating_sub(width(text) as u16) / 2, y, text, style);
}
