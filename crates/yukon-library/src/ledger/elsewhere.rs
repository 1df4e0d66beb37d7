//! Totals from other programs, which kept no games.

use serde::{Deserialize, Serialize};
use yukon_core::Rules;

/// Another program, and which of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Kpat,
    Pysol(Rules),
}

impl Program {
    pub fn all() -> impl Iterator<Item = Program> {
        [Program::Kpat].into_iter().chain(Rules::ALL.iter().copied().map(Program::Pysol))
    }

    pub fn rules(self) -> Rules {
        match self {
            Program::Kpat => Rules::Yukon,
            Program::Pysol(rules) => rules,
        }
    }

    /// Its field in a history.
    pub fn field(self) -> String {
        match self {
            Program::Kpat => "kpat".to_owned(),
            Program::Pysol(Rules::Yukon) => "pysol".to_owned(),
            Program::Pysol(rules) => format!("pysol_{}", rules.key()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct CarriedOver {
    pub played: u32,
    pub won: u32,
    pub best_streak: u32,
    pub fewest_moves: Option<u32>,
}
