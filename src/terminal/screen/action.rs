//! All that the player can ask for, and the keys that ask. The key bar, the menu and the help are
//! drawn from these.

use ratatui::layout::Position;
use yukon_core::{Card, Move};
use yukon_session::protocol::{self, Command, Offer};
use yukon_session::{GameId, Words, say};

use super::event::Key;
use super::lanes::Spot;
use crate::terminal::question::Question;

#[derive(Clone)]
pub enum Action {
    Send(Command),
    /// Sends a command for the open panel, which is handed the reply.
    Ask(Command),
    /// Sends a command that deals, after asking if that would give up a game.
    Deal(Command),
    /// Does so for a fresh deal of the game that comes next.
    DealNext,
    /// Goes to today's daily of the game on the table.
    Daily,
    /// Hands text to the terminal's clipboard, and says this message about another way to get it.
    Copy(String, &'static str),
    Open(Page),
    Close,
    CloseThen(Box<Action>),
    InPanel(PanelInput),
    /// Takes a card in hand, and says where it can go.
    Pick(Card),
    /// Lets go of the card in hand, and says so.
    PutBack,
    /// Lets go of it, because something else is meant now.
    Drop,
    /// Empties the hand, and puts away passing messages and any unanswered question.
    Clear,
    /// Changes the move that is being typed.
    Type(String),
    MoveCursor(Option<Spot>),
    /// Shows the card in hand under the pointer, or back in its column.
    Carry(Option<Position>),
    /// Turns to the next page of words that do not fit under the table, or back to the first.
    ReadOn,
    EndCelebration,
    Quit,
}

/// Which panel to open.
#[derive(Clone)]
pub enum Page {
    Help,
    Course,
    Menu,
    /// Yukon and its relatives, to choose from.
    Relatives,
    Settings,
    Statistics,
    Challenge,
    Calendar,
    Puzzles,
    PastGames,
    UnfinishedGames,
    Lines,
    /// With what has been typed of the deal so far.
    GoTo(String),
    /// Of a past game, given its id and title, or else of the game in play.
    Review(Option<GameId>),
    /// The review of the game in play, at the proof that it is lost.
    Why,
    /// Asks before this command gives a game up.
    GiveUp(Command),
    /// Asks which card turns up. A correction has a command that turns to an earlier card.
    Naming(Question, Option<Command>),
    Win {
        is_daily: bool,
    },
}

#[derive(Clone)]
pub enum PanelInput {
    /// A key that is not in the panel's bar, and how far its text can scroll.
    Key(Key, usize),
    Click(usize),
    Paste(String),
}

/// A key as the bar shows it.
#[derive(Clone)]
pub struct Binding {
    pub key: Key,
    pub label: String,
    pub action: Action,
    pub is_enabled: bool,
}

/// A key that works at the table whatever stands.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub key: Key,
    pub label: &'static str,
    pub action: fn() -> Action,
    /// Whether its answer comes from the face-down cards.
    pub peeks: bool,
}

/// Quitting has no letter to itself, since `q` also starts a Queen's name.
pub const QUIT: Key = Key::Function(10);

pub const READ_ON: Key = Key::Char('+');

const PUZZLES: Key = Key::Char('%');

/// Corrects a card that was named at a real table.
pub const CORRECT: Key = Key::Char('=');

/// Starts or stops the coach there.
pub const COACH: Key = Key::Char('&');

pub const COURSE: Key = Key::Char('!');

pub const CHOOSE_GAME: Key = Key::Char('*');

/// No letter here can start a card's name.
pub const SHORTCUTS: [Shortcut; 27] = [
    letter('u', "key-undo", || Action::Send(Command::Undo)),
    letter('r', "key-redo", || Action::Send(Command::Redo)),
    letter('z', "key-restart", || Action::Send(Command::Restart)),
    letter('e', "key-lines", || Action::Open(Page::Lines)),
    letter('f', "key-finish", || Action::Send(Command::Finish)),
    letter('.', "key-pause", || Action::Send(Command::Pause { paused: true })),
    letter('h', "key-hint", || Action::Send(Command::Nudge)),
    letter('w', "key-verdict", || Action::Send(Command::AskVerdict)).peeking(),
    letter('b', "key-rewind", || Action::Send(Command::Rewind)).peeking(),
    letter('s', "key-solution", || Action::Send(Command::ShowMe)).peeking(),
    letter('v', "key-review", || Action::Open(Page::Review(None))).peeking(),
    letter('@', "challenge-title", || Action::Open(Page::Challenge)),
    letter('n', "key-new", || Action::DealNext),
    Shortcut {
        key: CHOOSE_GAME,
        label: "key-choose-game",
        action: || Action::Open(Page::Relatives),
        peeks: false,
    },
    letter('d', "key-daily", || Action::Daily),
    letter('#', "key-calendar", || Action::Open(Page::Calendar)),
    Shortcut {
        key: PUZZLES,
        label: "puzzles-title",
        action: || Action::Open(Page::Puzzles),
        peeks: false,
    },
    letter('g', "key-go-to", || Action::Open(Page::GoTo(String::new()))),
    letter('l', "key-last-game", || Action::Send(Command::Open { game: None })),
    letter('c', "key-unfinished", || Action::Open(Page::UnfinishedGames)),
    letter('p', "history-title", || Action::Open(Page::PastGames)),
    letter('i', "stats-title", || Action::Open(Page::Statistics)),
    letter('o', "settings-title", || Action::Open(Page::Settings)),
    letter('?', "key-help", || Action::Open(Page::Help)),
    Shortcut {
        key: COURSE,
        label: "course-title",
        action: || Action::Open(Page::Course),
        peeks: false,
    },
    letter('m', "key-menu", || Action::Open(Page::Menu)),
    Shortcut { key: QUIT, label: "key-quit", action: || Action::Quit, peeks: false },
];

