//! Keys at the table: typed moves, the arrow keys and the letters.

use crossterm::event::KeyCode;
use yukon_core::{Card, printable};
use yukon_game::protocol::{Command, NewGame};
use yukon_game::say;

use super::app::App;
use super::panel::Panel;
use super::picking::{Cursor, FOUNDATIONS, cards_in, destinations, locate};
use crate::terminal::typed::typed_move;

/// Enough for the longest deal number, and for a move with the cards that it turns up.
pub const LONGEST_TYPED: usize = 48;

fn starts_a_card(sign: char) -> bool {
    "a123456789tjqk".contains(sign.to_ascii_lowercase())
}

impl App {
    pub fn press(&mut self, key: KeyCode) {
        let Some(key) =
            self.spelling.sift(key, self.input_at, self.panel.is_none() && self.typed.is_empty())
        else {
            return;
        };
        // A key that skips the celebration still counts if it is on show, or starts a move.
        let is_meant = self.showing.is_none()
            && matches!(key, KeyCode::Char(sign) if starts_a_card(sign) || "nvi".contains(sign));
        if self.interrupt() && !is_meant {
            return;
        }
        match self.panel.take() {
            Some(panel) => self.press_in(panel, key),
            None if !self.typed.is_empty() => self.type_on(key),
            None => self.press_at_table(key),
        }
        self.keep_clock_running();
    }

    /// Stops the celebration or "show me". It is true if there was one to stop.
    pub fn interrupt(&mut self) -> bool {
        if self.showing.take().is_some() {
            (self.picked, self.cursor) = (None, None);
            self.message = say!(self.words(), "stopped");
            return true;
        }
        self.celebrating_since.take().is_some()
    }

    /// A pasted game is opened. Anything shorter is typed, and never taken for commands.
    pub fn paste(&mut self, text: String) {
        let line = printable(text.trim());
        match &mut self.panel {
            Some(Panel::GoTo(deal)) => {
                deal.extend(line.chars().take(LONGEST_TYPED.saturating_sub(deal.len())))
            }
            _ if line.len() > LONGEST_TYPED || line.contains(':') => {
                self.leave_for(Command::New(NewGame { text: Some(text), ..NewGame::default() }));
            }
            _ => {
                self.panel = None;
                line.chars().for_each(|sign| self.type_on(KeyCode::Char(sign)));
                if text.ends_with(['\n', '\r']) {
                    self.type_on(KeyCode::Enter);
                }
            }
        }
    }

    pub fn press_at_table(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(sign) if starts_a_card(sign) => self.type_on(key),
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down => self.step_cursor(key),
            KeyCode::Tab | KeyCode::BackTab => self.jump_to_movable(key == KeyCode::Tab),
            KeyCode::Enter | KeyCode::Char(' ') => self.pick_or_put(),
            KeyCode::Esc => {
                self.cursor =
                    self.picked.take().and_then(|card| self.cursor.and(locate(&self.view, card)));
                (self.question, self.grip) = (None, None);
                self.message.clear();
            }
            KeyCode::Backspace => self.send(Command::Undo),
            KeyCode::F(1) => self.panel = Some(Panel::Help(0)),
            _ => self.perform(key),
        }
    }

    fn type_on(&mut self, key: KeyCode) {
        match key {
            KeyCode::Enter => {
                let typed = std::mem::take(&mut self.typed);
                self.picked = None;
                match typed.trim().to_lowercase().as_str() {
                    "q" | "quit" => self.has_quit = true,
                    _ => self.send(typed_move(&typed)),
                }
                return;
            }
            KeyCode::Char(sign) if !sign.is_control() && self.typed.len() < LONGEST_TYPED => {
                self.typed.push(sign)
            }
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Esc => self.typed.clear(),
            _ => return,
        }
        self.has_quit |= self.typed.eq_ignore_ascii_case("qq");
        self.cursor = None;
        match self.typed.split([' ', '-', '>']).next().unwrap_or_default().parse::<Card>() {
            Ok(card) if self.picked != Some(card) => self.pick(card),
            Err(_) if self.typed.chars().count() < 3 => {
                let is_q = self.typed.eq_ignore_ascii_case("q");
                (self.picked, self.is_refusal) = (None, false);
                self.message =
                    if is_q { say!(self.words(), "screen-typed-q") } else { String::new() };
            }
            _ => {}
        }
    }

    fn step_cursor(&mut self, key: KeyCode) {
        let Some(Cursor { lane, from_top }) = self.cursor else {
            self.cursor =
                Some(self.picked.and_then(|card| locate(&self.view, card)).unwrap_or_default());
            return;
        };
        // With a card in hand the cursor chooses a pile, and the foundations are one.
        let lanes = if self.picked.is_some() { FOUNDATIONS + 1 } else { FOUNDATIONS };
        let deepest = cards_in(&self.view, lane).len().saturating_sub(1);
        let (lane, from_top) = match key {
            KeyCode::Left => ((lane.min(lanes) + lanes - 1) % lanes, 0),
            KeyCode::Right => ((lane + 1).min(lanes) % lanes, 0),
            KeyCode::Up => (lane, (from_top + 1).min(deepest)),
            _ => (lane, from_top.saturating_sub(1)),
        };
        if from_top > 0 {
            self.picked = None;
        }
        self.cursor = Some(Cursor { lane, from_top });
    }

    fn jump_to_movable(&mut self, forward: bool) {
        let mut cards: Vec<_> =
            (0..FOUNDATIONS).flat_map(|lane| cards_in(&self.view, lane)).collect();
        if !forward {
            cards.reverse();
        }
        let here = self.picked.take().or(self.card_at_cursor());
        let next = cards.iter().position(|&card| Some(card) == here).map_or(0, |index| index + 1);
        cards.rotate_left(next);
        let movable = cards.into_iter().find(|&card| !destinations(&self.view, card).is_empty());
        self.cursor = movable.and_then(|card| locate(&self.view, card)).or(self.cursor);
    }

    fn pick_or_put(&mut self) {
        let Some(cursor) = self.cursor else {
            return self.step_cursor(KeyCode::Down);
        };
        let has_a_move = |card| !destinations(&self.view, card).is_empty();
        match (self.picked, self.card_at_cursor()) {
            (Some(picked), here)
                if has_a_move(picked) || here.is_none_or(|card| card == picked) =>
            {
                self.put_in(cursor.lane);
            }
            (_, Some(card)) => {
                self.pick(card);
                if let Some(best) = destinations(&self.view, card).first() {
                    self.aim(&best.step.clone());
                }
            }
            _ => {}
        }
    }
}
