//! The review: a game's earlier tables, over a graph of its progress.

use ratatui::layout::{Margin, Rect};
use yukon_game::protocol::{Command, Reply, Review, ReviewCursor, ReviewStep, Verdict, View};

use super::frame::{moved, note};
use super::{Context, Panel, Scene};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, Hotspot, Marks};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub struct Replay {
    /// The id and title of the game, unless it is the one in play.
    past: Option<(String, String)>,
    review: Option<Review>,
    place: Option<(ReviewCursor, View)>,
}

impl Replay {
    pub fn new(past: Option<(String, String)>) -> Replay {
        Replay { past, review: None, place: None }
    }

    fn game(&self) -> Option<String> {
        self.past.as_ref().map(|(id, _)| id.clone())
    }

    fn go_to(&self, at: usize) -> Action {
        Action::Ask(Command::Preview { game: self.game(), at })
    }
}

impl Panel for Replay {
    fn request(&self) -> Option<Command> {
        Some(Command::Review { game: self.game() })
    }

    fn receive(&mut self, reply: &Reply) {
        self.review = reply.review.clone().or(self.review.take());
        self.place = reply.cursor.clone().zip(reply.preview.clone());
    }

    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let Some((cursor, _)) = &self.place else { return vec![Binding::close(words)] };
        let step = |key, label, to: Option<usize>| Binding {
            is_enabled: to.is_some(),
            ..Binding::new(words, key, label, self.go_to(to.unwrap_or(cursor.at)))
        };
        let play_on = Action::Send(cursor.play_on.clone()).after_closing();
        vec![
            step(Key::Left, "key-earlier", cursor.earlier),
            step(Key::Right, "key-later", cursor.later),
            Binding::new(words, Key::Enter, "key-play-on", play_on),
            Binding::close(words),
        ]
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        let cursor = self.place.as_ref().map(|(cursor, _)| cursor);
        match input {
            PanelInput::Key(Key::Char('v'), _) => Some(Action::Close),
            PanelInput::Key(key, _) => cursor.map(|now| self.go_to(moved(now.at, key, now.last))),
            PanelInput::Click(at) => Some(self.go_to(at)),
            PanelInput::Paste(_) => None,
        }
    }

    fn scene(&self) -> Option<Scene<'_>> {
        let (review, (cursor, view)) = self.review.as_ref().zip(self.place.as_ref())?;
        let marks = cursor.next_move.as_ref().and_then(|step| Marks::of_move(view, step));
        let why = review.why.as_ref().filter(|why| why.at == cursor.at);
        let marks = why.and_then(|why| Marks::of_reason(&why.cards, &why.hidden)).or(marks);
        Some(Scene {
            title: self.past.as_ref().map(|(_, title)| title.as_str()),
            view,
            marks: marks.unwrap_or_default(),
            text: review.summary.join(" "),
        })
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        match self.review.as_ref().zip(self.place.as_ref()) {
            Some((review, (cursor, _))) => {
                graph(canvas, room.inner(Margin::new(1, 0)), &review.steps, cursor)
            }
            None => note(canvas, room, "review-title", "screen-thinking"),
        }
    }
}

/// Progress move by move: solid while the game could be won, and shaded after.
fn graph(canvas: &mut Canvas, area: Rect, steps: &[ReviewStep], cursor: &ReviewCursor) {
    let palette = canvas.palette;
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
    let x = area.x + ((cursor.at * 2 + 1) * width / (steps.len() * 2)) as u16;
    let length = cursor.text.chars().count() as u16;
    // The caption goes beside the pointer if it fits there, and else in its place.
    let right = Some(x + 2).filter(|start| start + length <= area.right());
    let start = right.or(x.checked_sub(length + 1)).unwrap_or(area.x);
    canvas.text(x, area.y + rows, "▲", palette.key);
    canvas.text(start, area.y + rows, &cursor.text, palette.key);
}
