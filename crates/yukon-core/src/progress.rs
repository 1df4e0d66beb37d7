//! Which moves get a game anywhere, judged from face-up cards alone.

use std::collections::HashSet;

use crate::{Column, Move, Table, Target};

impl Table {
    /// A move home that can never cost the game: both cards that could lie on the card are home,
    /// so it has no use left in a column. Klondike's wider rules are unsound in Yukon, where even
    /// an Ace needs a host to carry its load away.
    pub fn safe_home_move(&self) -> Option<Move> {
        let home = self.foundations;
        let uncovered = Column::ALL.into_iter().filter_map(|column| self.uncovered(column));
        let card = uncovered
            .filter(|&card| home.next(card.suit()) == Some(card))
            .filter(|card| card.guests().all(|guest| home.holds(guest)))
            .min()?;
        Some(Move { card, target: Target::Foundation })
    }

    /// Whether a move only takes a card from a host to that host's twin, and so can be played
    /// back. Every other listed move changes the game for good.
    pub fn is_hop(&self, step: Move) -> bool {
        let Ok((from, load)) = self.find(step.card) else {
            return false;
        };
        let beneath = self.face_up(from).iter().rev().nth(load + 1);
        step.target != Target::Foundation && beneath.is_some_and(|&host| step.card.fits_on(host))
    }

    /// Whether the game is not won and nothing but hops is left, however they are combined.
    pub fn is_stuck(&self) -> bool {
        // A hop swaps an uncovered card for its twin, so there are at most 2^7 tables to visit.
        let mut seen = HashSet::new();
        let mut waiting = vec![self.clone()];
        while let Some(table) = waiting.pop() {
            let moves = table.legal_moves();
            if moves.iter().any(|&step| !table.is_hop(step)) {
                return false;
            }
            let reached = moves.into_iter().filter_map(|hop| table.after(hop).ok()?);
            waiting.extend(reached.filter(|next| seen.insert(next.clone())));
        }
        !self.is_won()
    }

    /// The moves that win, if every card is face up and no thought is needed: playing a safe card
    /// home, or else the first move that is not a hop, sees the game through.
    pub fn formality(&self) -> Option<Vec<Move>> {
        if self.hidden != [0; 7] || self.is_won() {
            return None;
        }
        let mut table = self.clone();
        let mut line = Vec::new();
        while !table.is_won() {
            let step = table.safe_home_move().or_else(|| {
                let forward = table.legal_moves().into_iter().filter(|&step| !table.is_hop(step));
                forward.min_by_key(|step| step.target == Target::Foundation)
            })?;
            table = table.after(step).ok()??;
            line.push(step);
        }
        Some(line)
    }
}
