//! The mouse: drag, click then click, and one click on a card with one move.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use yukon_core::Card;

use super::app::App;
use super::draw::Hotspot;
use super::picking::{cards_in, destinations, lane_of};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const CLICK_THEN_CLICK: Duration = Duration::from_millis(1200);

/// Where, and until when, a click only finishes the gesture of a move that one click has played.
pub type Echo = (Rect, Instant);

/// A card under the pressed button.
#[derive(Clone, Copy)]
pub struct Grip {
    pub card: Card,

    /// Where the pointer is, once it has moved.
    pub dragged_to: Option<Position>,
}

impl App {
    pub fn point(&mut self, event: MouseEvent) {
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(_) if self.interrupt() => {}
            MouseEventKind::Down(MouseButton::Left) => self.button_down(at),
            MouseEventKind::Down(_) => {
                self.card_at(at).into_iter().for_each(|card| self.pick(card))
            }
            MouseEventKind::Drag(MouseButton::Left) => self.drag(at),
            MouseEventKind::Up(MouseButton::Left) => self.button_up(at),
            MouseEventKind::ScrollUp if self.panel.is_some() => self.press(KeyCode::Up),
            MouseEventKind::ScrollDown if self.panel.is_some() => self.press(KeyCode::Down),
            _ => {}
        }
        self.keep_clock_running();
    }

    fn card_at(&self, at: Position) -> Option<Card> {
        let (lane, index) =
            self.shown.table.as_ref().filter(|_| self.panel.is_none())?.card_at(at)?;
        cards_in(&self.view, lane).get(index).copied()
    }

    fn lane_at(&self, at: Position) -> Option<usize> {
        self.shown.table.as_ref()?.lane_at(at)
    }

    fn button_down(&mut self, at: Position) {
        let hotspot = self.shown.hotspots.iter().rev().find(|(area, _)| area.contains(at));
        match hotspot.map(|&(_, hotspot)| hotspot) {
            Some(Hotspot::Key(key)) => self.press(key),
            Some(Hotspot::Row(row)) => self.click_row(row),
            Some(Hotspot::Inert) => {}
            None if self.panel.is_some() => self.press(KeyCode::Esc),
            None => {
                (self.cursor, self.typed) = (None, String::new());
                self.grip = self.card_at(at).map(|card| Grip { card, dragged_to: None });
                match (self.grip, self.lane_at(at)) {
                    (None, Some(lane)) => self.put_in(lane),
                    (None, None) => self.picked = None,
                    _ => {}
                }
            }
        }
    }

    fn drag(&mut self, at: Position) {
        let Some(grip) = &mut self.grip else { return };
        grip.dragged_to = Some(at);
        let card = grip.card;
        if self.picked != Some(card) {
            self.pick(card);
        }
    }

    fn button_up(&mut self, at: Position) {
        let Some(Grip { card, dragged_to }) = self.grip.take() else { return };
        match self.lane_at(at) {
            // A hand that slips a little has still clicked.
            Some(lane) if self.card_at(at) == Some(card) => {
                self.click(card, lane, at, dragged_to.is_some())
            }
            Some(lane) => {
                self.picked = Some(card);
                self.put_in(lane);
            }
            None => self.picked = None,
        }
    }

    fn click(&mut self, card: Card, lane: usize, at: Position, has_slipped: bool) {
        let now = self.input_at;
        if std::mem::take(&mut self.echoes)
            .iter()
            .any(|(area, until)| area.contains(at) && now < *until)
        {
            return;
        }
        self.echoes.push((Rect::new(at.x, at.y, 1, 1), now + DOUBLE_CLICK));
        if self.can_put_in(lane) {
            return self.put_in(lane);
        }
        let was_aiming = self
            .picked
            .is_some_and(|other| other != card && !destinations(&self.view, other).is_empty());
        let name = card.to_string();
        let moves = self.view.legal.iter().filter(|step| step.starts_with(&name)).count();
        let best = destinations(&self.view, card).first().cloned();
        // A second click on a card with several moves plays its best one.
        let is_second_click = self.picked == Some(card) && !has_slipped;
        match best {
            Some(best) if moves == 1 && !was_aiming || is_second_click => {
                let host =
                    self.shown.table.as_ref().and_then(|table| table.columns.get(lane_of(&best)));
                let host = host.map(|lane| *lane.cards.last().unwrap_or(&lane.slot));
                self.echoes.extend(host.map(|area| (area, now + CLICK_THEN_CLICK)));
                self.play(best.step);
            }
            None if is_second_click => self.picked = None,
            _ => {
                self.echoes.clear();
                self.pick(card);
            }
        }
    }
}
