//! What opens over the table. Each panel has its own state, keys and drawing.

mod calendar;
mod challenge;
mod course;
mod frame;
mod games;
mod give_up;
mod go_to;
mod help;
mod lines;
mod menu;
mod naming;
mod puzzles;
mod relatives;
mod review;
mod settings;
mod statistics;
mod win;

use ratatui::layout::Rect;
use yukon_core::Rules;
use yukon_session::protocol::{Command, Reply, Situation, View};
use yukon_session::{Settings, Words};

use super::action::{Action, Binding, Page, PanelInput};
use super::paint::{Canvas, Marks};

/// What a panel may read of the game.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub words: &'a Words,
    pub settings: &'a Settings,
    pub situation: &'a Situation,
    /// The game on the table.
    pub rules: Rules,
}

/// A table that a panel shows in place of the one in play.
pub struct Scene<'a> {
    /// Of another game than the one in play.
    pub title: Option<&'a str>,
    /// What the top line says of it.
    pub badges: Vec<String>,
    pub view: &'a View,
    pub marks: Marks,
    pub text: Vec<String>,
}

pub trait Panel {
    /// What to ask of the game whenever the panel comes to the top.
    fn request(&self) -> Option<Command> {
        None
    }

    /// Whether it tells of today, and so must ask again each minute.
    fn follows_the_clock(&self) -> bool {
        false
    }

    /// Takes the reply to [`Panel::request`], or to an [`Action::Ask`].
    fn receive(&mut self, _reply: &Reply) {}

    /// What else to ask, once that reply has been taken.
    fn request_after(&self, _reply: &Reply) -> Option<Command> {
        None
    }

    /// The keys for the bar. With none, the table's keys work, and close the panel.
    fn keys(&self, context: Context) -> Vec<Binding>;

    fn handle(&mut self, _input: PanelInput, _context: Context) -> Option<Action> {
        None
    }

    /// Whether text is typed in it.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether it asks for a card's name, so that the next such question takes its place.
    fn is_a_question(&self) -> bool {
        false
    }

    fn scene(&self, _words: &Words) -> Option<Scene<'_>> {
        None
    }

    /// `room` is the whole table, or a strip under the panel's own [`Scene`].
    fn draw(&self, canvas: &mut Canvas, room: Rect, context: Context);
}

pub fn open(page: Page) -> Box<dyn Panel> {
    match page {
        Page::Help => Box::new(help::Help::default()),
        Page::Course => Box::new(course::Lessons::default()),
        Page::Menu => Box::new(menu::Menu::default()),
        Page::Relatives => Box::new(relatives::Relatives::default()),
        Page::Settings => Box::new(settings::SettingsList::default()),
        Page::Statistics => Box::new(statistics::Figures::default()),
        Page::Calendar => Box::new(calendar::Month::default()),
        Page::Challenge => Box::new(challenge::Challenging::default()),
        Page::Puzzles => Box::new(puzzles::Puzzles::default()),
        Page::PastGames => Box::new(games::Games::new(false)),
        Page::UnfinishedGames => Box::new(games::Games::new(true)),
        Page::Lines => Box::new(lines::Lines::default()),
        Page::GoTo(deal) => Box::new(go_to::GoTo { deal }),
        Page::Review(game) => Box::new(review::Replay::new(game, false)),
        Page::Why => Box::new(review::Replay::new(None, true)),
        Page::GiveUp(command) => Box::new(give_up::GiveUp { command }),
        Page::Naming(question, earlier) => Box::new(naming::Naming::new(question, earlier)),
        Page::Win { is_daily } => Box::new(win::Win::new(is_daily)),
    }
}
