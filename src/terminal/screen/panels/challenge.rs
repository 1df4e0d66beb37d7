//! A game beside a friend's, and sending it to one.

use ratatui::layout::Rect;
use ratatui::text::Line;
use yukon_session::protocol::{Challenge, Command, Comparison, Reply};
use yukon_session::say;

use super::frame::{Focus, Text, boxed, moved, note, text_width};
use super::{Context, Panel};
use crate::columns::{padded, widest};
use crate::terminal::screen::action::{Action, Binding, Page, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, wrapped};
use crate::terminal::typed::typed_on;

#[derive(Default)]
pub struct Challenging {
    comparison: Option<Comparison>,
    challenge: Option<Challenge>,
    /// The name as it has been typed, once it has.
    name: Option<String>,
    scroll: usize,
}

impl Challenging {
    fn ask(&self) -> Command {
        Command::Challenge { game: None, name: self.name.clone(), address: None }
    }

    fn name(&self) -> Option<String> {
        Some(self.name.as_ref().unwrap_or(&self.challenge.as_ref()?.name).clone())
    }
}

impl Panel for Challenging {
    fn request(&self) -> Option<Command> {
        Some(Command::Compare { game: None })
    }

    fn receive(&mut self, reply: &Reply) {
        match reply.challenge() {
            Some(challenge) => self.challenge = Some(challenge.clone()),
            None => self.comparison = reply.comparison().cloned(),
        }
    }

    fn request_after(&self, reply: &Reply) -> Option<Command> {
        let goes_on = reply.comparison().is_some_and(|it| it.winner.is_none());
        (reply.challenge().is_none() && !goes_on).then(|| self.ask())
    }

    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let copy = self.challenge.iter().map(|challenge| {
            let action =
                Action::Copy(crate::report::challenge(challenge) + "\n", "screen-challenge-prints");
            Binding::new(words, Key::Enter, "key-copy-challenge", action.after_closing())
        });
        let give_up = self.comparison.iter().flat_map(|it| &it.offer).filter_map(|offer| {
            let action = Action::Open(Page::GiveUp(offer.command.clone()));
            Some(Binding { action, ..Binding::of_offer(offer)? })
        });
        copy.chain(give_up).chain([Binding::close(words)]).collect()
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        let mut name = self.name()?;
        match input {
            PanelInput::Key(Key::Char(sign), _) => name = typed_on(&name, [sign]),
            PanelInput::Key(Key::Backspace, _) => drop(name.pop()),
            PanelInput::Paste(text) => name = typed_on(&name, text.chars()),
            PanelInput::Key(key, most) => self.scroll = moved(self.scroll, key, most),
            PanelInput::Click(_) => {}
        }
        (Some(&name) != self.name().as_ref()).then(|| {
            self.name = Some(name);
            Action::Ask(self.ask())
        })
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, Context { words, .. }: Context) {
        let (width, mut parts) = (text_width(room), Vec::<Text>::new());
        if let Some(Comparison { summary, rows, .. }) = &self.comparison {
            parts.extend([wrapped(&words.sentences(summary.clone()), width), table(rows)]);
        }
        if let Some((challenge, name)) = self.challenge.as_ref().zip(self.name()) {
            let field = format!("{}: {name}_", say!(words, "challenge-name"));
            let field = vec![Line::styled(field, canvas.palette.key)];
            parts.push([field, wrapped(&challenge.text, width)].concat());
            parts.push(wrapped(&say!(words, "challenge-note"), width));
        }
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() {
            return note(canvas, room, "challenge-title", "screen-thinking");
        }
        let text = parts.join(&Line::default());
        boxed(canvas, room, "challenge-title", text, Focus::Scrolled(self.scroll));
    }
}

fn table(rows: &[[String; 3]]) -> Text {
    let [first, second] = [0, 1].map(|column| widest(rows.iter().map(|row| &row[column])) + 2);
    rows.iter()
        .map(|[label, ours, theirs]| (padded(label, first) + &padded(ours, second) + theirs).into())
        .collect()
}
