//! PySolFC's list of turns. Taken back from the saved position, they give the start of the game.

use super::heap::{Heap, Value};
use super::names;
use super::pickle::Pickles;
use crate::replay::{MAX_STEPS, Replay};
use crate::tableau::{PILES, Tableau};
use crate::{ImportError, Location};

#[derive(Clone, Copy)]
enum Step {
    Carry { count: usize, from: usize, to: usize },
    Flip { pile: usize },
}

pub(super) struct History {
    steps: Vec<Step>,
    /// How many steps had not been undone.
    in_effect: usize,
    at: Location,
}

impl History {
    pub fn is_in(pickles: &Pickles, object: Value) -> bool {
        pickles.heap.field(object, "history").is_some()
    }

    pub fn read(pickles: &Pickles, object: Value) -> Result<History, ImportError> {
        let heap = &pickles.heap;
        let damaged = || pickles.unexpected();
        let turns = heap.field(object, "history").and_then(|turns| heap.items(turns));
        let turns = turns.ok_or_else(damaged)?;
        let index = heap.field(object, "index").and_then(Value::count);
        let index = index.filter(|&index| index <= turns.len()).ok_or_else(damaged)?;
        let mut history = History { steps: Vec::new(), in_effect: 0, at: pickles.location() };
        for (&turn, number) in turns.iter().zip(1..) {
            for &step in heap.items(turn).ok_or_else(damaged)? {
                // A few bytes can name the same long turn again and again.
                if history.steps.len() == MAX_STEPS {
                    return Err(ImportError::TooLarge);
                }
                history.steps.push(Step::read(heap, step).ok_or_else(damaged)?);
            }
            if number == index {
                history.in_effect = history.steps.len();
            }
        }
        Ok(history)
    }

    /// The game that leads to `cards`, and how the replay of the undone steps ended.
    pub fn replay(
        &self,
        mut cards: Tableau,
        number: Value,
    ) -> Result<(Replay, Result<(), ImportError>), ImportError> {
        let at = self.at;
        let (played, undone) = self.steps.split_at(self.in_effect);
        for step in played.iter().rev() {
            step.reversed().apply(&mut cards).ok_or(ImportError::Impossible { at })?;
        }
        let deal = names::deal(number, &cards, at);
        let mut replay = Replay::new(&cards, deal, at)?;
        // PySolFC keeps every turn since the deal.
        if let Some(deal) = deal {
            replay.insist_on(deal);
        }
        let mut follow = |steps: &[Step], replay: &mut Replay| {
            steps.iter().try_for_each(|step| {
                step.apply(&mut cards).ok_or(ImportError::Impossible { at })?;
                replay.step(&cards, at)
            })
        };
        follow(played, &mut replay)?;
        replay.mark_current();
        let ending = follow(undone, &mut replay);
        Ok((replay, ending))
    }
}

impl Step {
    fn read(heap: &Heap, object: Value) -> Option<Step> {
        let count = |name| heap.field(object, name)?.count();
        // Pile 0 is the stock, which no turn touches.
        let pile = |name| count(name)?.checked_sub(1).filter(|&pile| pile < PILES);
        match heap.class(object)? {
            b"AMoveMove" => Some(Step::Carry {
                count: count("ncards")?,
                from: pile("from_stack_id")?,
                to: pile("to_stack_id")?,
            }),
            b"AFlipMove" | b"ASingleFlipMove" => Some(Step::Flip { pile: pile("stack_id")? }),
            _ => None,
        }
    }

    fn reversed(self) -> Step {
        match self {
            Step::Carry { count, from, to } => Step::Carry { count, from: to, to: from },
            Step::Flip { .. } => self,
        }
    }

    fn apply(self, cards: &mut Tableau) -> Option<()> {
        match self {
            Step::Carry { count, from, to } => {
                cards.carry(from, cards.piles[from].len().checked_sub(count)?, to);
            }
            Step::Flip { pile } => {
                let card = *cards.piles[pile].last()?;
                cards.turn(card, !cards.face_up.contains(card));
            }
        }
        Some(())
    }
}
