//! Where a key goes: to the panel, to the move being typed, to an offer, or to the table.

use yukon_core::{Card, Column};
use yukon_session::protocol::Command;

use super::arrows;
use crate::terminal::screen::action::{Action, Binding, Page, PanelInput, READ_ON, Shortcut};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::lanes::{FOUNDATIONS, locate};
use crate::terminal::screen::paint::Shown;
use crate::terminal::screen::state::State;
use crate::terminal::typed::{typed_move, typed_on};

fn starts_a_card(sign: char) -> bool {
    "a123456789tjqk".contains(sign)
}

fn bound(bindings: Vec<Binding>, key: Key) -> Option<Action> {
    bindings.into_iter().find(|binding| binding.key == key).map(|binding| binding.action)
}

pub fn press(typed: Key, state: &State, shown: &Shown) -> Vec<Action> {
    let key = match typed {
        Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        _ => typed,
    };
    if key == READ_ON && shown.has_more_text {
        return vec![Action::ReadOn];
    }
    let Some(panel) = state.panel() else { return at_table(key, typed, state) };
    let keys = state.panel_keys();
    if keys.is_empty() {
        return under_the_win(key, typed, state);
    }
    vec![bound(keys, key).unwrap_or(match key {
        Key::Char('q') if !panel.takes_text() => Action::Close,
        _ if panel.takes_text() => Action::InPanel(PanelInput::Key(typed, shown.most_scroll)),
        _ => Action::InPanel(PanelInput::Key(key, shown.most_scroll)),
    })]
}

/// A letter that means something counts. Any other key ends the celebration, and then the panel.
fn under_the_win(key: Key, typed: Key, state: &State) -> Vec<Action> {
    let is_meant =
        Shortcut::of(key).is_some() || matches!(key, Key::Char(sign) if starts_a_card(sign));
    match state.celebrating_since {
        _ if is_meant => {
            [vec![Action::EndCelebration, Action::Close], at_table(key, typed, state)].concat()
        }
        Some(_) => vec![Action::EndCelebration],
        None => vec![Action::Close],
    }
}

fn at_table(key: Key, typed: Key, state: &State) -> Vec<Action> {
    let hand = &state.hand;
    if !hand.typed.is_empty() || matches!(key, Key::Char(sign) if starts_a_card(sign)) {
        return type_on(typed, state);
    }
    if let Some(offer) = bound(state.offers(), key) {
        return vec![offer];
    }
    match (key, hand.card) {
        (Key::Esc, _) => escape(state),
        (Key::Char('f'), Some(card)) => arrows::put(card, FOUNDATIONS, state),
        // A step past either end of a plan is no wish to move the cursor.
        (Key::Left | Key::Right, None) if hand.cursor.is_none() && state.is_showing_a_plan() => {
            Vec::new()
        }
        (Key::Backspace, _) => vec![Action::Send(Command::Undo)],
        (Key::Function(1), _) => vec![Action::Open(Page::Help)],
        _ => match Shortcut::of(key) {
            Some(shortcut) => vec![(shortcut.action)()],
            None if state.is_showing_a_win() => vec![Action::Send(Command::Dismiss)],
            None => arrows::press(key, state),
        },
    }
}

/// Puts away one thing at a time: the card in hand, the cursor or a question, and then the prompt.
fn escape(state: &State) -> Vec<Action> {
    let hand = &state.hand;
    if let Some(card) = hand.card {
        let cursor = hand.cursor.and(locate(&state.link.view, card));
        return vec![Action::PutBack, Action::MoveCursor(cursor)];
    }
    let is_last = hand.cursor.is_none() && !state.is_thinking();
    let dismisses = is_last && state.prompt().is_some_and(|prompt| prompt.dismissible);
    [Action::Clear].into_iter().chain(dismisses.then_some(Action::Send(Command::Dismiss))).collect()
}

fn type_on(key: Key, state: &State) -> Vec<Action> {
    let mut typed = state.hand.typed.clone();
    match key {
        Key::Enter => return submit(&typed, state),
        Key::Char(sign) => typed = typed_on(&typed, [sign]),
        Key::Backspace => drop(typed.pop()),
        Key::Esc => typed.clear(),
        _ => return Vec::new(),
    }
    retype(typed, state)
}

/// The lane that is meant, if all that is typed is a column's number.
fn lane_named(typed: &str) -> Option<usize> {
    Some(Column::from_number(typed.trim().parse().ok()?)?.index())
}

/// Shows what is typed so far, and picks its card up as soon as that is named.
pub fn retype(typed: String, state: &State) -> Vec<Action> {
    if typed.eq_ignore_ascii_case("qq") {
        return vec![Action::Quit];
    }
    let held = match typed.split([' ', '-', '>']).next().unwrap_or_default().parse::<Card>() {
        Ok(card) => Some(Action::Pick(card)),
        // A first digit may be the column for the card in hand.
        Err(_) if state.hand.typed.is_empty() && lane_named(&typed).is_some() => None,
        Err(_) => Some(Action::Drop),
    };
    [Action::Type(typed)].into_iter().chain(held).collect()
}

pub fn submit(typed: &str, state: &State) -> Vec<Action> {
    let text = typed.trim().to_lowercase();
    let is_number = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
    let meant = match (state.hand.card, lane_named(&text)) {
        (Some(card), Some(lane)) => arrows::put(card, lane, state),
        _ if text == "q" || text == "quit" => vec![Action::Quit],
        _ if is_number => vec![Action::Open(Page::GoTo(text))],
        _ => vec![Action::Drop, Action::Send(typed_move(typed))],
    };
    [vec![Action::Type(String::new())], meant].concat()
}
