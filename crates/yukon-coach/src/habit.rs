//! Which habit of the strategy guide a poor move broke.

use yukon_core::Table;

use crate::Advice;
use crate::engine::cards::{KINGS, has};
use crate::engine::guide::{robbed_guests, robbed_twins};
use crate::engine::planner::Planner;
use crate::engine::sketch::{Action, Sketch};
use crate::engine::sweep::turns_up;
use crate::lookahead::THOROUGH;

/// A habit of the strategy guide that a move broke, and that the better plan keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Habit {
    /// "Make no move without a purpose: a move that no turn-up needs can wait." Neither the
    /// player's next turn-up needed it, nor any plan that the coach found.
    MoveWithPurpose,
    /// "Plan all the way to a turn-up: the nearest one is not always the best." The move turned up
    /// a card at once, and the better plan prepares its turn-up.
    PlanAhead,
    /// "Dig where the pile is deepest." The move served a turn-up in a column with fewer face-down
    /// cards than the better plan's.
    DigDeepest,
    /// "Think of the twin: don't take the last free host from a card that still needs one."
    ThinkOfTheTwin,
    /// "Don't rush cards home: another card may still need this one as its host."
    KeepHosts,
    /// "Let an empty column wait until a plan needs it." A King took it for no purpose.
    LetColumnWait,
}

/// `played` is the move's action and those after it, up to the player's next turn-up if any came.
pub(crate) fn broken(table: &Table, played: &[Action], better: &Advice) -> Option<Habit> {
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
    // A whole win has no turn-up to compare, and the guide is about digging.
    better.goal?;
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
