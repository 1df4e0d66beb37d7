//! An exact solver for Yukon Solitaire, Russian and Alaska. It looks at the face-down cards.
//!
//! ```
//! use yukon_core::Deal;
//! use yukon_solver::{Limits, Verdict, solve};
//!
//! let mut position = "172".parse::<Deal>()?.layout().start();
//! let Verdict::Winnable(line) = solve(&position, Limits::default()) else {
//!     panic!("deal 172 can be won");
//! };
//! for step in line {
//!     position.play(step)?;
//! }
//! assert!(position.table().is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Apart from hops between its two hosts, which can be played back, each card does at most two things in
//! a game: it leaves its place, and it goes home. The solver plays such steps until none is left,
//! works out which few of them caused the deadlock, and never combines those again. It ends with
//! a win, or with a deadlock that no step caused.
#![deny(missing_docs)]

mod bits;
#[cfg(test)]
#[path = "../tests/boards/mod.rs"]
mod boards;
mod ceiling;
mod crux;
mod dead_ends;
mod deadlock;
mod footing;
mod leniency;
mod line;
mod loosening;
mod order;
mod pattern;
mod proof;
mod relaxation;
mod room;
mod search;
mod shortcut;
mod sides;
mod start;
mod state;
mod suits;
mod suspects;

pub use search::Search;
use yukon_core::{Move, Position};

/// What is known about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, as a replay under the rules has shown. Forced Aces are not written, and
    /// a card hops only to make way for another move.
    Winnable(Vec<Move>),
    /// No sequence of moves wins.
    Unwinnable,
    /// A limit was reached, or the position has [unknown](Position::unknown) cards.
    Unknown,
}

/// How much a search may spend before its verdict is [`Verdict::Unknown`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most nodes to search, as [`Search::nodes`] counts them.
    pub nodes: u64,
    /// The most bytes to spend on what the search learns. It takes them as it needs them. Beyond
    /// this, a search holds under 16 kB.
    pub memory: usize,
}

impl Limits {
    /// For a question that a player waits on: it is answered or given up within a few seconds.
    pub fn in_play() -> Limits {
        Limits { nodes: 10_000_000, ..Limits::default() }
    }
}

impl Default for Limits {
    /// 100 million nodes and 256 MB.
    fn default() -> Limits {
        Limits { nodes: 100_000_000, memory: 256 << 20 }
    }
}

/// Searches a position to the end.
pub fn solve(position: &Position, limits: Limits) -> Verdict {
    Search::new(position, limits).advance(u64::MAX).unwrap_or(Verdict::Unknown)
}

/// Like [`solve`], and gives the evidence as text too, unless the verdict is unknown. The
/// `yukon-checker` crate checks it. What is noted for it counts toward the limit on memory.
pub fn prove(position: &Position, limits: Limits) -> (Verdict, Option<String>) {
    Search::new(position, limits).prove()
}