const fn letter(letter: char, label: &'static str, action: fn() -> Action) -> Shortcut {
    Shortcut { key: Key::Char(letter), label, action, peeks: false }
}

impl Shortcut {
    const fn peeking(self) -> Shortcut {
        Shortcut { peeks: true, ..self }
    }

    pub fn of(key: Key) -> Option<Shortcut> {
        SHORTCUTS.into_iter().find(|shortcut| shortcut.key == key)
    }
}

impl Action {
    pub fn play(step: Move) -> Action {
        Action::Send(Command::play(step))
    }

    pub fn after_closing(self) -> Action {
        Action::CloseThen(Box::new(self))
    }
}

impl Binding {
    pub fn new(words: &Words, key: Key, label: &str, action: Action) -> Binding {
        Binding { key, label: say!(words, label), action, is_enabled: true }
    }

    pub fn close(words: &Words) -> Binding {
        Binding::new(words, Key::Esc, "key-close", Action::Close)
    }

    pub fn of_offer(offer: &Offer) -> Option<Binding> {
        use protocol::Action as Kind;
        let key = match offer.action {
            Kind::PlayHint | Kind::TryAgain | Kind::PlayOn => Key::Enter,
            // After a wrong move, Enter tries again.
            Kind::Next | Kind::NextPuzzle if offer.main => Key::Enter,
            Kind::Next | Kind::NextPuzzle => Key::Char('n'),
            Kind::Pause | Kind::GoOn => Key::Char(' '),
            Kind::ShowMove | Kind::ShowPlan | Kind::Nudge => Key::Char('h'),
            Kind::Earlier => Key::Left,
            Kind::NextMove | Kind::WhyNext | Kind::Later => Key::Right,
            Kind::Stop | Kind::BackToMoment => Key::Esc,
            Kind::TryBetter => Key::Char('t'),
            Kind::NextMoment => Key::Tab,
            Kind::ShowMe | Kind::Solution | Kind::Watch => Key::Char('s'),
            Kind::Peek => Key::Char('w'),
            Kind::Rewind => Key::Char('b'),
            Kind::Undo => Key::Char('u'),
            Kind::Restart => Key::Char('z'),
            Kind::New => Key::Char('n'),
            Kind::Review => Key::Char('v'),
            Kind::Finish | Kind::TurnOver => Key::Char('f'),
            Kind::Back | Kind::LeavePuzzle => Key::Char('l'),
            Kind::Afresh
            | Kind::OwnMistake
            | Kind::ReviewLast
            | Kind::Drill
            | Kind::SecondThought
            | Kind::PlayAnyway => Key::Char('y'),
            Kind::Course => COURSE,
            Kind::Continue => Key::Char('c'),
            Kind::GiveUp | Kind::Why => Key::Char('x'),
            Kind::PuzzleProgress => PUZZLES,
            Kind::Challenge | Kind::Compare => Key::Char('@'),
            Kind::Coach => COACH,
        };
        let command = offer.command.clone();
        let action = match offer.action {
            Kind::New => Action::Deal(command),
            Kind::Challenge | Kind::Compare => Action::Open(Page::Challenge),
            Kind::Course => Action::Open(Page::Course),
            Kind::PuzzleProgress => Action::Open(Page::Puzzles),
            Kind::Review | Kind::ReviewLast => match command {
                Command::Review { game } => Action::Open(Page::Review(game)),
                other => Action::Send(other),
            },
            Kind::Why => Action::Open(Page::Why),
            Kind::GiveUp => Action::Open(Page::GiveUp(command)),
            _ => Action::Send(command),
        };
        Some(Binding { key, label: offer.label.clone(), action, is_enabled: offer.enabled })
    }
}

/// A key as it is written on the screen.
pub fn key_name(key: Key) -> String {
    match key {
        Key::Char(' ') => "Space".to_owned(),
        Key::Char(letter) => letter.to_string(),
        Key::Left => "←".to_owned(),
        Key::Right => "→".to_owned(),
        Key::Down => "↓".to_owned(),
        QUIT => "qq".to_owned(),
        _ => format!("{key:?}"),
    }
}
