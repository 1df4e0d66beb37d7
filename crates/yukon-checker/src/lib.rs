//! Checks a proof that a position of Yukon, Russian or Alaska can or cannot be won. It does not search, and
//! shares no code with the solver that writes such proofs.
//!
//! A win is proved by its moves. A loss is proved by claims, each that no winning game passes
//! through a certain kind of moment, and the last of them about the start. Or, rarely, it is proved
//! by a tour of every position.
//!
//! ```
//! use yukon_checker::{Proved, check};
//!
//! let board = "Foundations: KC KD JH KS\n<QH> KH\n-\n-\n-\n-\n-\n-\n";
//! let proof = format!("Proof: 1\nRules: Yukon\n{board}Verdict: winnable\nKH-E\nQH-F\nKH-F\nEnd\n");
//! assert_eq!(check(&board.parse()?, &proof), Ok(Proved::Winnable));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To trust it, read `moment.rs`, `start.rs`, `lemmas.rs`, `seats.rs` and `claim.rs`, in that
//! order, and `tour.rs`.
#![deny(missing_docs)]

mod claim;
mod flaw;
mod lemmas;
mod moment;
mod reading;
mod seats;
mod set;
mod start;
#[cfg(test)]
mod tests;
mod tour;

pub use flaw::Flaw;
use yukon_core::Position;

use crate::start::{Start, has_lower_seats};

/// What a proof has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proved {
    /// Its moves win.
    Winnable,
    /// No sequence of moves wins.
    Unwinnable,
}

/// Checks that the text proves its verdict for this position. The time is linear in its length.
pub fn check(position: &Position, proof: &str) -> Result<Proved, Flaw> {
    if !position.unknown().is_empty() {
        return Err(Flaw::UnknownCards);
    }
    let (is_win, evidence) = reading::open(proof, position)?;
    if is_win { check_win(position.clone(), evidence) } else { check_loss(position, evidence) }
}

fn check_win<'a>(
    mut position: Position,
    moves: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Proved, Flaw> {
    for (line, text) in moves {
        let step = text.parse().map_err(|_| Flaw::Unreadable { line })?;
        position.play(step).map_err(|_| Flaw::IllegalMove { line })?;
    }
    if position.table().is_won() { Ok(Proved::Winnable) } else { Err(Flaw::NoConclusion) }
}

fn check_loss<'a>(
    position: &Position,
    claims: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Proved, Flaw> {
    let mut claims = claims.peekable();
    if claims.next_if(|&(_, text)| text == "Every position").is_some() {
        return tour::check(position, claims);
    }
    let has_locks = has_lower_seats(position.table().rules());
    let all_in_place = claims.next_if(|&(_, text)| has_locks && text == "All in place").is_some();
    let start = Start::new(position, all_in_place);
    let mut proved = Vec::new();
    for (line, text) in claims {
        let (claim, grounds) =
            reading::claim(&start, text, &proved).ok_or(Flaw::Unreadable { line })?;
        if !claim::follows(&grounds, claim) {
            return Err(Flaw::DoesNotFollow { line });
        }
        proved.push(claim);
    }
    // Every game passes through the start.
    match proved.last() {
        Some(last) if start.moment.implies(last) => Ok(Proved::Unwinnable),
        _ => Err(Flaw::NoConclusion),
    }
}
