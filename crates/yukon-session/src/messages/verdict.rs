//! Whether a position can be won.

use serde::Serialize;

/// What the solver proved. It is `unknown` only if its budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// A winning line was found and replayed.
    Winnable,
    /// No line wins.
    Unwinnable,
    /// Neither is proved.
    Unknown,
}

impl From<&yukon_solver::Verdict> for Verdict {
    fn from(verdict: &yukon_solver::Verdict) -> Verdict {
        match verdict {
            yukon_solver::Verdict::Winnable(_) => Verdict::Winnable,
            yukon_solver::Verdict::Unwinnable => Verdict::Unwinnable,
            yukon_solver::Verdict::Unknown => Verdict::Unknown,
        }
    }
}

/// A chance without the digits that mean nothing. Only a certainty rounds to 0 or 1.
pub(crate) fn rounded(chance: f32) -> f64 {
    let rounded = (f64::from(chance) * 10_000.0).round() / 10_000.0;
    if 0.0 < chance && chance < 1.0 { rounded.clamp(0.0001, 0.9999) } else { rounded }
}
