//! The rules, the ways to move and the keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use yukon_session::say;

use super::frame::{Focus, Text, boxed, read_on, text_width};
use super::{Context, Panel};

use crate::columns::{padded, widest};
use crate::terminal::screen::action::{
    Action, Binding, COURSE, Page, PanelInput, SHORTCUTS, key_name,
};
use crate::terminal::screen::paint::Canvas;

const MOVING: [&str; 5] = [
    "screen-help-mouse",
    "screen-help-arrows",
    "screen-help-typing",
    "screen-help-marks",
    "screen-help-advice",
];

#[derive(Default)]
pub struct Help {
    scroll: usize,
}

impl Panel for Help {
    fn keys(&self, context: Context) -> Vec<Binding> {
        let course =
            Binding::new(context.words, COURSE, "course-title", Action::Open(Page::Course));
        vec![course, Binding::close(context.words)]
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        let PanelInput::Key(key, most_scroll) = input else { return None };
        read_on(&mut self.scroll, key, most_scroll)
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, Context { words, rules, .. }: Context) {
        let width = text_width(room);
        let heading = |id| vec![Line::styled(say!(words, id), canvas.palette.key)];
        let options = textwrap::Options::new(width).initial_indent("· ").subsequent_indent("  ");
        let paragraph = |text: String| {
            let filled = textwrap::fill(&text, &options);
            Text::from_iter(filled.lines().map(|line| line.to_owned().into()))
        };
        let text = [
            vec![Line::styled(words.titled(rules, say!(words, "rules-title")), canvas.palette.key)],
            words.rules(rules).into_iter().flat_map(paragraph).collect(),
            heading("screen-help-moving"),
            MOVING.iter().map(|id| say!(words, id)).flat_map(paragraph).collect(),
            heading("screen-help-keys"),
            key_table(canvas, width),
            vec![format!(" * {}", say!(words, "screen-peeks")).into()],
        ];
        boxed(canvas, room, "screen-help-title", text.concat(), Focus::Scrolled(self.scroll));
    }
}

/// Every key, in as many columns as there is room for.
fn key_table(canvas: &Canvas, width: usize) -> Text {
    let entries = SHORTCUTS.map(|shortcut| {
        let label = say!(canvas.words, shortcut.label) + if shortcut.peeks { " *" } else { "" };
        (format!("{:>2} ", key_name(shortcut.key)), label)
    });
    let widest = widest(entries.iter().map(|(_, label)| label));
    let columns = (width / (widest + 4)).max(1);
    let (rows, room) = (entries.len().div_ceil(columns), width / columns - 3);
    let spans = |(key, label): &(String, String)| {
        [Span::styled(key.clone(), canvas.palette.key), padded(label, room).into()]
    };
    (0..rows).map(|row| entries.iter().skip(row).step_by(rows).flat_map(spans).collect()).collect()
}
