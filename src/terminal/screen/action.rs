//! What the player can ask for at the table. The key bar, the menu and the help are drawn from this.

use crossterm::event::KeyCode;
use yukon_game::protocol::{Command, NewGame, Status};

use super::app::App;
use super::panel::Panel;
use crate::game_argument::new_deal;

/// How many past games the list holds.
const GAMES_LISTED: usize = 500;

/// A key, and the id of the message that says what it does.
#[derive(Clone, Copy)]
pub struct Binding {
    pub key: KeyCode,
    pub label: &'static str,
}

pub const fn letter(key: char, label: &'static str) -> Binding {
    Binding { key: KeyCode::Char(key), label }
}

/// Quitting has no letter to itself, since `q` also starts a Queen's name.
pub const QUIT: Binding = Binding { key: KeyCode::F(10), label: "key-quit" };

/// No letter here can start a card's name.
pub const MENU: [Binding; 18] = [
    letter('u', "key-undo"),
    letter('r', "key-redo"),
    letter('z', "key-restart"),
    letter('f', "key-finish"),
    letter('h', "key-hint"),
    letter('w', "key-verdict"),
    letter('b', "key-rewind"),
    letter('s', "key-solution"),
    letter('v', "key-review"),
    letter('n', "key-new"),
    letter('d', "key-daily"),
    letter('g', "key-go-to"),
    letter('l', "key-last-game"),
    letter('p', "key-history"),
    letter('i', "key-statistics"),
    letter('o', "key-settings"),
    letter('?', "key-help"),
    QUIT,
];

/// The keys whose answers come from the face-down cards.
pub fn peeks(binding: Binding) -> bool {
    matches!(binding.key, KeyCode::Char('w' | 'b' | 's' | 'v'))
}

impl Binding {
    pub fn key_name(self) -> String {
        match self.key {
            KeyCode::Char(letter) => letter.to_string(),
            KeyCode::Enter => "Enter".to_owned(),
            KeyCode::Left => "←".to_owned(),
            KeyCode::Right => "→".to_owned(),
            key if key == QUIT.key => "qq".to_owned(),
            _ => "Esc".to_owned(),
        }
    }
}

impl App {
    /// The keys that matter most now, most useful first: a narrow window drops the last ones.
    pub fn table_keys(&self) -> Vec<Binding> {
        let letters = match self.view.status {
            Status::Won => "nvi?",
            Status::Stuck => "ubvn?",
            Status::Playing if self.view.can_finish => "furn?",
            Status::Playing => "urhn?",
        };
        let of = |key| MENU.into_iter().find(|binding| binding.key == KeyCode::Char(key));
        let more = if self.view.status == Status::Playing { "bsvdi" } else { "" };
        let verdict =
            (self.view.status == Status::Playing).then_some(letter('w', "key-verdict-short"));
        let always = [letter('m', "key-menu"), QUIT].into_iter().chain(verdict);
        letters.chars().filter_map(of).chain(always).chain(more.chars().filter_map(of)).collect()
    }

    pub fn perform(&mut self, key: KeyCode) {
        let KeyCode::Char(letter) = key else {
            self.has_quit |= key == QUIT.key;
            return;
        };
        match letter.to_ascii_lowercase() {
            'u' => self.send(Command::Undo),
            'r' => self.send(Command::Redo),
            'z' => self.send(Command::Restart),
            'f' => self.send(Command::Finish),
            'h' => self.send(Command::Hint),
            'w' => self.send(Command::Verdict),
            'b' => self.send(Command::Rewind),
            's' => self.send(Command::Solution),
            'v' => self.review(None),
            'n' => self.leave_for(Command::New(NewGame::default())),
            'd' => self.leave_for(new_deal("daily")),
            'g' => self.panel = Some(Panel::GoTo(String::new())),
            'l' => self.send(Command::Open { game: None }),
            'p' => self.send(Command::History { skip: None, limit: Some(GAMES_LISTED) }),
            'i' => self.send(Command::Stats),
            'o' => self.panel = Some(Panel::Settings(0)),
            'm' => self.panel = Some(Panel::Menu(0)),
            '?' => self.panel = Some(Panel::Help(0)),
            _ => {}
        }
    }

    /// Starts another game, after asking if that would leave one in progress.
    pub fn leave_for(&mut self, command: Command) {
        match self.game.in_progress && self.view.status == Status::Playing {
            true => self.panel = Some(Panel::Confirm(command)),
            false => self.send(command),
        }
    }

    pub fn review(&mut self, game: Option<String>) {
        self.reviewed = game.clone();
        self.send(Command::Review { game });
    }
}
