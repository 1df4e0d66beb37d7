//! Asks which card turns up, in a game that is played at a real table.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use yukon_core::Card;
use yukon_session::protocol::Command;

use super::frame::{Focus, boxed, text_width};
use super::{Context, Panel};
use crate::terminal::question::{Question, card_names};
use crate::terminal::screen::action::{Action, Binding, CORRECT, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, Hotspot, wrapped};
use crate::terminal::typed::{typed_move, typed_on};

/// A card's name with a cell on its right, and the gap after it.
const CARD_WIDTH: u16 = 4;
const LEAST_WIDTH: usize = 46;

pub struct Naming {
    question: Question,
    /// Turns to the card that was named before this one.
    earlier: Option<Command>,
    typed: String,
}

impl Naming {
    pub fn new(question: Question, earlier: Option<Command>) -> Naming {
        Naming { question, earlier, typed: String::new() }
    }

    fn suits(&self) -> impl Iterator<Item = &[Card]> {
        self.question.choices.chunk_by(|first, second| first.suit() == second.suit())
    }
}

impl Panel for Naming {
    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let enter = Action::InPanel(PanelInput::Key(Key::Enter, 0));
        let earlier = self.earlier.clone().filter(|_| self.typed.is_empty()).map(Action::Send);
        let mut keys = vec![Binding::new(words, Key::Enter, "key-name-card", enter)];
        keys.extend(earlier.map(|action| Binding::new(words, CORRECT, "key-earlier-card", action)));
        let mend = self.question.not_listed().filter(|_| self.typed.is_empty()).map(Action::Send);
        keys.extend(mend.map(|action| Binding::new(words, CORRECT, "key-not-listed", action)));
        keys.push(Binding::new(words, Key::Esc, "key-cancel", Action::Close));
        keys
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        match input {
            PanelInput::Key(Key::Enter, _) if !self.typed.trim().is_empty() => {
                let typed = std::mem::take(&mut self.typed);
                // The whole move may be typed again, with its card.
                let is_a_move = typed.contains('=');
                let command = if is_a_move {
                    typed_move(&typed)
                } else {
                    self.question.answered(card_names(&typed))
                };
                return Some(Action::Send(command));
            }
            PanelInput::Click(index) => {
                let &card = self.question.choices.get(index)?;
                return Some(Action::Send(self.question.answered(vec![card.into()])));
            }
            PanelInput::Key(Key::Char(sign), _) => self.typed = typed_on(&self.typed, [sign]),
            PanelInput::Key(Key::Backspace, _) => drop(self.typed.pop()),
            PanelInput::Paste(text) => self.typed = typed_on(&self.typed, text.chars()),
            PanelInput::Key(..) => {}
        }
        None
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_a_question(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        let (palette, most) = (canvas.palette, self.suits().map(<[Card]>::len).max().unwrap_or(0));
        let gap = u16::from(most * usize::from(CARD_WIDTH + 1) <= text_width(room));
        let width = LEAST_WIDTH.max(most * usize::from(CARD_WIDTH + gap));
        let mut text = wrapped(&self.question.text, width);
        let first_row = text.len() as u16 + 1;
        let typed = self.typed.parse::<Card>().ok();
        let face = |&card: &Card| {
            let paper = if typed == Some(card) { palette.picked } else { palette.face };
            let name = format!("{:>2}{} ", canvas.words.rank(card.rank()), card.suit().symbol());
            [
                Span::styled(name, paper.patch(palette.ink(card.suit()))),
                " ".repeat(gap.into()).into(),
            ]
        };
        text.push(Line::default());
        text.extend(self.suits().map(|cards| Line::from_iter(cards.iter().flat_map(face))));
        let field = format!("{:<width$}", format!("> {}_", self.typed));
        text.extend([Line::default(), Line::styled(field, palette.key)]);
        let inside = boxed(canvas, room, "screen-which-card", text, Focus::Scrolled(0));
        let places = self.suits().zip(inside.y + first_row..).flat_map(|(cards, y)| {
            let left = move |place: usize| inside.x + place as u16 * (CARD_WIDTH + gap);
            (0..cards.len()).map(move |place| Rect::new(left(place), y, CARD_WIDTH, 1))
        });
        canvas.shown.hotspots.extend(places.zip((0..).map(Hotspot::Row)));
    }
}
