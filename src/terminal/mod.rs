//! The two games for a terminal: a dialogue, and a full screen.

pub mod dialogue;
pub mod screen;
mod typed;
mod wording;

/// The messages that give the rules, in order.
const RULES: [&str; 5] =
    ["rules-goal", "rules-building", "rules-any-card", "rules-turning", "rules-kings"];
