//! The mouse: drag, click then click, and one click on a card with one move.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};
use yukon_core::{Card, Move, Target};

use super::{arrows, keyboard};
use crate::terminal::screen::action::{Action, PanelInput, READ_ON};
use crate::terminal::screen::event::{Key, Mouse};
use crate::terminal::screen::lanes::{can_go_to, can_move, cards_in, destinations, hosts, lane_of};
use crate::terminal::screen::paint::geometry::Geometry;
use crate::terminal::screen::paint::{Hotspot, Shown};
use crate::terminal::screen::state::State;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const CLICK_THEN_CLICK: Duration = Duration::from_millis(1200);
/// The buttons that one means to press several times running.
const REPEATING: [Key; 6] =
    [READ_ON, Key::Char('u'), Key::Char('r'), Key::Left, Key::Right, Key::Tab];

#[derive(Default)]
pub struct Gestures {
    /// The card under the pressed button, and the position that it was pressed in.
    grip: Option<(Card, String)>,
    /// Where, and until when, a click only finishes the gesture of a move that has been played.
    spent: Vec<(Rect, Instant)>,
    /// The last press beside the cards: what it met, where and when.
    last_press: Option<(Option<Hotspot>, Position, Instant)>,
}

/// One report of the mouse, with what it is aimed at.
struct Aim<'a> {
    place: Position,
    at: Instant,
    state: &'a State,
    table: &'a Geometry,
}

impl Aim<'_> {
    fn card(&self) -> Option<Card> {
        let (lane, index) = self.table.card_at(self.place)?;
        cards_in(&self.state.link.view, lane).get(index).copied()
    }
}

impl Gestures {
    pub fn actions(
        &mut self,
        mouse: Mouse,
        place: Position,
        at: Instant,
        state: &State,
        shown: &Shown,
    ) -> Vec<Action> {
        let Some(table) = &shown.table else { return Vec::new() };
        let aim = Aim { place, at, state, table };
        let has_panel = state.panel().is_some();
        self.grip.take_if(|(_, stamp)| has_panel || *stamp != state.link.game.stamp);
        let scroll = |key| vec![Action::InPanel(PanelInput::Key(key, shown.most_scroll))];
        match (mouse, self.grip.as_ref().map(|&(card, _)| card)) {
            (Mouse::Press, _) => self.press(&aim, shown),
            (Mouse::Drag, Some(card)) => {
                let pick = (state.hand.card != Some(card)).then_some(Action::Pick(card));
                pick.into_iter().chain([Action::Carry(Some(place))]).collect()
            }
            (Mouse::Release, Some(card)) => {
                self.grip = None;
                [vec![Action::Carry(None)], self.release(card, &aim)].concat()
            }
            (Mouse::OtherPress, _) if !has_panel => Vec::from_iter(aim.card().map(Action::Pick)),
            (Mouse::ScrollUp, _) => scroll(Key::Up),
            (Mouse::ScrollDown, _) => scroll(Key::Down),
            _ => Vec::new(),
        }
    }

    fn press(&mut self, aim: &Aim, shown: &Shown) -> Vec<Action> {
        let state = aim.state;
        let hotspot = shown.hotspots.iter().rev().find(|(area, _)| area.contains(aim.place));
        let hotspot = hotspot.map(|&(_, hotspot)| hotspot);
        self.grip = None;
        if self.is_second_half(hotspot, aim) {
            return Vec::new();
        }
        if hotspot.is_some() || state.panel().is_some() {
            self.last_press = Some((hotspot, aim.place, aim.at));
        }
        match hotspot {
            Some(Hotspot::Key(key)) => keyboard::press(key, state, shown),
            _ if state.celebrating_since.is_some() => vec![Action::EndCelebration],
            Some(Hotspot::Row(row)) => vec![Action::InPanel(PanelInput::Click(row))],
            Some(Hotspot::Inert) => Vec::new(),
            None if state.panel().is_some() => vec![Action::Close],
            None => {
                self.grip = aim.card().map(|card| (card, state.link.game.stamp.clone()));
                let untyped = (!state.hand.typed.is_empty()).then(|| Action::Type(String::new()));
                let put = match (state.hand.card, aim.table.lane_at(aim.place)) {
                    _ if self.grip.is_some() => Vec::new(),
                    (Some(card), Some(lane)) => let_go(arrows::put(card, lane, state)),
                    _ => vec![Action::PutBack],
                };
                untyped.into_iter().chain([Action::MoveCursor(None)]).chain(put).collect()
            }
        }
    }

    /// Whether a press is the rest of a double click, which has done its work already.
    fn is_second_half(&mut self, hotspot: Option<Hotspot>, aim: &Aim) -> bool {
        let Some((first, place, at)) = self.last_press.take() else { return false };
        let repeats = match hotspot {
            Some(Hotspot::Key(key)) => REPEATING.contains(&key),
            other => other.is_some(),
        };
        let is_near = place.y == aim.place.y && place.x.abs_diff(aim.place.x) <= 1;
        is_near && aim.at < at + DOUBLE_CLICK && !(repeats && hotspot == first)
    }

    fn release(&mut self, card: Card, aim: &Aim) -> Vec<Action> {
        let view = &aim.state.link.view;
        let Some(lane) = aim.table.lane_at(aim.place) else { return vec![Action::PutBack] };
        match aim.card() {
            // A hand that slips a little has still clicked.
            Some(under) if under == card => self.click(card, lane, aim),
            // Naming the host lets the game say that it is covered.
            Some(under) if hosts(view, card).contains(&under) && !can_go_to(view, card, lane) => {
                let_go(vec![Action::play(Move { card, target: Target::Card(under) })])
            }
            _ => let_go(arrows::put(card, lane, aim.state)),
        }
    }

    fn click(&mut self, card: Card, lane: usize, aim: &Aim) -> Vec<Action> {
        let (view, hand) = (&aim.state.link.view, &aim.state.hand);
        let spent = std::mem::take(&mut self.spent);
        if spent.iter().any(|(area, until)| area.contains(aim.place) && aim.at < *until) {
            return vec![Action::Drop];
        }
        let around = Rect::new(aim.place.x.saturating_sub(1), aim.place.y, 3, 1);
        self.spent.push((around, aim.at + DOUBLE_CLICK));
        if let Some(held) = hand.card.filter(|&held| can_go_to(view, held, lane)) {
            return arrows::put(held, lane, aim.state);
        }
        let was_aiming = hand.card.is_some_and(|held| held != card && can_move(view, held));
        let moves = view.legal.iter().filter(|step| step.card == card).count();
        // A second click on a card with several moves plays its best one.
        let is_second_click = hand.card == Some(card) && hand.carried_to.is_none();
        match destinations(view, card).first() {
            Some(best) if moves == 1 && !was_aiming || is_second_click => {
                let host = aim.table.columns.get(lane_of(best));
                let host = host.map(|lane| *lane.cards.last().unwrap_or(&lane.slot));
                self.spent.extend(host.map(|area| (area, aim.at + CLICK_THEN_CLICK)));
                vec![Action::play(best.step)]
            }
            None if is_second_click => vec![Action::PutBack],
            _ => {
                self.spent.clear();
                vec![Action::Pick(card)]
            }
        }
    }
}

/// A card that the mouse has put down is out of the hand, even if the move is refused.
fn let_go(put: Vec<Action>) -> Vec<Action> {
    [put, vec![Action::Drop]].concat()
}
