//! Which habit of the strategy guide was dropped on the way to a turn-up.
//!
//! It asks the guide alone, and not the network. So a player who keeps every habit has no lapse,
//! and even a habit that costs little shows in how often it is dropped.

use yukon_core::{Move, Table};

use super::guide::{GUIDE, robbed_guests, robbed_twins};
use super::sketch::{Action, Sketch, State};
use super::sketch_planner::{Planner, QUICK};
use super::sketch_search::turns_up;
use crate::Habit;
use crate::cards::{KINGS, Set, guests, has};

/// `moves` lead from the table to its next turn-up. The guide's points are only rules of thumb, so
/// a plan that scores less is a lapse only if it `was_costly`.
pub fn lapse(table: &Table, moves: &[Move], was_costly: bool) -> Option<Habit> {
    if let Some((&safe, rest)) =
        moves.split_first().filter(|it| table.safe_home_move() == Some(*it.0))
    {
        return lapse(&table.after(safe).ok()??, rest, was_costly);
    }
    let (sketch, mut needed) = (Sketch::of(table), Action::along(table, moves));
    let Sketch { frame, state: before } = &sketch;
    let (mut planner, home) = (Planner::default(), sketch.after(&needed).state.home);
    let is_safe =
        |action: &Action| matches!(*action, Action::Home(card) if guests(card) & !home == 0);
    let plans = planner.plans(&sketch, QUICK);
    if plans.is_empty() || !turns_up(frame, *before, &needed) {
        return None;
    }
    let mut spare = Vec::new();
    for index in (0..needed.len() - 1).rev() {
        let without = [&needed[..index], &needed[index + 1..]].concat();
        if turns_up(frame, *before, &without) {
            spare.push(needed.remove(index));
        }
    }
    let of_spare = |action| match action {
        Action::Home(_) => (!is_safe(&action)).then_some(Habit::KeepHosts),
        Action::Place(card) if has(KINGS, card) => Some(Habit::LetColumnWait),
        Action::Place(_) if plans.iter().any(|it| it.length == 1) => Some(Habit::MoveWithPurpose),
        Action::Place(_) => Some(Habit::PlanAhead),
    };
    let of_plan = || {
        let (end, best) = (sketch.after(&needed).state, GUIDE.choice(&sketch, plans));
        let robs = |robbed: fn(&State, &State) -> Set| {
            robbed(before, &end).count_ones() > robbed(before, &best).count_ones()
        };
        match () {
            () if !was_costly || GUIDE.score(&sketch, &end) >= GUIDE.score(&sketch, &best) => None,
            () if robs(robbed_twins) => Some(Habit::ThinkOfTheTwin),
            () if robs(robbed_guests) => Some(Habit::KeepHosts),
            () => Some(Habit::DigDeepest),
        }
    };
    spare.into_iter().filter_map(of_spare).min().or_else(of_plan)
}
