//! Positions made up from a table, for the searches that need every card.

use yukon_core::{Card, Column, Layout, Pile, Position, Table};

use crate::engine::dice::Dice;

/// The table with the unseen cards laid face down in a random order.
pub fn arrangement(table: &Table, dice: &mut Dice) -> Position {
    let mut unseen: Vec<Card> = table.unseen().iter().collect();
    dice.shuffle(&mut unseen);
    let piles = Column::ALL.map(|column| Pile {
        face_down: unseen.drain(..table.hidden(column)).collect(),
        face_up: table.face_up(column).to_vec(),
    });
    let layout = Layout::new(piles, table.foundations()).expect("a table accounts for every card");
    layout.under(table.rules()).start()
}
