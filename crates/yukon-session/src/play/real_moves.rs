//! Keeping real cards in step: every move that the game makes by itself, or takes back, is told.

use yukon_core::{Event, Move, Target};
use yukon_library::game::Game;

use crate::context::Context;
use crate::say;
use crate::words::Words;

/// More steps back than this are harder to follow than the table itself.
const MOST_STEPS_BACK: usize = 16;

/// It follows from the last turn where it can, so that it outlasts a reload.
pub(crate) fn standing(cx: &Context, game: &Game) -> Option<String> {
    match cx.real_moves.get(game) {
        _ if !game.follows_real_cards() => None,
        Some(noted) => noted.clone(),
        None if game.moves().len() == 0 => {
            let home = |card| Move { card, target: Target::Foundation };
            in_words(&cx.words, game.home_at_the_start().into_iter().map(home).collect())
        }
        // The turn's first move was the player's own.
        None => of_events(&cx.words, last_turn_events(game).get(1..)?),
    }
}

/// For a turn of which the player chose no move.
pub(super) fn tell_whole_turn(cx: &mut Context) {
    tell(cx, |words, game| of_events(words, &last_turn_events(game)));
}

pub(super) fn tell_taken_back(cx: &mut Context, events: &[Event]) {
    match events.len() {
        0 => {}
        1..=MOST_STEPS_BACK => tell(cx, |words, _| Some(backwards(words, events))),
        _ => tell_to_copy_table(cx),
    }
}

pub(crate) fn tell_events(cx: &mut Context, events: &[Event]) {
    tell(cx, |words, _| of_events(words, events));
}

pub(crate) fn tell_to_copy_table(cx: &mut Context) {
    tell(cx, |words, _| Some(say!(words, "real-as-shown")));
}

fn tell(cx: &mut Context, text: impl FnOnce(&Words, &Game) -> Option<String>) {
    if let Some(game) = cx.in_play.game().filter(|game| game.follows_real_cards()) {
        cx.real_moves.set(game, text(&cx.words, game));
    }
}

fn last_turn_events(game: &Game) -> Vec<Event> {
    game.events_since(game.moves().len() - game.last_turn().len())
}

fn of_events(words: &Words, events: &[Event]) -> Option<String> {
    let step = |event: &Event| match *event {
        Event::Moved { card, to, host, .. } => {
            Some(Move { card, target: host.map_or(Target::Column(to), Target::Card) })
        }
        Event::WentHome { card, .. } => Some(Move { card, target: Target::Foundation }),
        Event::TurnedUp { .. } => None,
    };
    in_words(words, events.iter().filter_map(step).collect())
}

/// Every card is named, however many there are.
fn in_words(words: &Words, moves: Vec<Move>) -> Option<String> {
    let goes_home = |step: &Move| step.target == Target::Foundation;
    let run = |run: &[Move]| match goes_home(&run[0]) {
        true => say!(words, "real-home", cards = words.cards(run.iter().map(|step| step.card))),
        false => words.step(run[0]),
    };
    let runs = moves.chunk_by(|first, second| goes_home(first) && goes_home(second));
    let steps = Vec::from_iter(runs.map(run)).join("; ");
    (!moves.is_empty()).then(|| say!(words, "real-moves", steps = steps))
}

/// How to undo these events, from the last.
fn backwards(words: &Words, events: &[Event]) -> String {
    let back = |event: &Event| match *event {
        Event::Moved { card, from, .. } | Event::WentHome { card, from } => {
            words.step(Move { card, target: Target::Column(from) })
        }
        Event::TurnedUp { card, .. } => say!(words, "real-face-down", card = words.card(card)),
    };
    let steps = Vec::from_iter(events.iter().rev().map(back)).join("; ");
    say!(words, "real-moves-back", steps = steps)
}
