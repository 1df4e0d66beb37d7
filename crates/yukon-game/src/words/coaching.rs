//! The coach's reasons.

use yukon_coach::{Advice, Effect, Reason, supposes_a_winnable_deal};
use yukon_core::{Position, Table};

use super::Words;
use crate::protocol::Message;
use crate::say;

impl Words {
    pub(crate) fn hint(&self, table: &Table, advice: &Advice) -> String {
        let reason = self.reason(table, advice);
        match advice.step {
            Some(step) => say!(self, "hint", step = self.step(step), reason = reason),
            None => reason,
        }
    }

    pub(crate) fn hint_chance(&self, table: &Table, advice: &Advice) -> String {
        let is_certain = [0.0, 1.0].contains(&advice.chance());
        let is_supposed = supposes_a_winnable_deal(table.rules()) && !is_certain;
        let id = if is_supposed { "hint-chance-winnable" } else { "hint-chance" };
        say!(self, id, chance = self.chance(advice.chance()))
    }

    /// What one step does for a plan whose length has been told already.
    pub(crate) fn step_reason(&self, table: &Table, advice: &Advice) -> Option<String> {
        match advice.reason {
            Reason::Prepares { effect, .. } => {
                Some(say!(self, "hint-step-effect", effect = self.effect(effect)))
            }
            Reason::Wins => None,
            _ => Some(self.reason(table, advice)),
        }
    }

    pub(crate) fn reason(&self, table: &Table, advice: &Advice) -> String {
        let count = advice.plan.len();
        match advice.reason {
            Reason::Won => say!(self, "hint-won"),
            Reason::Stuck => self.dead_end(table),
            Reason::SafeHome => say!(self, "hint-safe-home"),
            Reason::TurnsUp { column } => say!(self, "hint-turns-up", column = column.number()),
            Reason::Prepares { effect, column } => {
                say!(
                    self,
                    "hint-prepares",
                    effect = self.effect(effect),
                    column = column.number(),
                    count = count
                )
            }
            Reason::Wins => say!(self, "hint-wins", count = count),
            Reason::NoWayForward => say!(self, "hint-no-way-forward"),
            Reason::NoWayFound => say!(self, "hint-no-way-found"),
        }
    }

    /// Why the solver has no verdict on a position.
    pub(crate) fn no_verdict(&self, position: &Position) -> Message {
        self.message(if position.unknown().is_empty() {
            "verdict-unknown"
        } else {
            "needs-every-card"
        })
    }

    fn effect(&self, effect: Effect) -> String {
        let pair =
            |id, host, guest| say!(self, id, host = self.card(host), card = self.card(guest));
        match effect {
            Effect::FreesHost { host, guest } => pair("effect-frees-host", host, guest),
            Effect::Separates { host, guest } => pair("effect-separates", host, guest),
            Effect::FreesForHome { card } => {
                say!(self, "effect-frees-for-home", card = self.card(card))
            }
            Effect::BuildsFoundation { next } => {
                say!(self, "effect-builds", card = self.card(next))
            }
            Effect::EmptiesColumn { column, king } => {
                say!(self, "effect-empties", column = column.number(), card = self.card(king))
            }
            Effect::Rearranges => say!(self, "effect-rearranges"),
        }
    }
}
