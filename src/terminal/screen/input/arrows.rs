//! The cursor: the arrow keys move it, Tab finds a card, and Enter picks and puts down.

use yukon_core::{Card, Column, Move, Target};

use crate::terminal::screen::action::Action;
use crate::terminal::screen::event::Key;
use crate::terminal::screen::lanes::{
    FOUNDATIONS, Spot, can_move, card_at, cards_in, destinations, lane_of, locate,
};
use crate::terminal::screen::state::State;

pub fn press(key: Key, state: &State) -> Vec<Action> {
    let (view, hand) = (&state.link.view, &state.hand);
    let is_arrow = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
    let chooses = matches!(key, Key::Enter | Key::Char(' '));
    match hand.cursor {
        _ if key == Key::Tab || key == Key::BackTab => next_movable(key == Key::Tab, state),
        Some(cursor) if is_arrow => step(cursor, key, state),
        Some(cursor) if chooses => pick_or_put(cursor, state),
        None if is_arrow || chooses => {
            let start = hand.card.and_then(|card| locate(view, card)).unwrap_or_default();
            vec![Action::MoveCursor(Some(start))]
        }
        _ => Vec::new(),
    }
}

/// Sends a card to a lane. If it cannot go there the game says why, and it stays in hand.
pub fn put(card: Card, lane: usize, state: &State) -> Vec<Action> {
    if state.link.view.picks.get(&card).is_some_and(|pick| pick.idle.contains(&(lane + 1))) {
        return vec![Action::Pick(card)];
    }
    let is_own_lane = locate(&state.link.view, card).is_none_or(|spot| spot.lane == lane);
    let target = Column::from_number(lane + 1).map_or(Target::Foundation, Target::Column);
    vec![if is_own_lane { Action::PutBack } else { Action::play(Move { card, target }) }]
}

fn step(Spot { lane, from_top }: Spot, key: Key, state: &State) -> Vec<Action> {
    // With a card in hand the cursor chooses a pile, and the foundations are one.
    let lanes = FOUNDATIONS + usize::from(state.hand.card.is_some());
    let deepest = cards_in(&state.link.view, lane).len().saturating_sub(1);
    let spot = match key {
        Key::Left => Spot::top_of((lane.min(lanes) + lanes - 1) % lanes),
        Key::Right => Spot::top_of((lane + 1).min(lanes) % lanes),
        Key::Up => Spot { lane, from_top: (from_top + 1).min(deepest) },
        _ => Spot { lane, from_top: from_top.saturating_sub(1) },
    };
    let lets_go = (spot.from_top > 0).then_some(Action::PutBack);
    lets_go.into_iter().chain([Action::MoveCursor(Some(spot))]).collect()
}

fn next_movable(forward: bool, state: &State) -> Vec<Action> {
    let (view, hand) = (&state.link.view, &state.hand);
    let mut cards = Vec::from_iter((0..FOUNDATIONS).flat_map(|lane| cards_in(view, lane)));
    if !forward {
        cards.reverse();
    }
    let here = hand.card.or(hand.cursor.and_then(|cursor| card_at(view, cursor)));
    let next = cards.iter().position(|&card| Some(card) == here).map_or(0, |index| index + 1);
    cards.rotate_left(next);
    let movable = cards.into_iter().find(|&card| can_move(view, card));
    let spot = movable.and_then(|card| locate(view, card));
    vec![Action::PutBack, Action::MoveCursor(spot.or(hand.cursor))]
}

fn pick_or_put(cursor: Spot, state: &State) -> Vec<Action> {
    let view = &state.link.view;
    match (state.hand.card, card_at(view, cursor)) {
        (Some(held), here) if can_move(view, held) || here.is_none_or(|card| card == held) => {
            put(held, cursor.lane, state)
        }
        (_, Some(card)) => {
            // The cursor goes to the best place, so that a second Enter plays the move.
            let best = destinations(view, card).first().map(|to| Spot::top_of(lane_of(to)));
            vec![Action::Pick(card), Action::MoveCursor(best.or(Some(cursor)))]
        }
        _ => Vec::new(),
    }
}
