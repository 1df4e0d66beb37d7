//! A Unix terminal: its input is bytes, and the rest comes as signals.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use ratatui::layout::Position;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use termina::escape::csi::{Csi, Cursor};
use termina::event::{KeyCode, KeyEvent, Modifiers, MouseButton, MouseEventKind};

use super::measured;
use crate::terminal::screen::event::{Event, Key, Mouse};

/// A read that fills this many bytes may have stopped in the middle of a key.
const READ_BYTES: usize = 1024;
/// Alt with these keys looks like the start of an answer that never ends.
const FALSE_STARTS: [&[u8]; 2] = [b"\x1b]", b"\x1bP"];

pub fn forward_signals(bursts: Sender<Vec<Event>>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    let event = |signal| match signal {
        SIGTSTP => Event::Suspend,
        SIGCONT => Event::Redraw,
        SIGWINCH => Event::Resize,
        _ => Event::Quit,
    };
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| bursts.send(vec![event(signal)]))
    });
    Ok(())
}

/// Reads until the terminal closes, which not every shell passes on as a signal.
pub fn forward_input(bursts: Sender<Vec<Event>>) -> io::Result<()> {
    // Standard input may have been the game itself, as in `yukon play -`.
    let mut keyboard = match io::stdin().is_terminal() {
        true => File::from(io::stdin().as_fd().try_clone_to_owned()?),
        false => File::open("/dev/tty")?,
    };
    thread::spawn(move || {
        let (mut parser, mut bytes) = (termina::Parser::default(), [0; READ_BYTES]);
        loop {
            match keyboard.read(&mut bytes) {
                Ok(length) if FALSE_STARTS.contains(&&bytes[..length]) => {}
                Ok(length @ 1..) => parser.parse(&bytes[..length], length == READ_BYTES),
                Err(error)
                    if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) =>
                {
                    thread::sleep(Duration::from_millis(10));
                }
                _ => return bursts.send(vec![Event::Quit]),
            }
            let burst = Vec::from_iter(std::iter::from_fn(|| parser.pop()).flat_map(translate));
            if !burst.is_empty() {
                bursts.send(burst)?;
            }
        }
    });
    Ok(())
}

/// The answer comes with the input.
pub fn ask_for_cursor() -> io::Result<Option<(u16, u16)>> {
    io::stdout().write_all(b"\x1b[6n").map(|()| None)
}

pub fn stop(give_back: fn()) -> io::Result<()> {
    give_back();
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}

/// A terminal that has hung up no longer answers as one.
pub fn is_closed() -> bool {
    !io::stdout().is_terminal()
}

fn translate(event: termina::Event) -> Vec<Event> {
    let event = match event {
        // Esc with a key close behind it arrives as Alt and that key.
        termina::Event::Key(key) if key.modifiers.contains(Modifiers::ALT) => {
            return [Event::Key(Key::Esc)].into_iter().chain(key_event(key)).collect();
        }
        termina::Event::Key(key) => key_event(key),
        termina::Event::Mouse(mouse) => mouse_kind(mouse.kind)
            .map(|kind| Event::Mouse(kind, Position::new(mouse.column, mouse.row))),
        termina::Event::Paste(text) => Some(Event::Paste(text)),
        termina::Event::FocusIn => Some(Event::Focus(true)),
        termina::Event::FocusOut => Some(Event::Focus(false)),
        termina::Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { line, col })) => {
            measured((col.get_zero_based(), line.get_zero_based()))
        }
        _ => None,
    };
    Vec::from_iter(event)
}

fn key_event(key: KeyEvent) -> Option<Event> {
    Some(Event::Key(match key.code {
        KeyCode::Char(letter) if key.modifiers.contains(Modifiers::CONTROL) => {
            return Event::control(letter);
        }
        KeyCode::Escape => Key::Esc,
        KeyCode::Function(number) => Key::Function(number),
        KeyCode::Char(sign) => Key::Char(sign),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    }))
}

fn mouse_kind(kind: MouseEventKind) -> Option<Mouse> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
        MouseEventKind::Down(_) => Mouse::OtherPress,
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
        MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
        MouseEventKind::ScrollUp => Mouse::ScrollUp,
        MouseEventKind::ScrollDown => Mouse::ScrollDown,
        _ => return None,
    })
}
