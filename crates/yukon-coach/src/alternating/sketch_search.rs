//! A search of everything that can be done, for a turn-up or, once all cards show, for the win.

use std::collections::HashSet;

use super::sketch::{Action, Frame, Sketch, State};
use super::sketch_reach::Reach;
use crate::cards::{DECK, Set, each, has};
use crate::model::Finding;

/// A depth-first search that can be paused.
#[derive(Clone, Debug)]
pub struct Sweep {
    start: Sketch,
    barred: Vec<Action>,
    has_met_bar: bool,
    /// States to visit, each with the length of the line before it and the action from there.
    waiting: Vec<(State, usize, Option<Action>)>,
    line: Vec<Action>,
    /// The loose cards, those at home and the seats, which fix the rest of a state.
    seen: HashSet<[Set; 3]>,
}

impl Sweep {
    /// Prepares to search all lines that have none of the barred actions.
    pub fn new(start: &Sketch, barred: &[Action]) -> Sweep {
        let waiting = vec![(start.state, 0, None)];
        Sweep {
            start: *start,
            barred: barred.to_vec(),
            has_met_bar: false,
            waiting,
            line: Vec::new(),
            seen: HashSet::new(),
        }
    }

    /// Visits at most this many states.
    pub fn advance(&mut self, states: usize) -> Option<Finding<Action>> {
        for _ in 0..states {
            let Some((state, length, action)) = self.waiting.pop() else {
                return Some(if self.has_met_bar { Finding::GaveUp } else { Finding::Exhausted });
            };
            self.line.truncate(length);
            self.line.extend(action);
            if state.home == DECK {
                return Some(Finding::Way(self.line.clone()));
            }
            if state.turning.is_some() {
                return Some(Finding::Way(trimmed(&self.start, self.line.clone())));
            }
            if self.seen.insert([state.loose, state.home, state.seats]) {
                self.expand(&state);
            }
        }
        None
    }

    fn expand(&mut self, state: &State) {
        let frame = &self.start.frame;
        let (to_send, to_place) = match state.safe_home() {
            Some(card) => (1 << card, 0),
            None => {
                let reach = Reach::of(frame, state);
                if reach.is_hopeless() {
                    return;
                }
                (state.due() & state.free, reach.placeable)
            }
        };
        // The last in is the first out: cards are placed before any goes home.
        for action in each(to_send).map(Action::Home).chain(each(to_place).map(Action::Place)) {
            match frame.after(state, action) {
                Ok(_) if self.barred.contains(&action) => self.has_met_bar = true,
                Ok(next) => self.waiting.push((next, self.line.len(), Some(action))),
                Err(_) => {}
            }
        }
    }
}

/// Drops the actions that a turn-up does not need.
fn trimmed(start: &Sketch, mut line: Vec<Action>) -> Vec<Action> {
    for index in (0..line.len()).rev() {
        let action = line.remove(index);
        if !turns_up(&start.frame, start.state, &line) {
            line.insert(index, action);
        }
    }
    line
}

/// Whether a line is possible, and ends as a card turns up.
pub fn turns_up(frame: &Frame, start: State, line: &[Action]) -> bool {
    let end = line.iter().try_fold(start, |state, &action| {
        let ready = match action {
            Action::Place(card) => has(state.loose, card),
            Action::Home(card) => has(state.due() & state.free, card),
        };
        (ready && state.turning.is_none()).then(|| frame.after(&state, action).ok())?
    });
    end.is_some_and(|state| state.turning.is_some())
}
