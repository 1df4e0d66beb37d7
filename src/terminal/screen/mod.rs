//! The full-screen game: waits for input, a finished thought or a timer, and redraws.

mod action;
mod app;
mod draw;
mod geometry;
mod keyboard;
mod mouse;
mod palette;
mod panel;
mod picking;
mod spelling;
mod thinker;
mod tty;

use std::io::{self, BufWriter};
use std::sync::mpsc;
use std::time::Instant;

use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use yukon_game::protocol::{Command, Reply};

use crate::local_player::LocalPlayer;
use app::App;
use palette::Abilities;
use thinker::Finished;
use tty::Tty;

/// Room for a whole frame, so that the terminal never shows half of one.
const FRAME_BYTES: usize = 1 << 17;

/// Whatever can wake the game.
enum Wakening {
    Input(Event, Instant),
    Thought(Finished),
    Suspend,
    Continue,
    Redraw,
    Quit,
}

pub fn run(player: LocalPlayer, opening: Reply, ascii: bool) -> Result<()> {
    let (sender, wakenings) = mpsc::channel();
    let mut app = App::new(player, opening, Abilities::detect(ascii), sender.clone())?;
    let tty = Tty::enter(sender)?;
    let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
    let mut terminal = Terminal::new(CrosstermBackend::new(output))?;
    while !app.has_quit {
        terminal.draw(|frame| app.shown = draw::frame(frame.buffer_mut(), &app))?;
        let first = match app.next_tick() {
            Some(tick) => {
                wakenings.recv_timeout(tick.saturating_duration_since(Instant::now())).ok()
            }
            None => wakenings.recv().ok(),
        };
        // A burst of keys needs one frame, but a click must meet the table as it is drawn.
        let mut next = first;
        while let Some(wakening) = next.take() {
            let is_garbled =
                matches!(wakening, Wakening::Suspend | Wakening::Continue | Wakening::Redraw);
            match wakening {
                Wakening::Input(event, at) => {
                    if let Event::Mouse(_) = event {
                        terminal.draw(|frame| app.shown = draw::frame(frame.buffer_mut(), &app))?;
                    }
                    app.input_at = at;
                    next = take_input(&mut app, event);
                }
                Wakening::Thought(finished) => app.conclude(finished),
                Wakening::Suspend => {
                    app.send(Command::Clock { running: false });
                    tty.suspend()?;
                }
                Wakening::Continue => tty.take_over()?,
                Wakening::Redraw => {}
                Wakening::Quit => app.has_quit = true,
            }
            if is_garbled {
                // Unlike `clear`, this does not ask the terminal where its cursor is.
                let area = terminal.get_frame().area();
                terminal.resize(area)?;
            }
            next = next.or_else(|| wakenings.try_recv().ok()).filter(|_| !app.has_quit);
        }
        app.tick();
    }
    app.send(Command::Clock { running: false });
    Ok(())
}

/// Hands input to the game, or says what a control key asks of the terminal.
fn take_input(app: &mut App, event: Event) -> Option<Wakening> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => {}
        Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
            KeyCode::Char('c' | 'd' | 'q') => return Some(Wakening::Quit),
            KeyCode::Char('z') => return Some(Wakening::Suspend),
            KeyCode::Char('l') => return Some(Wakening::Redraw),
            // Line feed and the older Backspace arrive as these.
            KeyCode::Char('j') => app.press(KeyCode::Enter),
            KeyCode::Char('h') => app.press(KeyCode::Backspace),
            _ => {}
        },
        Event::Key(key) => app.press(key.code),
        Event::Mouse(mouse) => app.point(mouse),
        Event::Paste(text) => app.paste(text),
        Event::FocusLost => app.send(Command::Clock { running: false }),
        Event::FocusGained => app.send(Command::Clock { running: true }),
        Event::Resize(..) => {}
    }
    None
}
