//! Why a position is lost.

use serde::Serialize;
use yukon_core::Card;

use crate::messages::{HiddenCard, Verdict};

/// The reason that a position is lost. Each sentence is a claim that has been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Why {
    /// Whether the position can be won.
    pub verdict: Verdict,
    /// The cards that the text names. There are none unless it is lost.
    pub cards: Vec<Card>,
    /// The lesson, as a review gives it.
    pub text: String,
    /// What sort of reason it is, if it is lost.
    pub kind: Option<WhyKind>,
    /// Where those of `cards` lie that are face down.
    pub hidden: Vec<HiddenCard>,
    /// How many moves led to the position.
    pub at: usize,
    /// The cases of a reason that takes a few.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<WhyPart>>", optional))]
    pub cases: Vec<WhyPart>,
    /// The first few cards of a circle, and what each waits for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<WhyPart>>", optional))]
    pub links: Vec<WhyPart>,
}

/// A sort of reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum WhyKind {
    /// Some cards wait for each other.
    Circle,
    /// A win needs one of a few moves, and each closes a circle.
    Cases,
    /// There is no short proof.
    Many,
}

/// A part of a reason, to step through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WhyPart {
    /// The cards that the text names.
    pub cards: Vec<Card>,
    /// The part in the player's words.
    pub text: String,
    /// Where those of `cards` lie that are face down.
    pub hidden: Vec<HiddenCard>,
}
