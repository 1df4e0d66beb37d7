//! The orders in which KPat and PySolFC hand out a shuffled deck.

use crate::{Card, CardSet, Foundations, Layout, Pile, Rules};

/// KPat deals row by row. Every column but the first gets five cards more than it hides.
pub(super) fn kpat(deck: Vec<Card>) -> Layout {
    let takes_part = |row: usize, column: usize| row == 0 || column > 0 && row < column + 5;
    let columns = (0..11).flat_map(|row| (0..7).filter(move |&column| takes_part(row, column)));
    hand_out(deck, columns)
}

/// PySolFC deals the face-down cards, then four rows without the first column, then a full row.
pub(super) fn pysol(deck: Vec<Card>) -> Layout {
    let first_columns = [1, 2, 3, 4, 5, 6, 1, 1, 1, 1, 0];
    hand_out(deck, first_columns.into_iter().flat_map(|first| first..7))
}

fn hand_out(deck: Vec<Card>, columns: impl Iterator<Item = usize>) -> Layout {
    let mut piles = <[Pile; 7]>::default();
    for (card, column) in deck.into_iter().rev().zip(columns) {
        let pile = &mut piles[column];
        if pile.face_down.len() < column {
            pile.face_down.push(card);
        } else {
            pile.face_up.push(card);
        }
    }
    Layout {
        piles,
        foundations: Foundations::default(),
        unknown: CardSet::default(),
        rules: Rules::Yukon,
    }
}
