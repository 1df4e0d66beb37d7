//! Which habit of the strategy guide a poor move broke.

use yukon_core::{Move, Table};

use super::guide::{robbed_guests, robbed_twins};
use super::sketch::{Action, Sketch};
use super::sketch_planner::{Planner, THOROUGH};
use super::sketch_search::turns_up;
use crate::cards::{KINGS, has};
use crate::{Advice, Habit};

/// `played` is the move and all those after it.
pub fn broken(table: &Table, played: &[Move], better: &Advice) -> Option<Habit> {
    let played = &Action::along(table, played)[..];
    let (&action, rest) = played.split_first()?;
    let sketch = Sketch::of(table);
    let Sketch { frame, state: before } = &sketch;
    let advised = Action::along(table, &better.plan);
    if advised.contains(&action) {
        return None;
    }
    let [after, reached, advised_end] =
        [&[action], played, &advised].map(|actions| sketch.after(actions).state);
    let is_needed = reached.turning.is_some() && !turns_up(frame, *before, rest);
    let plans = Planner::default().lines(&sketch, THOROUGH);
    let is_aimless = !is_needed && !plans.iter().flatten().any(|&planned| planned == action);
    let depth = |column: Option<u8>| column.map(|column| frame.hidden[usize::from(column)]);
    let is_king = matches!(action, Action::Place(card) if has(KINGS, card));
    let spares =
        |robbed: fn(&_, &_) -> _| robbed(before, &after) != 0 && robbed(before, &advised_end) == 0;
    [
        (is_king && is_aimless, Habit::LetColumnWait),
        (matches!(action, Action::Home(_)) && spares(robbed_guests), Habit::KeepHosts),
        (!is_king && spares(robbed_twins), Habit::ThinkOfTheTwin),
        (is_aimless, Habit::MoveWithPurpose),
        (is_needed && depth(reached.turning) < depth(advised_end.turning), Habit::DigDeepest),
        (after.turning.is_some() && advised.len() > 1, Habit::PlanAhead),
    ]
    .into_iter()
    .find_map(|(applies, habit)| applies.then_some(habit))
}
