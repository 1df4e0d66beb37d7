//! Hints: at once, in slices, or for a whole game.

use yukon_core::{Move, Position, Table};

use crate::Advice;
use crate::driver::{Coach, coach_for};

/// The coach's hint for what a player sees.
///
/// Following hints never repeats a position, and ends with the game won or stuck.
pub fn advise(table: &Table) -> Advice {
    finish(&mut *coach_for(table.rules()), table)
}

/// The moves of a game played by hints alone, each plan to its end. The game ends won or stuck, or
/// else where a card that the position does not know would turn up.
pub fn follow_hints(start: &Position) -> Vec<Move> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    let mut coach = coach_for(start.table().rules());
    coach.skip_chances();
    loop {
        let table = position.table();
        // A safe move needs no thought, since its chance is not asked for.
        let plain = table.formality().or_else(|| Some(vec![table.safe_home_move()?]));
        let plan = plain.unwrap_or_else(|| finish(&mut *coach, table).plan);
        if plan.is_empty() {
            return moves;
        }
        for step in plan {
            match position.play(step) {
                Ok(_) => moves.push(step),
                Err(_) => return moves,
            }
        }
    }
}

fn finish(coach: &mut dyn Coach, table: &Table) -> Advice {
    loop {
        if let Some(advice) = coach.hint(table, &[]) {
            return advice;
        }
    }
}

/// [`advise`] in slices, for a caller that must not block.
///
/// ```
/// # let position = "1".parse::<yukon_core::Deal>()?.layout().start();
/// let mut search = yukon_coach::HintSearch::new(position.table());
/// let advice = loop {
///     if let Some(advice) = search.advance() {
///         break advice;
///     }
/// };
/// assert_eq!(advice, yukon_coach::advise(position.table()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct HintSearch {
    table: Table,
    avoided: Vec<Move>,
    coach: Box<dyn Coach>,
    advice: Option<Advice>,
}

impl HintSearch {
    /// Prepares to think about a table.
    pub fn new(table: &Table) -> HintSearch {
        HintSearch::avoiding(table, &[])
    }

    /// Prepares to find the best advice that does without these moves, as after taking one back.
    /// A card that may not go on one host may not go on its twin either, a hop away.
    ///
    /// Moves that lose nothing are still advised: hops, safe moves home, and those of a proved
    /// win. If no card can turn up without the moves, the reason is [`crate::Reason::NoWayFound`],
    /// and the plan has one of them only if nothing else can be played.
    pub fn avoiding(table: &Table, moves: &[Move]) -> HintSearch {
        let coach = coach_for(table.rules());
        HintSearch { table: table.clone(), avoided: moves.to_vec(), coach, advice: None }
    }

    /// Thinks for a few milliseconds at most. Gives the advice once it is ready, and ever after.
    pub fn advance(&mut self) -> Option<Advice> {
        self.advice = self.advice.take().or_else(|| self.coach.hint(&self.table, &self.avoided));
        self.advice.clone()
    }
}
