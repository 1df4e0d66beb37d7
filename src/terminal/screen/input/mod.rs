//! The middle floor: reads the state, and turns keys, clicks and pastes into actions.

mod arrows;
mod keyboard;
mod mouse;
mod spelt_words;

use std::time::Instant;

use yukon_core::printable;
use yukon_session::protocol::{Command, NewGame};

use super::action::{Action, PanelInput, QUIT};
use super::event::{Event, Key, Mouse};
use super::paint::Shown;
use super::state::State;
use crate::terminal::typed::{LONGEST_TYPED, looks_like_a_game, typed_on};
use mouse::Gestures;
use spelt_words::SpeltWords;

/// The gestures that are under way.
#[derive(Default)]
pub struct Input {
    gestures: Gestures,
    spelt_words: SpeltWords,
    previous: Option<Event>,
}

impl Input {
    /// `at` is when the event arrived, which a slow disk does not change.
    pub fn actions(
        &mut self,
        event: Event,
        at: Instant,
        state: &State,
        shown: &Shown,
    ) -> Vec<Action> {
        let is_repeated = self.previous.replace(event.clone()).is_some_and(|last| last == event);
        match event {
            Event::Key(QUIT) => vec![Action::Quit],
            // Nothing is played on a table that cannot be seen.
            _ if shown.table.is_none() => {
                let quits = is_repeated && event == Event::Key(Key::Char('q'));
                Vec::from_iter(quits.then_some(Action::Quit))
            }
            // Nor on one that is hidden. There, `qq` still quits.
            Event::Key(Key::Char('q')) if state.is_paused() => {
                Vec::from_iter(is_repeated.then_some(Action::Quit))
            }
            _ if state.is_paused() => {
                let goes_on = matches!(event, Event::Key(_) | Event::Mouse(Mouse::Release, _));
                let go_on = [Action::Clear, Action::Send(Command::Pause { paused: false })];
                if goes_on { go_on.into() } else { Vec::new() }
            }
            Event::Key(key) => {
                let may_start = state.panel_keys().is_empty() && state.hand.typed.is_empty();
                match self.spelt_words.sift(key, at, may_start) {
                    Some(key) => keyboard::press(key, state, shown),
                    None => Vec::new(),
                }
            }
            Event::Mouse(mouse, place) => self.gestures.actions(mouse, place, at, state, shown),
            Event::Paste(text) => paste(text, state),
            _ => Vec::new(),
        }
    }
}

/// A pasted game is opened. Anything shorter is typed, and never taken for commands.
fn paste(text: String, state: &State) -> Vec<Action> {
    let line = printable(text.trim());
    let is_game = looks_like_a_game(&text) || line.len() > LONGEST_TYPED;
    if !is_game && state.panel().is_some_and(|panel| panel.takes_text()) {
        return vec![Action::InPanel(PanelInput::Paste(line))];
    }
    if is_game || line.contains(':') {
        return vec![Action::Send(Command::Visit(NewGame {
            text: Some(text),
            ..NewGame::default()
        }))];
    }
    let typed = typed_on(&state.hand.typed, line.chars());
    match state.panel() {
        Some(_) => Vec::new(),
        None if text.ends_with(['\n', '\r']) && !typed.is_empty() => {
            keyboard::submit(&typed, state)
        }
        None => keyboard::retype(typed, state),
    }
}
