//! Past games, or the unfinished ones alone, and what can be done with each.

use ratatui::layout::Rect;
use yukon_session::protocol::{self, Command, Offer, PastGame, Reply};

use super::frame::{Listing, Text};
use super::{Context, Panel};
use crate::columns::{self, gap, padded};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::Canvas;

pub struct Games {
    only_unfinished: bool,
    list: Listing<PastGame>,
}

impl Games {
    pub fn new(only_unfinished: bool) -> Games {
        Games { only_unfinished, list: Listing::default() }
    }

    /// The selected game's offers. Enter takes the one that the list is for.
    fn offers(&self) -> Vec<Binding> {
        let Some(game) = self.list.selected() else { return Vec::new() };
        let binding = |offer: &Offer| {
            let mut binding = Binding::of_offer(offer)?;
            match offer.action {
                protocol::Action::Review if !self.only_unfinished => binding.key = Key::Enter,
                protocol::Action::Continue if self.only_unfinished => binding.key = Key::Enter,
                _ => {}
            }
            Some(binding)
        };
        let mut offers = Vec::from_iter(game.offers.iter().filter_map(binding));
        offers.sort_by_key(|binding| binding.key != Key::Enter);
        offers
    }
}

impl Panel for Games {
    fn request(&self) -> Option<Command> {
        let (skip, limit) = (None, Some(self.list.limit));
        Some(match self.only_unfinished {
            true => Command::Unfinished { skip, limit },
            false => Command::History { skip, limit },
        })
    }

    fn receive(&mut self, reply: &Reply) {
        self.list.fill(reply.history());
    }

    fn keys(&self, context: Context) -> Vec<Binding> {
        [self.offers(), vec![Binding::close(context.words)]].concat()
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        match input {
            PanelInput::Key(Key::Char('o'), _) => {
                Some(Action::Send(Command::open(&self.list.selected()?.id)))
            }
            PanelInput::Key(key, _) if self.list.step(key) => self.request().map(Action::Ask),
            PanelInput::Click(row) if std::mem::replace(&mut self.list.at, row) == row => {
                self.offers().into_iter().find(|it| it.key == Key::Enter).map(|it| it.action)
            }
            _ => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        let messages = match self.only_unfinished {
            true => ["key-unfinished", "unfinished-none"],
            false => ["history-title", "stats-empty"],
        };
        self.list.draw(canvas, room, messages, |games| rows(games, usize::from(room.width) - 6));
    }
}

/// The games in columns, or each in its own width if the window is too narrow for that.
fn rows(games: &[PastGame], width: usize) -> Text {
    let widest = |text: fn(&PastGame) -> &String| columns::widest(games.iter().map(text));
    let (date, title) = (widest(|game| &game.when), widest(|game| &game.title));
    let title = if date + title + widest(|game| &game.details) + 4 > width { 0 } else { title };
    let row = |game: &PastGame| {
        format!(
            "{}{}  {}  {}",
            gap(&game.when, date),
            game.when,
            padded(&game.title, title),
            game.details
        )
    };
    games.iter().map(|game| row(game).into()).collect()
}
