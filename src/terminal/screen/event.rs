//! What a terminal tells the game, in the same words on every system.

use ratatui::layout::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Mouse(Mouse, Position),
    Paste(String),
    Focus(bool),
    Resize,
    /// Whether the terminal draws these signs two cells wide.
    Measured(Signs, bool),
    Suspend,
    /// The game was stopped, and the screen may hold anything.
    Redraw,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Esc,
    Backspace,
    Tab,
    BackTab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press,
    Drag,
    Release,
    /// A press of the right or the middle button.
    OtherPress,
    ScrollUp,
    ScrollDown,
}

/// The two kinds of character whose width terminals disagree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signs {
    Suits,
    Lines,
}

impl Event {
    /// What a letter means with Ctrl held.
    pub fn control(letter: char) -> Option<Event> {
        Some(match letter.to_ascii_lowercase() {
            'c' | 'd' | 'q' => Event::Quit,
            'z' => Event::Suspend,
            'l' => Event::Redraw,
            // Line feed and the older Backspace arrive as these.
            'j' => Event::Key(Key::Enter),
            'h' => Event::Key(Key::Backspace),
            _ => return None,
        })
    }
}
