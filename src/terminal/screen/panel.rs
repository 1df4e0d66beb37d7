//! The screens that open over the table, and their keys.

use crossterm::event::KeyCode;
use yukon_game::Settings;
use yukon_game::protocol::{Command, PastGame, Review, Statistics, View};

use super::action::{Binding, MENU, QUIT, letter};
use super::app::App;
use super::keyboard::LONGEST_TYPED;
use crate::game_argument::new_deal;

const PAGE: usize = 10;

pub const SETTINGS: [&str; 9] = [
    "auto_home",
    "winnable_only",
    "difficulty",
    "live_verdict",
    "theme",
    "four_colour",
    "ascii",
    "animations",
    "language",
];

/// A number is the selected row, or how far the text is scrolled.
pub enum Panel {
    Help(usize),
    Menu(usize),
    Settings(usize),
    History(Vec<PastGame>, usize),
    Statistics(Statistics, usize),
    /// Asks before this command leaves a game in progress.
    Confirm(Command),
    GoTo(String),
    Won(Option<Statistics>),
    Review(Box<ReviewPanel>),
}

pub struct ReviewPanel {
    pub review: Review,
    /// How many moves into the game the board is.
    pub at: usize,
    pub preview: View,
}

impl Panel {
    pub fn keys(&self) -> Vec<Binding> {
        let key = |key, label| Binding { key, label };
        let close = key(KeyCode::Esc, "key-close");
        match self {
            Panel::Help(_) | Panel::Statistics(..) => vec![close],
            Panel::Menu(_) => vec![key(KeyCode::Enter, "key-choose"), close],
            Panel::Settings(_) => vec![key(KeyCode::Enter, "key-change"), close],
            Panel::History(..) => {
                vec![key(KeyCode::Enter, "key-review"), letter('o', "key-open"), close]
            }
            Panel::Confirm(_) => vec![letter('y', "key-leave"), key(KeyCode::Esc, "key-stay")],
            Panel::GoTo(_) => vec![key(KeyCode::Enter, "key-deal"), close],
            Panel::Won(_) => {
                vec![
                    letter('n', "key-new"),
                    letter('v', "key-review"),
                    letter('i', "key-statistics"),
                    close,
                    QUIT,
                ]
            }
            Panel::Review(_) => vec![
                key(KeyCode::Left, "key-earlier"),
                key(KeyCode::Right, "key-later"),
                key(KeyCode::Enter, "key-play-on"),
                close,
            ],
        }
    }
}

