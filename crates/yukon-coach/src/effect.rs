//! What the first move of a plan does for the rest of it.

use yukon_core::{Card, Column, Move, Place, Table, Target};

/// What a move does for a later move of its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// "Frees the 9♠ for the 8♥."
    FreesHost {
        /// The card that the move uncovers.
        host: Card,
        /// The card that the plan puts on it.
        guest: Card,
    },
    /// "Frees the 3♦ to go home." An Ace goes at once, any other card later in the plan.
    FreesForHome {
        /// The card that the move uncovers.
        card: Card,
    },
    /// "Empties column 1 for the K♥."
    EmptiesColumn {
        /// The column that the move leaves empty.
        column: Column,
        /// The King that the plan puts there.
        king: Card,
    },
    /// "Goes home so that the 5♦ can follow."
    BuildsFoundation {
        /// The next card of the suit, which the plan sends home too.
        next: Card,
    },
    /// "Carries the 9♠ off the 8♥'s pile, so that the 8♥ can go on it."
    Separates {
        /// The card that the move takes into another column.
        host: Card,
        /// The card that it lay above, and that the plan puts on it.
        guest: Card,
    },
    /// "Rearranges the columns." The move serves the plan in none of those ways.
    Rearranges,
}

/// `tables` are those before each move of the plan.
pub(crate) fn effect(tables: &[Table], plan: &[Move]) -> Option<Effect> {
    let (before, after, first) = (&tables[0], &tables[1], plan[0]);
    let (column, _) = find(before, first.card)?;
    let uncovered = after.uncovered(column);
    let mut later = plan.iter().zip(tables).skip(1);
    let direct = later.find_map(|(&Move { card, target }, table)| match target {
        Target::Card(host) if Some(host) == uncovered => {
            Some(Effect::FreesHost { host, guest: card })
        }
        Target::Foundation if Some(card) == uncovered => Some(Effect::FreesForHome { card }),
        Target::Empty if uncovered.is_none() && first_empty(table) == Some(column) => {
            Some(Effect::EmptiesColumn { column, king: card })
        }
        _ => None,
    });
    let builds = || {
        let next = after.foundations().next(first.card.suit())?;
        let follows = plan.contains(&Move { card: next, target: Target::Foundation });
        (first.target == Target::Foundation && follows).then_some(Effect::BuildsFoundation { next })
    };
    let frees_ace = || {
        let &card = before.face_up(column).iter().rev().skip_while(|&&c| c != first.card).nth(1)?;
        after.foundations().holds(card).then_some(Effect::FreesForHome { card })
    };
    let separates = || {
        plan[1..].iter().find_map(|&Move { card: guest, target }| {
            let Target::Card(host) = target else { return None };
            let is_parted = carries(before, guest, host) && !carries(after, guest, host);
            (is_parted && find(after, host).is_some()).then_some(Effect::Separates { host, guest })
        })
    };
    direct.or_else(builds).or_else(frees_ace).or_else(separates).or(Some(Effect::Rearranges))
}

pub(crate) fn find(table: &Table, card: Card) -> Option<(Column, usize)> {
    match table.place(card) {
        Place::FaceUp(column, load) => Some((column, load)),
        Place::Home | Place::FaceDown => None,
    }
}

fn carries(table: &Table, lower: Card, upper: Card) -> bool {
    let places = find(table, lower).zip(find(table, upper));
    places.is_some_and(|(lower, upper)| lower.0 == upper.0 && lower.1 > upper.1)
}

fn first_empty(table: &Table) -> Option<Column> {
    Column::ALL.into_iter().find(|&column| table.uncovered(column).is_none())
}

/// Whether a move changes nothing: it is a hop, or a King moves on from the bottom of a column.
pub(crate) fn is_idle(table: &Table, step: Move) -> bool {
    let is_bottom =
        |column| table.hidden(column) == 0 && table.face_up(column).first() == Some(&step.card);
    let is_bare_king =
        || step.card.fits_in_empty_column() && Column::ALL.into_iter().any(is_bottom);
    step.target != Target::Foundation && (table.is_hop(step) || is_bare_king())
}
