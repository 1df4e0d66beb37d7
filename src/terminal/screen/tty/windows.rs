//! A Windows console: its input is records, a paste is only keys, and nothing can suspend it.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::task::Poll;
use std::time::Duration;
use std::{future, thread};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

use crate::terminal::screen::event::{Event, Key, Mouse};

/// Keys that come closer together than this are one burst.
const BURST_GAP: Duration = Duration::from_millis(10);

/// While these are listened for, Windows waits a few seconds before it ends the program.
pub fn forward_signals(bursts: Sender<Vec<Event>>) -> io::Result<()> {
    let (mut close, mut interrupt, mut pause) = (ctrl_close()?, ctrl_c()?, ctrl_break()?);
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    thread::spawn(move || {
        runtime.block_on(future::poll_fn(|waker| {
            let signals =
                [close.poll_recv(waker), interrupt.poll_recv(waker), pause.poll_recv(waker)];
            if signals.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
        }));
        bursts.send(vec![Event::Quit])
    });
    Ok(())
}

pub fn forward_input(bursts: Sender<Vec<Event>>) -> io::Result<()> {
    thread::spawn(move || {
        while let Ok(burst) = read_burst() {
            if !burst.is_empty() {
                bursts.send(burst)?;
            }
        }
        bursts.send(vec![Event::Quit])
    });
    Ok(())
}

pub fn ask_for_cursor() -> io::Result<Option<(u16, u16)>> {
    io::Write::flush(&mut io::stdout())?;
    Ok(crossterm::cursor::position().ok())
}

pub fn stop(_give_back: fn()) -> io::Result<()> {
    Ok(())
}

pub fn is_closed() -> bool {
    !io::stdout().is_terminal()
}

fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = Vec::new();
    loop {
        let event = event::read()?;
        let is_key = matches!(event, event::Event::Key(_));
        burst.extend(translate(event));
        if !is_key || !event::poll(BURST_GAP)? {
            return Ok(burst);
        }
    }
}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) if key.kind == KeyEventKind::Release => None,
        event::Event::Key(key) => key_event(key),
        event::Event::Mouse(mouse) => {
            Some(Event::Mouse(mouse_kind(mouse.kind)?, Position::new(mouse.column, mouse.row)))
        }
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::FocusGained => Some(Event::Focus(true)),
        event::Event::FocusLost => Some(Event::Focus(false)),
        event::Event::Resize(..) => Some(Event::Resize),
    }
}

fn key_event(key: KeyEvent) -> Option<Event> {
    // AltGr, which many keyboards need for `#` or `<`, is reported as Ctrl with Alt.
    let is_control =
        key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    Some(Event::Key(match key.code {
        KeyCode::Char(letter) if is_control => return Event::control(letter),
        KeyCode::Esc => Key::Esc,
        KeyCode::F(number) => Key::Function(number),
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
