//! The full-screen game: waits for input, a finished job or a timer, and redraws.
//!
//! It has three floors, and none imports from one above it: `state` knows the game, `input` turns
//! events into actions for it, and `draw` only reads it. They stand on `panels`, `paint`, `action`,
//! `lanes` and `event`. `tty` is the terminal itself.

mod action;
mod draw;
mod event;
mod input;
mod lanes;
mod paint;
mod panels;
mod state;
mod tty;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{env, io};

use anyhow::Result;
use ratatui::buffer::Buffer;
use yukon_session::protocol::Reply;

use crate::local_session::LocalSession;
use event::{Event, Signs};
use input::Input;
use paint::{Abilities, Shown};
use state::{Finished, State};
use tty::{Output, Tty};

/// What other threads send to the one that runs the game.
enum Incoming {
    Event(Event, Instant),
    Job(Finished),
}

struct Screen<'a> {
    state: &'a mut State,
    input: Input,
    /// What comes while cards are being dealt is meant for them, and is kept until they lie.
    waiting: VecDeque<(Event, Instant)>,
    abilities: Abilities,
    is_measured: bool,
    shown: Shown,
    output: Output,
    tty: Tty,
}

pub fn run(session: LocalSession, opening: Reply, ascii: bool) -> Result<()> {
    let (events, incoming) = mpsc::channel();
    let jobs = events.clone();
    let courier = Arc::new(move |finished| drop(jobs.send(Incoming::Job(finished))));
    let mut state = State::new(session, opening, courier)?;
    let mut abilities = Abilities::of(|name| env::var(name).ok());
    abilities.has_unicode &= !ascii;
    let tty = Tty::enter(move |event| drop(events.send(Incoming::Event(event, Instant::now()))))?;
    let screen = Screen {
        state: &mut state,
        input: Input::default(),
        waiting: VecDeque::new(),
        abilities,
        is_measured: false,
        shown: Shown::default(),
        output: Output::new(abilities.colours),
        tty,
    };
    let played = screen.play(&incoming);
    state.stop_clock();
    if let Some(warning) = &state.link.situation.warning {
        crate::complain(&warning.message);
    }
    // Closing the window is a way to quit, though every write to it fails.
    Ok(played.or_else(|error| if tty::is_closed() { Ok(()) } else { Err(error) })?)
}

impl Screen<'_> {
    fn play(mut self, incoming: &Receiver<Incoming>) -> io::Result<()> {
        loop {
            self.draw()?;
            let first = match self.state.next_tick() {
                Some(at) => {
                    incoming.recv_timeout(at.saturating_duration_since(Instant::now())).ok()
                }
                None => incoming.recv().ok(),
            };
            // A burst of keys needs only one frame.
            for next in first.into_iter().chain(incoming.try_iter()) {
                match next {
                    Incoming::Event(event @ Event::Quit, at) => self.handle(event, at)?,
                    Incoming::Event(event, at) => self.waiting.push_back((event, at)),
                    Incoming::Job(finished) => self.state.conclude(finished),
                }
                while !self.state.is_dealing()
                    && !self.state.has_quit
                    && let Some((event, at)) = self.waiting.pop_front()
                {
                    self.handle(event, at)?;
                }
                if self.state.has_quit {
                    return Ok(());
                }
            }
            self.state.tick();
        }
    }

    fn handle(&mut self, event: Event, at: Instant) -> io::Result<()> {
        match event {
            Event::Quit => self.state.has_quit = true,
            Event::Focus(true) => self.state.note_presence(),
            Event::Focus(false) => self.state.stop_clock(),
            Event::Measured(signs, is_wide) => {
                let guess = match signs {
                    Signs::Suits => &mut self.abilities.has_wide_suits,
                    Signs::Lines => &mut self.abilities.has_wide_lines,
                };
                if std::mem::replace(guess, is_wide) != is_wide {
                    self.output.forget();
                }
            }
            Event::Resize => self.output.forget(),
            Event::Redraw => {
                self.tty.take_over()?;
                self.output.forget();
            }
            Event::Suspend => {
                self.state.stop_clock();
                self.tty.suspend()?;
                self.output.forget();
            }
            Event::Key(_) | Event::Mouse(..) | Event::Paste(_) => {
                // A click must meet the table as it is drawn, and a key the window as it is sized.
                if matches!(event, Event::Mouse(..)) || self.output.is_stale()? {
                    self.draw()?;
                }
                for action in self.input.actions(event, at, self.state, &self.shown) {
                    self.state.apply(action);
                }
                self.state.note_presence();
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        if self.abilities.has_unicode && !self.state.link.settings.ascii && !self.is_measured {
            self.is_measured = true;
            self.tty.measure()?;
            self.output.forget();
        }
        let mut frame = Buffer::empty(self.output.window()?);
        self.shown = draw::frame(&mut frame, self.state, self.abilities);
        self.state.note_frame(self.shown.table.is_some());
        if std::mem::take(&mut self.state.should_ring) {
            self.output.ring()?;
        }
        if let Some(text) = self.state.to_copy.take() {
            self.output.copy(&text)?;
        }
        self.output.show(frame)
    }
}
