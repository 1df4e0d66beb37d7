//! Positions made up from a table, for the searches that need every card.

use yukon_core::{Card, Column, Layout, Move, Pile, Position, Table};
use yukon_solver::{Limits, Search, Verdict, solve};

use crate::model::Job;

const NODES_PER_SLICE: u64 = 1_000;

/// Whether every card is known, as at most one is face down.
pub fn is_known(table: &Table) -> bool {
    table.unseen().len() <= 1
}

/// The table with its unseen cards laid face down in order. If it [is known](is_known), that is the truth.
pub fn known(table: &Table) -> Position {
    let mut unseen: Vec<Card> = table.unseen().iter().collect();
    let piles = Column::ALL.map(|column| Pile {
        face_down: unseen.drain(..table.hidden(column)).collect(),
        face_up: table.face_up(column).to_vec(),
    });
    let layout = Layout::new(piles, table.foundations()).expect("a table accounts for every card");
    layout.under(table.rules()).start()
}

/// The solver's verdict within so many nodes.
pub fn solving(position: &Position, nodes: u64) -> Job<Verdict> {
    let mut search = Search::new(position, Limits { nodes, memory: 32 << 20 });
    Box::new(move || search.advance(NODES_PER_SLICE))
}

/// The solver's verdict, if it comes within about a millisecond.
pub fn quick_verdict(position: &Position) -> Verdict {
    solve(position, Limits { nodes: 2_000, ..Limits::default() })
}

pub fn after(mut position: Position, step: Move) -> Position {
    position.play(step).expect("a move that is legal on a table is legal whatever lies face down");
    position
}