impl App {
    /// A key in a panel, which stays open only if it is put back.
    pub fn press_in(&mut self, panel: Panel, key: KeyCode) {
        use KeyCode::{Backspace, Char, Enter, Esc, Left, Right};
        match (panel, key) {
            (Panel::Review(_), Esc | Char('q' | 'v')) => self.message.clear(),
            (_, Esc) => {}
            (Panel::GoTo(deal), Enter) if deal.trim().is_empty() => {}
            (Panel::GoTo(deal), Enter) => self.leave_for(new_deal(&deal)),
            (Panel::GoTo(mut deal), _) => {
                match key {
                    Char(sign) if !sign.is_control() && deal.len() < LONGEST_TYPED => {
                        deal.push(sign)
                    }
                    Backspace => drop(deal.pop()),
                    _ => {}
                }
                self.panel = Some(Panel::GoTo(deal));
            }
            (Panel::Confirm(command), Char('y' | 'Y') | Enter) => self.send(command),
            (Panel::Won(_), _) => self.press_at_table(key),
            (Panel::Confirm(_), _) | (_, Char('q')) => {}
            (Panel::Help(_) | Panel::Statistics(..), Char(_) | Enter) => {}
            (Panel::Statistics(stats, scroll), _) => {
                self.panel =
                    Some(Panel::Statistics(stats, moved(scroll, key, self.shown.most_scroll)))
            }
            (Panel::Help(scroll), _) => {
                self.panel = Some(Panel::Help(moved(scroll, key, self.shown.most_scroll)))
            }
            (Panel::Menu(row), Enter) => self.perform(MENU[row].key),
            (Panel::Menu(_), Char('m')) | (Panel::Settings(_), Char('o')) => {}
            (Panel::Menu(_), Char(_)) => self.perform(key),
            (Panel::Menu(row), _) => {
                self.panel = Some(Panel::Menu(moved(row, key, MENU.len() - 1)))
            }
            (Panel::Settings(row), _) => {
                if matches!(key, Enter | Char(' ') | Left | Right) {
                    self.send(cycled(&self.settings, SETTINGS[row], key != Left));
                }
                self.panel = Some(Panel::Settings(moved(row, key, SETTINGS.len() - 1)));
            }
            (Panel::History(games, _), _) if games.is_empty() => {}
            (Panel::History(games, row), Enter) => self.review(Some(games[row].id.clone())),
            (Panel::History(games, row), Char('o')) => {
                self.send(Command::Open { game: Some(games[row].id.clone()) })
            }
            (Panel::History(games, row), _) => {
                let row = moved(row, key, games.len() - 1);
                self.panel = Some(Panel::History(games, row));
            }
            (Panel::Review(panel), Enter) => {
                self.send(Command::PlayOn { game: self.reviewed.clone(), at: panel.at })
            }
            (Panel::Review(panel), _) => {
                let key = [(Left, KeyCode::Up), (Right, KeyCode::Down)]
                    .iter()
                    .find(|pair| pair.0 == key)
                    .map_or(key, |pair| pair.1);
                let at = moved(panel.at, key, panel.review.steps.len() - 1);
                self.show_review(panel, at);
            }
        }
    }

    pub fn click_row(&mut self, row: usize) {
        match self.panel.take() {
            Some(Panel::Menu(_)) => self.press_in(Panel::Menu(row), KeyCode::Enter),
            Some(Panel::Settings(_)) => self.press_in(Panel::Settings(row), KeyCode::Enter),
            Some(Panel::History(games, selected)) if selected == row => {
                self.press_in(Panel::History(games, row), KeyCode::Enter);
            }
            Some(Panel::History(games, _)) => self.panel = Some(Panel::History(games, row)),
            Some(Panel::Review(panel)) => self.show_review(panel, row),
            other => self.panel = other,
        }
    }

    /// Opens at the moment before the losing move, which is where to play on from.
    pub fn open_review(&mut self, review: Review) {
        let at = review.losing_move.unwrap_or(review.steps.len()) - 1;
        self.show_review(Box::new(ReviewPanel { review, at, preview: self.view.clone() }), at);
    }

    fn show_review(&mut self, mut panel: Box<ReviewPanel>, at: usize) {
        panel.at = at;
        self.panel = Some(Panel::Review(panel));
        self.send(Command::Preview { game: self.reviewed.clone(), at });
    }
}

fn moved(row: usize, key: KeyCode, last: usize) -> usize {
    match key {
        KeyCode::Up => row.saturating_sub(1),
        KeyCode::Down => row + 1,
        KeyCode::PageUp => row.saturating_sub(PAGE),
        KeyCode::PageDown => row + PAGE,
        KeyCode::Home => 0,
        KeyCode::End => last,
        _ => row,
    }
    .min(last)
}

/// The command that gives a setting its next value, or the one before.
fn cycled(settings: &Settings, name: &str, forward: bool) -> Command {
    let mut values = Settings::choices(name);
    if !forward {
        values.reverse();
    }
    let current = settings.to_map().remove(name);
    let next = values
        .iter()
        .position(|value| Some(value) == current.as_ref())
        .map_or(0, |index| index + 1);
    Command::Settings {
        change: [(name.to_owned(), values[next % values.len()].clone())].into_iter().collect(),
    }
}
